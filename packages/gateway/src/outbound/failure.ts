import {
  isTbError,
  messageOf,
  outcomeUnknown,
  rateLimited,
  type TbError,
  toolError,
  unavailable,
} from '@tool-bridge/core/errors'
import { clip } from '@tool-bridge/core/text'
import type { Effect } from '@tool-bridge/core/tool'

/** Cloudflare's own answers for an origin that it could not connect to. */
const NOT_CONNECTED = new Set([521, 523, 525, 526, 530])
const SHOWN_BODY = 16_384

/** A failure after the request may have arrived. Only a read is safe to send again. */
export function lostInTransit(
  effect: Effect | undefined,
  what: string,
  fields?: Record<string, unknown>,
): TbError {
  return effect === 'read' ? unavailable(what, { fields }) : outcomeUnknown(what, { fields })
}

/** Not marked retryable: an earlier request of the same call may have been delivered. */
export function subrequestLimit(): TbError {
  return unavailable('this request needs more upstream requests than the plan of the Worker allows', {
    reason: 'subrequest_limit',
    retryable: false,
    hint: "Cloudflare's free plan allows 50. Ask for a smaller page, or use the paid plan.",
  })
}

export const isSubrequestLimit = (error: unknown): boolean =>
  isTbError(error) && error.reason === 'subrequest_limit'

export function causeOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error
  return clip(messageOf(cause), 300)
}

/** Whether a status says that the request which got it had no effect, and may be sent again. */
export const isTurnedAway = (status: number): boolean => status === 429 || NOT_CONNECTED.has(status)

/** The error for an upstream's answer that is not a success. `text` must be redacted already. */
export function failureOfStatus(response: Response, text: string, effect: Effect | undefined): TbError {
  const { status } = response
  if (NOT_CONNECTED.has(status)) {
    return unavailable(`the upstream is unreachable: its edge answered ${status}`, { reason: 'unreachable' })
  }
  let body: unknown = clip(text, SHOWN_BODY)
  try {
    if (text.length <= SHOWN_BODY) body = JSON.parse(text)
  } catch {}
  const fields = { upstream: { status, body } }
  const message = `the upstream answered ${status}${text.trim() && `: ${clip(text.trim(), 1000)}`}`
  if (status === 429)
    return rateLimited(message, { fields, retryAfter: response.headers.get('retry-after') ?? '1' })
  return status >= 500 ? lostInTransit(effect, message, fields) : toolError(message, { fields })
}
