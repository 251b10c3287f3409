import { type CallFrame, isOversized } from '@tool-bridge/core/device/frames'
import { DEVICE_LIMITS } from '@tool-bridge/core/device/limits'
import { isTbError, tooLarge, unavailable } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { formatBytes } from '@tool-bridge/core/limits'
import type { Effect } from '@tool-bridge/core/tool'
import { afterDelivery } from '../control/not-run.ts'
import { randomHex } from '../crypto.ts'
import type { Call } from '../pipeline/call.ts'
import type { Result } from '../pipeline/result.ts'
import type { NodeRecord } from '../state/nodes.ts'
import { uploadBudget } from '../store/bearers.ts'
import { OFFLINE, offline } from './calls.ts'
import { callToken } from './capability.ts'
import { type Binding, lapseOf, sessionOf } from './records.ts'

/** `toISOString` is slow beside the rest of a call, so this asks it once for each second. */
function isoFormatter(): (time: number) => string {
  let second = 0
  let prefix = ''
  return (time) => {
    const ms = time % 1000
    if (time - ms !== second) [second, prefix] = [time - ms, new Date(time).toISOString().slice(0, -4)]
    return `${prefix}${String(ms).padStart(3, '0')}Z`
  }
}

const [startAt, deadlineAt] = [isoFormatter(), isoFormatter()]

function frameOf({ deviceId, path }: Binding, name: string, args: JsonObject, call: Call): CallFrame {
  const id = randomHex(32)
  const { key } = call.caller
  const now = Date.now()
  const expiresAt = deadlineAt(now + DEVICE_LIMITS.callMs)
  const budget = uploadBudget(call.gateway)
  const context = {
    caller: { keyId: key.id, owner: key.owner },
    traceId: call.traceId,
    createdAt: startAt(now),
    expiresAt,
    upload: budget && { token: callToken(deviceId, id), expiresAt, ...budget },
  }
  const node = name.includes('/') ? path : undefined
  return { type: 'call', id, path: `${path}/${name}`, node, arguments: args, context }
}

/** Runs a command of a node on the device that serves it. */
export async function callDevice(
  node: NodeRecord<unknown>,
  { name, effect }: { name: string; effect?: Effect },
  args: JsonObject,
  call: Call,
): Promise<Result> {
  const { gateway, departure } = call
  const binding = node.data as Binding
  const session = sessionOf(gateway, binding.deviceId)
  // The alarm for a key's expiry may be late.
  if (lapseOf(gateway, node.registeredBy, [node.path])) {
    gateway.background('device_recheck', session.recheck())
    throw offline(binding.deviceId)
  }
  const sent = frameOf(binding, name, args, call)
  const frame = JSON.stringify(sent)
  if (isOversized(frame))
    throw tooLarge(`a call to a device is at most ${formatBytes(DEVICE_LIMITS.frameBytes)}`)
  if (departure?.cancelled) throw unavailable('the caller left before the call was sent')

  const cancel = (): void => gateway.background('device_cancel', session.cancel(sent.id))
  departure?.listen(cancel)
  try {
    return await session.call({ id: sent.id, keyId: node.registeredBy, effect, frame })
  } catch (error) {
    throw isTbError(error) && error.reason !== OFFLINE ? afterDelivery(error, effect) : error
  } finally {
    departure?.unlisten(cancel)
  }
}
