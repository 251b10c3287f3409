import { BYTES_TYPE, isText } from '@tool-bridge/core/context/content-type'
import { fromUtf8 } from '@tool-bridge/core/encoding'
import { messageOf } from '@tool-bridge/core/errors'
import { tryParseJson } from '@tool-bridge/core/json'
import type { Effect } from '@tool-bridge/core/tool'
import { isFormType, isJsonType } from '@tool-bridge/core/wire/http-tool'
import type { Eventually } from '../../eventually.ts'
import type { Reply } from '../../outbound/exchange.ts'
import { failureOfStatus, lostInTransit } from '../../outbound/failure.ts'
import { redact } from '../../outbound/redact.ts'
import type { Call } from '../../pipeline/call.ts'
import type { Result } from '../../pipeline/result.ts'
import { keep } from '../../store/access.ts'

const strictUtf8 = new TextDecoder('utf-8', { fatal: true })

/** The text in its declared charset, or `undefined` if the bytes are not that. */
export function decoded(bytes: ArrayBuffer, contentType: string): string | undefined {
  const charset = contentType.includes(';') ? /;\s*charset="?([\w.:-]+)/i.exec(contentType)?.[1] : undefined
  try {
    const isUtf8 = charset === undefined || charset.toLowerCase() === 'utf-8'
    return (isUtf8 ? strictUtf8 : new TextDecoder(charset, { fatal: true })).decode(bytes)
  } catch {}
}

const mayBeText = (type: string): boolean => type === '' || isText(type) || isFormType(type)

/** A reply that is no text goes to the Store whole, and the caller gets a link to it. */
async function kept(
  { response, body }: Reply<ArrayBuffer>,
  effect: Effect | undefined,
  call: Call,
): Promise<Result> {
  const contentType = response.headers.get('content-type') || BYTES_TYPE
  const filename = /filename="?([^";/\\]{1,200})/i.exec(
    response.headers.get('content-disposition') ?? '',
  )?.[1]
  try {
    return { value: await keep(call, new Uint8Array(body), { contentType, filename }) }
  } catch (error) {
    // The call has run, so this must not look like a refusal that ran nothing.
    const message = `the upstream answered with bytes, which could not be kept: ${messageOf(error)}`
    throw lostInTransit(effect, message)
  }
}

export function resultOfReply(
  reply: Reply<ArrayBuffer>,
  effect: Effect | undefined,
  secrets: string[],
  call: Call,
): Eventually<Result> {
  const { response, body: bytes } = reply
  const type = response.headers.get('content-type') ?? ''
  if (!response.ok)
    throw failureOfStatus(response, redact(decoded(bytes, type) ?? fromUtf8(bytes), secrets), effect)
  if (bytes.byteLength === 0) return { value: null }
  const isJson = isJsonType(type)
  const text = isJson || mayBeText(type) ? decoded(bytes, type) : undefined
  if (text === undefined) return kept(reply, effect, call)
  const value = isJson ? tryParseJson(text) : undefined
  return value === undefined ? { value: text } : { value, json: text }
}
