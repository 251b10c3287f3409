import { unavailable } from '@tool-bridge/core/errors'
import { randomToken } from '../crypto.ts'
import type { StateEntry, StateStore, StateWrite } from '../ports/state-store.ts'
import { misconfigured } from '../settings.ts'
import { BlobRows } from './blob-rows.ts'
import { recover, writeAtomically } from './journal.ts'
import type { Commit, CommitResult, Cursor, Delta, SnapshotPage, StoredRecord } from './protocol.ts'

const FORMAT = 1
const RECORD = 'record/'
const EVENT = 'event/'
const SHARD = 'shard/'
const LOG_LENGTH = 1000
/** Keeps one reply well under the 32 MiB that an RPC may carry. */
const REPLY_LENGTH = 4_000_000
const SWEEP_EVERY_MS = 10 * 60_000

interface LogEntry {
  epoch: string
  keys: string[]
}

const ordinal = (rev: number): string => String(rev).padStart(12, '0')
const logKey = (rev: number): string => `log/${ordinal(rev)}`

/** The one writer. It commits changes in order and tells readers what changed; it calls no upstream. */
export class Authority {
  readonly #store: StateStore
  readonly #blobs: BlobRows
  #head: Cursor | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #sweptAt = 0

  constructor(store: StateStore) {
    this.#store = store
    this.#blobs = new BlobRows(store)
  }

  /** What changed after `since`, or `undefined` if the reader must load a snapshot. */
  changes(since: Cursor): Promise<Delta | undefined> {
    return this.#inTurn((head) => this.#delta(since, head))
  }

  snapshot(after = ''): Promise<SnapshotPage> {
    return this.#inTurn(async (cursor) => {
      const records: StateEntry[] = []
      let length = 0
      for (let last = after; ; ) {
        const rows = await this.#store.list(RECORD, { after: RECORD + last, limit: 200 })
        if (rows.length === 0) return { cursor, records, more: false }
        for (const [key, json] of rows) {
          if (length > REPLY_LENGTH) return { cursor, records, more: true }
          last = key.slice(RECORD.length)
          length += json.length
          records.push([last, json])
        }
      }
    })
  }

  commit({ expect, atCursor, changes, events = [] }: Commit, since: Cursor): Promise<CommitResult> {
    return this.#inTurn(async (head) => {
      if ((atCursor && since.epoch !== head.epoch) || !(await this.#hasRevisions(expect)))
        return { committed: false, delta: await this.#delta(since, head) }
      const rev = head.rev + 1
      const writes: StateWrite[] = []
      for (const { key, value, blobs } of changes) {
        const before = (await this.#record(key))?.blobs
        for (const digest of blobs ?? []) {
          if (!before?.includes(digest) && !(await this.#blobs.has(digest))) {
            throw unavailable('the stored data of this change expired before it was committed')
          }
        }
        const json = value === undefined ? null : JSON.stringify({ rev, value, blobs } satisfies StoredRecord)
        writes.push([RECORD + key, json], ...this.#blobs.toRelink(key, before, blobs))
      }
      if (events.length > 0) writes.push([`${EVENT}${ordinal(rev)}-${head.epoch}`, JSON.stringify(events)])
      const next = await this.#advance(
        rev,
        changes.map(({ key }) => key),
        writes,
      )
      await this.#sweep()
      return { committed: true, delta: await this.#delta(since, next) }
    })
  }

  putBlobs(blobs: [digest: string, text: string][]): Promise<void> {
    return this.#inTurn(async () => {
      const writes: StateWrite[] = []
      for (const [digest, text] of blobs) writes.push(...(await this.#blobs.toAdd(digest, text)))
      await writeAtomically(this.#store, writes)
    })
  }

  getBlob(digest: string): Promise<string | undefined> {
    return this.#inTurn(() => this.#blobs.read(digest))
  }

  /** Forgets the events under the keys `collected`, and gives the oldest of the others. */
  events(collected: string[]): Promise<StateEntry[]> {
    return this.#inTurn(async () => {
      const writes = collected.map((key): StateWrite => [key, null])
      if (writes.length > 0) await writeAtomically(this.#store, writes)
      return this.#store.list(EVENT, { limit: 100 })
    })
  }

  /** Notes that a service's shard exists, since a host may have no way to list them. */
  addShard(service: string, shard: string): Promise<void> {
    const key = `${SHARD}${service}/${shard}`
    return this.#inTurn(async () => {
      if ((await this.#store.get(key)) === undefined) await this.#store.put(key, '1')
    })
  }

  shards(service: string): Promise<string[]> {
    const prefix = `${SHARD}${service}/`
    return this.#inTurn(async () => (await this.#store.list(prefix)).map(([key]) => key.slice(prefix.length)))
  }

  #inTurn<T>(work: (head: Cursor) => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => work(this.#head ?? (await this.#open())))
    this.#queue = result.catch(() => {
      // The failed write may have landed in part, so the next turn starts from the store.
      this.#head = undefined
    })
    return result
  }

  async #open(): Promise<Cursor> {
    await recover(this.#store)
    const stored = await this.#store.get('head')
    if (!stored) return this.#advance(0, [], [])
    const { format, rev, epoch } = JSON.parse(stored) as Cursor & { format: number }
    if (format > FORMAT) throw misconfigured(`its data has format ${format}, which needs a newer tool-bridge`)
    this.#head = { rev, epoch }
    return this.#head
  }

  async #advance(rev: number, keys: string[], writes: StateWrite[]): Promise<Cursor> {
    const head = { rev, epoch: randomToken(9) }
    writes.push(['head', JSON.stringify({ format: FORMAT, ...head })])
    writes.push([logKey(rev), JSON.stringify({ epoch: head.epoch, keys } satisfies LogEntry)])
    if (rev >= LOG_LENGTH) writes.push([logKey(rev - LOG_LENGTH), null])
    await writeAtomically(this.#store, writes)
    this.#head = head
    return head
  }

  async #sweep(): Promise<void> {
    if (Date.now() - this.#sweptAt < SWEEP_EVERY_MS) return
    this.#sweptAt = Date.now()
    const writes = await this.#blobs.toSweep()
    if (writes.length > 0) await writeAtomically(this.#store, writes)
  }

  async #hasRevisions(expect: Commit['expect']): Promise<boolean> {
    for (const [key, rev] of expect) if (((await this.#record(key))?.rev ?? 0) !== rev) return false
    return true
  }

  async #record(key: string): Promise<StoredRecord | undefined> {
    const json = await this.#store.get(RECORD + key)
    return json ? JSON.parse(json) : undefined
  }

  async #delta(since: Cursor, cursor: Cursor): Promise<Delta | undefined> {
    if (since.epoch === cursor.epoch) return { cursor, records: [] }
    const seen = await this.#store.get(logKey(since.rev))
    if (!seen || (JSON.parse(seen) as LogEntry).epoch !== since.epoch) return undefined
    const entries = await this.#store.list('log/', { after: logKey(since.rev) })
    const records: StateWrite[] = []
    let length = 0
    for (const key of new Set(entries.flatMap(([, entry]) => (JSON.parse(entry) as LogEntry).keys))) {
      const json = (await this.#store.get(RECORD + key)) ?? null
      length += json?.length ?? 0
      if (length > REPLY_LENGTH) return undefined
      records.push([key, json])
    }
    return { cursor, records }
  }
}
