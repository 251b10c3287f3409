import { fold } from '@tool-bridge/core/path'
import type { DeviceHost, SessionMethod } from '@tool-bridge/gateway/devices/port'
import type { Result } from '@tool-bridge/gateway/pipeline/result'
import type { Env } from './env.ts'
import { callObject } from './rpc.ts'

export const ADMISSION_HEADER = 'x-tb-admission'

/** Most results go out as the text that they came as, so the value is parsed only if something reads it. */
function resultOfJson(json: string): Result {
  let value: unknown
  return {
    json,
    get value() {
      value ??= JSON.parse(json)
      return value
    },
  }
}

function sessionIn(objects: Env['TB_DEVICES'], name: string): ReturnType<DeviceHost['session']> {
  const forward =
    (method: SessionMethod, repeatable = true) =>
    (...args: unknown[]) =>
      callObject('device', repeatable, () => objects.getByName(name).call(method, args)) as Promise<never>
  return {
    call: ({ id, keyId, effect, frame }) =>
      callObject('device', effect === 'read', async () => {
        const reply = await objects.getByName(name).deliver(id, keyId, effect, frame)
        return typeof reply === 'string' ? { value: resultOfJson(reply) } : reply
      }) as Promise<Result>,
    cancel: forward('cancel'),
    running: forward('running'),
    presence: forward('presence'),
    recheck: forward('recheck'),
    renew: forward('renew'),
    issueTicket: forward('issueTicket'),
    redeemTicket: forward('redeemTicket', false),
  }
}

export function workerDevices({ TB_DEVICES }: Env): DeviceHost {
  return {
    session: (id) => sessionIn(TB_DEVICES, id),
    accept: (request, admission) =>
      TB_DEVICES.getByName(fold(admission.deviceId)).fetch(new URL(request.url).origin, {
        headers: { upgrade: 'websocket', [ADMISSION_HEADER]: JSON.stringify(admission) },
      }),
  }
}
