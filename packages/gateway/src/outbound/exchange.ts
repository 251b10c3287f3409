import { LIMITS } from '@tool-bridge/core/limits'
import type { Effect } from '@tool-bridge/core/tool'
import type { Call } from '../pipeline/call.ts'
import { type Destination, type OutboundRequest, send } from './send.ts'
import { Watch } from './watch.ts'

export interface Exchange<Body> extends Omit<OutboundRequest, 'signal' | 'until'> {
  /** Decides whether a failure in transit may be retried. */
  effect: Effect | undefined
  /** `readText`, or the costlier `readBytes` where the reply may be something else. */
  read(response: Response, maxBytes: number): Promise<Body>
  timeoutMs?: number
  maxBytes?: number
  /** Values that must not show in an error. */
  secrets?: readonly string[]
}

export interface Reply<Body> {
  response: Response
  body: Body
}

/** Adds the headers that every upstream gets, unless its mount has set them. */
export function introduce(call: Call, headers: Record<string, string>): void {
  headers['user-agent'] ??= 'tool-bridge'
  headers.traceparent ??= call.traceparent
}

async function roundTrip<Body>(
  call: Call,
  to: Destination,
  request: Exchange<Body>,
  watch: Watch,
): Promise<Reply<Body>> {
  const { url, method, body, headers = {}, maxBytes = LIMITS.upstreamBytes } = request
  introduce(call, headers)
  const signal = watch.aborts ? watch.signal : undefined
  const response = await send(call.gateway, to, { url, method, headers, body, signal, until: watch })
  return {
    response,
    body: await request.read(response, method === 'HEAD' ? Number.POSITIVE_INFINITY : maxBytes),
  }
}

/**
 * Sends a request once and reads the whole reply, whatever its status, under a deadline and a size
 * bound. It stops when the caller leaves.
 */
export async function exchange<Body>(
  call: Call,
  to: Destination,
  request: Exchange<Body>,
): Promise<Reply<Body>> {
  const watch = new Watch(call, request.timeoutMs)
  try {
    return await watch.guard(roundTrip(call, to, request, watch))
  } catch (error) {
    throw watch.explain(error, request.effect, request.secrets)
  } finally {
    watch.end()
  }
}
