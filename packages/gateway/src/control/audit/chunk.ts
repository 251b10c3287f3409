import type { Entry } from './entry.ts'

/** A record's id is its chunk's number times this, plus its place in the chunk. */
export const CHUNK_ENTRIES = 512
/** No two records of a chunk lie further apart, which bounds the search for a page. */
export const CHUNK_SPAN_MS = 2000

/** Each class has its own share of the retention, so that no flood of calls pushes a change out. */
export const SHARES = { call: 1, change: 0.2, anonymous: 0.1 } as const
export type RecordClass = keyof typeof SHARES

/** Records that are stored as one row, since a row for each would cost more than the call. */
export interface Chunk {
  class: RecordClass
  first: number
  last: number
  count: number
  /** The entries, in JSON. */
  entries: string
}

export function chunkOf(entries: Entry[], recordClass: RecordClass): Chunk {
  const times = entries.map(([at]) => at)
  const [first, last] = [Math.min(...times), Math.max(...times)]
  return { class: recordClass, first, last, count: entries.length, entries: JSON.stringify(entries) }
}

export function chunksOf(calls: Entry[]): Chunk[] {
  const classes = Map.groupBy(calls, ([, keyId]): RecordClass => (keyId === null ? 'anonymous' : 'call'))
  const chunks: Chunk[] = []
  for (const [recordClass, entries] of classes) {
    for (let at = 0; at < entries.length; at += CHUNK_ENTRIES)
      chunks.push(chunkOf(entries.slice(at, at + CHUNK_ENTRIES), recordClass))
  }
  return chunks
}
