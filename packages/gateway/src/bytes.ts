import { fromUtf8 } from '@tool-bridge/core/encoding'
import { formatBytes } from '@tool-bridge/core/limits'
import { largeChunksOf } from './readers.ts'

export class TooLong extends Error {
  constructor(maxBytes: number) {
    super(`larger than ${formatBytes(maxBytes)}`)
  }
}

/** The length to which the runtime holds a body, or NaN. It does not where it inflates a reply on the way. */
function declaredLength(message: Request | Response): number {
  const { headers } = message
  if ('status' in message && headers.has('content-encoding')) return Number.NaN
  return Number(headers.get('content-length') ?? Number.NaN)
}

/** Reads a whole body, refusing one past `maxBytes` as it streams. It rejects with `TooLong`. */
export function readBytes(message: Request | Response, maxBytes: number): Promise<ArrayBuffer> {
  const declared = declaredLength(message)
  return declared <= maxBytes ? message.arrayBuffer() : readCounted(message, declared, maxBytes)
}

async function readCounted(
  message: Request | Response,
  declared: number,
  maxBytes: number,
): Promise<ArrayBuffer> {
  const { body } = message
  if (!body) return new ArrayBuffer(0)
  const chunks: Uint8Array[] = []
  let length = 0
  for await (const chunk of declared > maxBytes ? [] : largeChunksOf(body)) {
    chunks.push(chunk)
    length += chunk.length
    if (length > maxBytes) break
  }
  if (declared > maxBytes || length > maxBytes) {
    // Cancelling a request's body would take the connection, and the answer, with it.
    if ('status' in message) await body.cancel()
    throw new TooLong(maxBytes)
  }
  return joinBytes(chunks).buffer
}

export function joinBytes(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const chunk of chunks) {
    bytes.set(chunk, at)
    at += chunk.length
  }
  return bytes
}

/** As `readBytes`, for UTF-8. In workerd a buffer costs more than its text, so none is made if that can be helped. */
export function readText(message: Request | Response, maxBytes: number): Promise<string> {
  return declaredLength(message) <= maxBytes ? message.text() : readBytes(message, maxBytes).then(fromUtf8)
}

/** Reads a stream whose length is bounded already. */
export async function bytesOf(stream: ReadableStream<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(stream).arrayBuffer())
}
