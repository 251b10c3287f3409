import { tooLarge } from '@tool-bridge/core/errors'
import { formatBytes } from '@tool-bridge/core/limits'
import { promptReaderOf } from '../readers.ts'
import { checked, checkSize, type Expected } from './body.ts'
import { noteNativeLength } from './runtime.ts'

/** The body of an upload, ready for `put`. A `Content-Length` that cannot be right is refused before a byte is read. */
export function uploadBody(
  request: Request,
  expected: Expected,
): { body: ReadableStream<Uint8Array>; size?: number } {
  const { body, headers } = request
  const { maxBytes = Number.POSITIVE_INFINITY, sha256 } = expected
  const header = headers.get('content-length')
  const size = header === null ? expected.size : Number(header)
  if (size !== undefined) {
    if (size > maxBytes) throw tooLarge(`the body is larger than ${formatBytes(maxBytes)}`)
    checkSize(size, expected.size)
    if (body && header && !sha256 && noteNativeLength(body, size)) return { body, size }
  }
  return { body: checked(body ? promptReaderOf(body) : new Uint8Array(), { ...expected, size }), size }
}
