import { KiB, MiB } from '@tool-bridge/core/limits'
import { IN_WORKERD } from './objects/runtime.ts'

// workerd gives a default reader 4 KiB at a time, at the price of a promise and a buffer each. The body of
// a request or a reply there can fill a buffer of any size instead. On Node, chunks come as large as they arrive.

type Body = ReadableStream<Uint8Array>

const PROMPT_BYTES = { first: 4 * KiB, most: 64 * KiB }

async function* filledBuffers(body: Body): AsyncGenerator<Uint8Array> {
  const reader = body.getReader({ mode: 'byob' })
  try {
    for (let min = 16 * KiB; ; min = Math.min(min * 8, MiB)) {
      const { value } = await reader.read(new Uint8Array(min), { min })
      if (value) yield value
      // Only the end of the body leaves a buffer short.
      if (value?.length !== min) return
    }
  } finally {
    reader.releaseLock()
  }
}

/** For whoever waits for the whole body. Stopping early does not cancel it. */
export function largeChunksOf(body: Body): AsyncIterable<Uint8Array> {
  return IN_WORKERD ? filledBuffers(body) : body.values({ preventCancel: true })
}

export interface PromptReader {
  /** There is no value at the end. One read at a time. */
  read(): Promise<{ value?: Uint8Array }>
  cancel(): Promise<void>
}

/** For whoever wants each byte as soon as it has arrived. */
export function promptReaderOf(body: Body): PromptReader {
  if (!IN_WORKERD) return body.getReader()
  const reader = body.getReader({ mode: 'byob' })
  let buffer = new ArrayBuffer(PROMPT_BYTES.first)
  return {
    async read() {
      const { done, value } = await reader.read(new Uint8Array(buffer))
      if (done) return {}
      buffer = value.length === PROMPT_BYTES.first ? new ArrayBuffer(PROMPT_BYTES.most) : value.buffer
      // A copy, or each small chunk that is kept would hold a whole buffer.
      return { value: value.slice() }
    },
    cancel: () => reader.cancel(),
  }
}
