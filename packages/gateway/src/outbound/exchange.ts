import { LIMITS } from '@tool-bridge/core/limits'
import type { Effect } from '@tool-bridge/core/tool'
import { readBytes } from '../bytes.ts'
import type { Call } from '../pipeline/call.ts'
import { type Destination, type OutboundRequest, send } from './send.ts'
import { Watch } from './watch.ts'

export interface Exchange extends Omit<OutboundRequest, 'signal' | 'until'> {
  /** Decides whether a failure in transit may be retried. */
  effect: Effect | undefined
  timeoutMs?: number
  maxBytes?: number
  /** Values that must not show in an error. */
  secrets?: readonly string[]
}

export interface Reply {
  response: Response
  bytes: Uint8Array<ArrayBuffer>
}

/** Adds the headers that every upstream gets, unless its mount has set them. */
export function introduce(call: Call, headers: Record<string, string>): void {
  headers['user-agent'] ??= 'tool-bridge'
  headers.traceparent ??= call.traceparent
}

async function roundTrip(call: Call, to: Destination, request: Exchange, watch: Watch): Promise<Reply> {
  const { url, method, body, headers = {}, maxBytes = LIMITS.upstreamBytes } = request
  introduce(call, headers)
  const signal = watch.aborts ? watch.signal : undefined
  const response = await send(call.gateway, to, { url, method, headers, body, signal, until: watch })
  return {
    response,
    bytes: await readBytes(response, method === 'HEAD' ? Number.POSITIVE_INFINITY : maxBytes),
  }
}

/**
 * Sends a request once and reads the whole reply, whatever its status, under a deadline and a size
 * bound. It stops when the caller leaves.
 */
export async function exchange(call: Call, to: Destination, request: Exchange): Promise<Reply> {
  const watch = new Watch(call, request.timeoutMs)
  try {
    return await watch.guard(roundTrip(call, to, request, watch))
  } catch (error) {
    throw watch.explain(error, request.effect, request.secrets)
  } finally {
    watch.end()
  }
}
