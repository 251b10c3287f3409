import { invalid, tooLarge } from '@tool-bridge/core/errors'
import { isObject, type JsonObject, parseJson } from '@tool-bridge/core/json'
import { LIMITS } from '@tool-bridge/core/limits'
import { readBytes, TooLong } from '../../bytes.ts'

const strictUtf8 = new TextDecoder('utf-8', { fatal: true })

export interface JsonBody {
  value: JsonObject
  text: string
  bytes: number
}

function refuseUnread(error: unknown): never {
  throw error instanceof TooLong
    ? tooLarge(`the request body is ${error.message}`)
    : invalid('the request body was cut short')
}

function textOf(bytes: ArrayBuffer): string {
  try {
    return strictUtf8.decode(bytes)
  } catch {
    throw invalid('the request body is not UTF-8')
  }
}

function jsonBodyOf(bytes: ArrayBuffer): JsonBody {
  const text = textOf(bytes)
  const value = text.trim() === '' ? {} : parseJson(text, 'the request body')
  if (!isObject(value)) throw invalid('the request body must be a JSON object')
  return { value, text, bytes: bytes.byteLength }
}

/** Reads a body as UTF-8, within a bound. */
export function readTextBody(request: Request): Promise<string> {
  return readBytes(request, LIMITS.requestBytes).then(textOf, refuseUnread)
}

/** Reads a JSON object, whatever `Content-Type` says. An empty body is `{}`. */
export function readJsonBody(request: Request, maxBytes: number = LIMITS.requestBytes): Promise<JsonBody> {
  return readBytes(request, maxBytes).then(jsonBodyOf, refuseUnread)
}
