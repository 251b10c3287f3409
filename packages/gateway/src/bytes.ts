import { fromUtf8 } from '@tool-bridge/core/encoding'
import { formatBytes } from '@tool-bridge/core/limits'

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
  const reader = message.body?.getReader()
  const chunks: Uint8Array[] = []
  let length = 0
  while (reader) {
    const chunk = declared > maxBytes ? undefined : await reader.read()
    if (chunk?.done) break
    length += chunk?.value.length ?? declared
    if (!chunk || length > maxBytes) {
      // Cancelling a request's body would take the connection, and the answer, with it.
      if (message instanceof Response) await reader.cancel()
      else reader.releaseLock()
      throw new TooLong(maxBytes)
    }
    chunks.push(chunk.value)
  }
  const bytes = new Uint8Array(length)
  let at = 0
  for (const chunk of chunks) {
    bytes.set(chunk, at)
    at += chunk.length
  }
  return bytes.buffer
}

/** As `readBytes`, for UTF-8. In workerd a buffer costs more than its text, so none is made if that can be helped. */
export function readText(message: Request | Response, maxBytes: number): Promise<string> {
  return declaredLength(message) <= maxBytes ? message.text() : readBytes(message, maxBytes).then(fromUtf8)
}

/** Reads a stream whose length is bounded already. */
export async function bytesOf(stream: ReadableStream<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(stream).arrayBuffer())
}
