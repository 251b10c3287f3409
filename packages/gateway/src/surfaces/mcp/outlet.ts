import { utf8 } from '@tool-bridge/core/encoding'
import { MEDIA, respond } from '../http/respond.ts'

const EVENT_STREAM = 'text/event-stream'
/** Proxies and HTTP clients give up on a response that stays silent. */
const KEEP_ALIVE_MS = 15_000

/** The response to a request that may take long: plain JSON, unless something must be said before the answer. */
export class Outlet {
  readonly response: Promise<Response>
  readonly #onLeave: () => void
  readonly #keepAlive = setInterval(() => this.#write(': waiting\n\n'), KEEP_ALIVE_MS)
  #respond!: (response: Response) => void
  #stream: ReadableStreamDefaultController<Uint8Array> | undefined
  #closed = false

  static fits(request: Request): boolean {
    return request.headers.get('accept')?.includes(EVENT_STREAM) ?? false
  }

  constructor(onLeave: () => void) {
    this.#onLeave = onLeave
    this.response = new Promise((resolve) => {
      this.#respond = resolve
    })
  }

  get streams(): boolean {
    return this.#stream !== undefined
  }

  send(json: string): void {
    this.#write(`event: message\ndata: ${json}\n\n`)
  }

  /** A cancelled request gets no answer. */
  end(json: string | undefined, status?: number): void {
    if (!this.#stream) this.#respond(json ? respond(json, MEDIA.json, status) : respond('', EVENT_STREAM))
    else if (!this.#closed) {
      if (json) this.send(json)
      this.#stream.close()
    }
    this.#close()
  }

  #close(): void {
    this.#closed = true
    clearInterval(this.#keepAlive)
  }

  #write(text: string): void {
    if (this.#closed) return
    if (!this.#stream) {
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => {
          this.#stream = controller
        },
        cancel: () => {
          this.#close()
          this.#onLeave()
        },
      })
      this.#respond(
        respond(body, EVENT_STREAM, 200, {
          'cache-control': 'no-store, no-transform',
          'x-accel-buffering': 'no',
        }),
      )
    }
    this.#stream?.enqueue(utf8(text))
  }
}
