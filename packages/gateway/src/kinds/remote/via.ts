import { unavailable } from '@tool-bridge/core/errors'
import type { Gateway } from '../../gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import { INSTANCE } from '../../state/bootstrap.ts'

export const VIA = 'x-tb-via'
export const LOOP = 'federation_loop'

const instanceId = ({ settings, state }: Gateway): string =>
  settings.instanceId ?? state.get(INSTANCE, '')?.id ?? ''

/** The gateways that a request has come through. */
function hopsOf(call: Call): string[] {
  return call.header(VIA)?.match(/[^\s,]+/g) ?? []
}

export function refuseLoop(call: Call): void {
  const hops = hopsOf(call)
  if (hops.length === 0 || !hops.includes(instanceId(call.gateway))) return
  throw unavailable('a federation loop: the request came back to a gateway that had passed it on', {
    retryable: false,
    reason: LOOP,
  })
}

/** The header for the next gateway. */
export function onwardVia(call: Call): string {
  const hops = hopsOf(call)
  const { maxHops } = call.gateway.settings
  if (hops.length < maxHops) return [...hops, instanceId(call.gateway)].join(',')
  throw unavailable(`the request has reached the limit of ${maxHops} federation hops`, {
    retryable: false,
    reason: 'hop_limit',
  })
}

/** Each hop waits less than the one before, so that it can still report a dead peer in time. */
export function deadlineOf(call: Call, ms: number): number {
  return Math.ceil(ms * 0.75 ** hopsOf(call).length)
}
