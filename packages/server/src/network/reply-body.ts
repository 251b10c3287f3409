import { joinBytes } from '@tool-bridge/gateway/bytes'
import type { Dispatcher } from 'undici'

/** Unread bytes past this pause the socket. */
const BUFFERED = 256 * 1024

/** The body of a reply as it arrives. A web stream is costly to make, so there is none until someone asks. */
export class ReplyBody {
  readonly #flow: Dispatcher.DispatchController
  #chunks: Uint8Array[] = []
  #length = 0
  #ended = false
  #failure: { error: unknown } | undefined
  #wake: (() => void) | undefined

  constructor(flow: Dispatcher.DispatchController) {
    this.#flow = flow
  }

  /** The size of the body, if all of it is here and none has been read. */
  get wholeLength(): number | undefined {
    return this.#ended ? this.#length : undefined
  }

  push(chunk: Uint8Array): void {
    this.#chunks.push(chunk)
    this.#length += chunk.length
    if (this.#length > BUFFERED) this.#flow.pause()
    this.#wake?.()
  }

  end(): void {
    this.#ended = true
    this.#wake?.()
  }

  fail(error: unknown): void {
    this.#failure = { error }
    this.#wake?.()
  }

  async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    const chunks: Uint8Array[] = []
    for (let more = await this.#take(); more.length > 0; more = await this.#take()) chunks.push(...more)
    return joinBytes(chunks)
  }

  stream(): ReadableStream<Uint8Array<ArrayBuffer>> {
    let cancelled = false
    return new ReadableStream({
      pull: async (controller) => {
        const chunks = await this.#take()
        if (cancelled) return
        if (chunks.length === 0) controller.close()
        else controller.enqueue(Buffer.concat(chunks))
      },
      cancel: () => {
        cancelled = true
        if (!this.#ended) this.#flow.abort(new Error('the reply was cancelled'))
      },
    })
  }

  /** Waits for more of the body. Gives no chunks at its end. */
  async #take(): Promise<Uint8Array[]> {
    while (this.#chunks.length === 0 && !this.#ended) {
      if (this.#failure) throw this.#failure.error
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    }
    const chunks = this.#chunks
    this.#chunks = []
    this.#length = 0
    if (!this.#ended && !this.#failure) this.#flow.resume()
    return chunks
  }
}
