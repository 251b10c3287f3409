import { fromUtf8 } from '@tool-bridge/core/encoding'
import { LIMITS } from '@tool-bridge/core/limits'
import { joinBytes, TooLong } from '../../bytes.ts'
import { type PromptReader, promptReaderOf } from '../../readers.ts'

// One event that holds a response, after an optional empty one, framed as the official SDKs frame it.
const PRIMING = /id: .*\r?\n(?:retry: \d+\r?\n)?data: ?\r?\n\r?\n/.source
const FIELDS = /(?:(?:event: message|id: .*)\r?\n){0,2}data: /.source
const RESPONSE = /\{(?:"jsonrpc":"2\.0",|"id":\d+,){0,2}"result":[^\r\n]*/.source
const SOLE_ANSWER = new RegExp(`^(?:${PRIMING})?${FIELDS}(${RESPONSE}\\})\\r?\\n\\r?\\n$`)
/** The start of that, with nothing in it yet that the SDK would act on. */
const UNDER_WAY = new RegExp(`^(?:${PRIMING})?(?:${FIELDS}${RESPONSE})?$`)

const endsLine = (chunk: Uint8Array): boolean => chunk.at(-1) === 0x0a || chunk.at(-1) === 0x0d

export function isEventStream(response: Response): boolean {
  return /^text\/event-stream\s*(;|$)/i.test(response.headers.get('content-type') ?? '')
}

/** A reply that is read already, with as much of `Response` as the SDK uses. A real one would stream it again. */
export function jsonResponse({ status, headers }: Response, text: string): Response {
  const get = (name: string): string | null =>
    name === 'content-type' ? 'application/json' : headers.get(name)
  const json = async (): Promise<unknown> => {
    try {
      return JSON.parse(text)
    } catch {
      throw new Error(`its reply (${headers.get('content-type') ?? 'of no type'}) is not JSON`)
    }
  }
  return { ok: true, status, headers: { get }, json, text: async () => text } as Response
}

/** An event stream, held to the bound on an upstream's reply. */
export class EventStream {
  /** Settles when the server has ended the stream, which leaves its connection fit for another request. */
  readonly ended: Promise<void>
  over = false
  readonly #source: Response
  readonly #reader: PromptReader | undefined
  readonly #onTooLong: (error: TooLong) => void
  readonly #chunks: Uint8Array[] = []
  #bytes = 0
  #end!: () => void

  constructor(source: Response, onTooLong: (error: TooLong) => void) {
    this.#source = source
    const { body } = source
    this.#reader = body ? promptReaderOf(body) : undefined
    this.#onTooLong = onTooLong
    this.ended = new Promise((resolve) => {
      this.#end = resolve
    })
  }

  /**
   * The JSON of the answer, where the stream starts with that and no more. Most do, and the SDK's
   * parser runs behind a chain of streams that costs more than the rest of a call.
   */
  async soleAnswer(): Promise<string | undefined> {
    const chunks = this.#chunks
    for (let isMidLine = false; ; ) {
      const chunk = await this.#read().catch(() => undefined)
      if (!chunk) return undefined
      if (isMidLine && !endsLine(chunk)) continue
      const text = fromUtf8(chunks.length === 1 ? chunk : joinBytes(chunks))
      isMidLine = !text.endsWith('\n')
      const json = isMidLine ? undefined : SOLE_ANSWER.exec(text)?.[1]
      if (json !== undefined) this.#read().catch(this.#end)
      if (json !== undefined || !UNDER_WAY.test(text)) return json
    }
  }

  /** The whole stream, for the SDK to parse. */
  response(): Response {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        for (const chunk of this.#chunks) controller.enqueue(chunk)
      },
      pull: async (controller) => {
        const chunk = await this.#read()
        if (chunk) controller.enqueue(chunk)
        else controller.close()
      },
      cancel: () => this.cancel(),
    })
    return new Response(body, { headers: this.#source.headers })
  }

  async cancel(): Promise<void> {
    await this.#reader?.cancel().catch(() => {})
  }

  /** The data of each event so far, as it was written. */
  texts(): string[] {
    return fromUtf8(joinBytes(this.#chunks))
      .replace(/\r\n?/g, '\n')
      .split('\n\n')
      .map((event) => Array.from(event.matchAll(/(?:^|\n)data:([^\n]*)/g), ([, data]) => data).join('\n'))
  }

  async #read(): Promise<Uint8Array | undefined> {
    const chunk = (await this.#reader?.read())?.value
    this.#bytes += chunk?.length ?? 0
    if (this.#bytes > LIMITS.upstreamBytes) this.#onTooLong(new TooLong(LIMITS.upstreamBytes))
    else if (chunk) {
      this.#chunks.push(chunk)
      return chunk
    }
    this.over = true
    this.#end()
    return undefined
  }
}
