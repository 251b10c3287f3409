import { type ErrorCode, fromWire, messageOf, type TbError } from '@tool-bridge/core/errors'
import { isObject, type JsonObject, parseJson } from '@tool-bridge/core/json'
import type { Effect } from '@tool-bridge/core/tool'
import type { Reply } from './exchange.ts'
import { failureOfStatus, lostInTransit } from './failure.ts'
import { redact } from './redact.ts'

/** The statuses that a code has besides its usual one. 401 is not kept: it would blame the caller's own key. */
const OTHER_STATUSES: Partial<Record<ErrorCode, number[]>> = {
  invalid_argument: [413, 422],
  unavailable: [501],
}

export interface WireValue {
  value: unknown
  json: string
}

/** The error of an upstream that speaks our own errors. `amend` may change one before it is passed on. */
export function failureOfWire(
  { response, body: sent }: Reply<string>,
  effect: Effect | undefined,
  secrets: readonly string[],
  amend: (wire: JsonObject) => JsonObject = (wire) => wire,
): TbError {
  const text = redact(sent, secrets)
  let body: unknown
  try {
    body = parseJson(text, 'the error')
  } catch {}
  const { status, headers } = response
  const passed =
    isObject(body) &&
    fromWire(amend(body), {
      status: [OTHER_STATUSES[body.code as ErrorCode]].flat().includes(status) ? status : undefined,
      retryAfter: headers.get('retry-after') ?? undefined,
    })
  return passed || failureOfStatus(response, text, effect)
}

/** The JSON of a successful reply. */
export function valueOfWire(
  { body }: Reply<string>,
  effect: Effect | undefined,
  secrets: readonly string[],
): WireValue {
  const json = body || 'null'
  try {
    return { value: parseJson(json, "the upstream's reply"), json }
  } catch (error) {
    throw lostInTransit(effect, redact(messageOf(error), secrets))
  }
}
