import { joinBytes } from '../../../bytes.ts'

/** Takes the bytes of a stream in pieces of a chosen length. */
export class ByteReader {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>
  #spare: Uint8Array | undefined

  constructor(stream: ReadableStream<Uint8Array>) {
    this.#reader = stream.getReader()
  }

  /** The next `length` bytes, or fewer where the stream ends. */
  async take(length: number): Promise<Uint8Array> {
    const chunks: Uint8Array[] = []
    for (let left = length; left > 0; ) {
      const chunk = this.#spare ?? (await this.#reader.read()).value
      if (!chunk) break
      this.#spare = chunk.length > left ? chunk.subarray(left) : undefined
      chunks.push(chunk.subarray(0, left))
      left -= chunk.length
    }
    return chunks.length === 1 ? (chunks[0] as Uint8Array) : joinBytes(chunks)
  }

  /** Lets `read` take what it wants of a stream, and drops the rest. */
  static async over<T>(
    stream: ReadableStream<Uint8Array>,
    read: (reader: ByteReader) => Promise<T>,
  ): Promise<T> {
    const reader = new ByteReader(stream)
    try {
      return await read(reader)
    } finally {
      await reader.#reader.cancel().catch(() => {})
    }
  }
}
