import { invalid, isTbError, tooLarge } from '@tool-bridge/core/errors'
import { formatBytes, MiB } from '@tool-bridge/core/limits'
import type { PromptReader } from '../readers.ts'
import { nativeLengthOf, sha256, withLength } from './runtime.ts'

export type ObjectSource = Uint8Array | ReadableStream<Uint8Array>

export interface Expected {
  size?: number
  maxBytes?: number
  /** In hex. */
  sha256?: string
}

/** The least that S3 and R2 take as a part. */
const PART_BYTES = 5 * MiB

export function checkSize(actual: number, expected: number | undefined): void {
  if (expected === undefined || actual === expected) return
  const relation = actual > expected ? 'is longer than' : `has ${actual} of`
  throw invalid(`the body ${relation} the ${expected} bytes that were declared`, { reason: 'size_mismatch' })
}

export function checkDigest(actual: string | undefined, expected: string | undefined): void {
  if (actual !== expected)
    throw invalid('the bytes do not match the SHA-256 checksum that was declared', {
      reason: 'checksum_mismatch',
    })
}

/** The SHA-256 of a stream, in hex. */
export async function digestOf(body: ReadableStream<Uint8Array>): Promise<string> {
  const hasher = sha256()
  for await (const chunk of body) await hasher.update(chunk)
  return hasher.hex()
}

export function streamOf(body: ObjectSource): ReadableStream<Uint8Array> {
  if (!(body instanceof Uint8Array)) return body
  return new ReadableStream({
    start(controller) {
      if (body.length > 0) controller.enqueue(body)
      controller.close()
    },
  })
}

/**
 * The same bytes, as a stream that fails unless they are as expected. The last chunk is held back until
 * all is checked, since a backend that has all the bytes it was promised commits them.
 * The source is never cancelled: that would take a request's connection, and the answer, with it.
 */
export function checked(body: ObjectSource | PromptReader, expected: Expected): ReadableStream<Uint8Array> {
  const { size, maxBytes = Number.POSITIVE_INFINITY } = expected
  const reader: PromptReader = 'read' in body ? body : streamOf(body).getReader()
  const hasher = expected.sha256 === undefined ? undefined : sha256()
  let length = 0
  let held: Uint8Array | undefined

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    for (;;) {
      const { value } = await reader.read().catch((cause) => {
        throw isTbError(cause) ? cause : invalid('the body was cut short', { reason: 'cut_short', cause })
      })
      if (!value) break
      if (value.length === 0) continue
      length += value.length
      if (size !== undefined && length > size) checkSize(length, size)
      if (length > maxBytes) throw tooLarge(`the body is larger than ${formatBytes(maxBytes)}`)
      if (hasher) await hasher.update(value)
      if (length !== size) return controller.enqueue(value)
      held = value
    }
    checkSize(length, size)
    checkDigest(await hasher?.hex(), expected.sha256)
    if (held) controller.enqueue(held)
    controller.close()
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 })
}

/** Cuts a stream into parts of equal length, then a shorter one, which may be empty. They share one buffer. */
async function* partsOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let part = new Uint8Array(0)
  let length = 0
  for await (let chunk of body) {
    while (chunk.length > 0) {
      const piece = chunk.subarray(0, PART_BYTES - length)
      if (length + piece.length > part.length) {
        const grown = new Uint8Array(Math.min(PART_BYTES, 4 * (length + piece.length)))
        grown.set(part)
        part = grown
      }
      part.set(piece, length)
      length += piece.length
      chunk = chunk.subarray(piece.length)
      if (length < PART_BYTES) continue
      yield part
      length = 0
    }
  }
  yield part.subarray(0, length)
}

/** The two ways in which a bucket takes bytes. */
export interface Sink<T> {
  whole(body: ObjectSource, size: number): Promise<T>
  /** Each part must be sent before the next is taken. */
  inParts(parts: AsyncIterable<Uint8Array<ArrayBuffer>>): Promise<T>
}

/** Hands a body to a bucket, which needs the length of all that it is sent. */
export async function pour<T>(body: ObjectSource, size: number | undefined, sink: Sink<T>): Promise<T> {
  if (body instanceof Uint8Array) {
    checkSize(body.length, size)
    return sink.whole(body, body.length)
  }
  if (size && nativeLengthOf(body) === size) return sink.whole(body, size)
  const source = checked(body, { size })
  if (size) {
    // The bucket reports a failed body in words of its own.
    const reader = source.getReader()
    let failure: unknown
    reader.closed.catch((error) => {
      failure = error
    })
    const watched = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const { done, value } = await reader.read()
        if (done) controller.close()
        else controller.enqueue(value)
      },
    })
    return sink.whole(withLength(watched, size), size).catch((error) => Promise.reject(failure ?? error))
  }
  const parts = partsOf(source)
  const first = (await parts.next()).value as Uint8Array<ArrayBuffer>
  if (first.length < PART_BYTES) return sink.whole(first, first.length)
  return sink.inParts(
    (async function* () {
      yield first
      for await (const part of parts) if (part.length > 0) yield part
    })(),
  )
}
