import { conflict } from '@tool-bridge/core/errors'
import type { Host } from '../ports/host.ts'
import { sleep } from '../sleep.ts'
import type { Cursor, Delta } from './protocol.ts'
import { Records } from './records.ts'
import { Transaction } from './transaction.ts'

/** Unknown keys and paths, however many, make a reader ask the authority at most this often. */
const PACE_MS = 50
const POLL_MS = 2
/** Allows for two machines' clocks running at slightly different rates. */
const FENCE_MARGIN_MS = 20
const COMMIT_ATTEMPTS = 100

type Link = Pick<Host, 'authority' | 'soleReader' | 'waitUntil'>

/**
 * A reader's copy of the authority's records, at most one lease old.
 * Requests share its values and never its promises: on Workers a promise dies with its request.
 */
export class Replica extends Records {
  readonly #link: Link
  readonly #leaseMs: number
  #cursor: Cursor | undefined
  /** Each exchange with the authority takes a ticket; the records are as new as `#answered`. */
  #asked = 0
  #answered = 0
  #askedAt = 0
  #leasedAt = Number.NEGATIVE_INFINITY

  constructor(link: Link, leaseMs: number) {
    super()
    this.#link = link
    this.#leaseMs = leaseMs
  }

  /** Whether the records may be used as they are. Past half the lease, it renews in the background. */
  get leased(): boolean {
    if (this.#link.soleReader) return this.#cursor !== undefined && this.#leasedAt > 0
    const now = Date.now()
    const age = now - this.#leasedAt
    if (age < 0 || age >= this.#leaseMs) return false
    if (now - this.#askedAt > this.#leaseMs / 2) this.#link.waitUntil(this.sync().catch(() => {}))
    return true
  }

  /** Makes the records at least as new as this moment, sharing one exchange between all who wait. */
  async catchUp(): Promise<void> {
    if (this.#link.soleReader && this.leased) return
    const stale = this.#asked
    while (this.#answered <= stale) {
      if (Math.abs(Date.now() - this.#askedAt) >= Math.min(PACE_MS, this.#leaseMs)) return this.sync()
      await sleep(POLL_MS)
    }
  }

  /** Asks the authority now. */
  async sync(): Promise<void> {
    await this.#exchange(async (since) => ({ delta: since && (await this.#link.authority.changes(since)) }))
  }

  /** The `<table>/<id>` of every record that the authority has now. */
  async storedKeys(): Promise<string[]> {
    return (await this.#snapshot()).records.map(([key]) => key)
  }

  /** Commits what `build` does to a transaction. After a conflicting write, `build` runs again. */
  async change<T>(build: (transaction: Transaction) => T): Promise<T> {
    if (!this.#link.soleReader || !this.leased) await this.sync()
    for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
      const transaction = new Transaction(this)
      const result = build(transaction)
      const commit = transaction.toCommit()
      if (commit.changes.length > 0) {
        const reply = await this.#exchange((since) => this.#link.authority.commit(commit, since as Cursor))
        if (!reply.committed) continue
      }
      if (transaction.fenced && !this.#link.soleReader) await sleep(this.#leaseMs + FENCE_MARGIN_MS)
      return result
    }
    throw conflict('other writers kept changing the same records; try again')
  }

  async #exchange<Reply extends { delta?: Delta }>(ask: (since?: Cursor) => Promise<Reply>): Promise<Reply> {
    const ticket = ++this.#asked
    const askedAt = Date.now()
    const since = this.#cursor
    this.#askedAt = askedAt
    try {
      const reply = await ask(since)
      const { cursor, records } = reply.delta ?? (await this.#snapshot())
      // An exchange that overtook this one may have brought newer records.
      if (this.#cursor === since || cursor.rev > (this.#cursor?.rev ?? -1)) {
        if (reply.delta) this.apply(records)
        else this.replace(records)
        if (cursor.epoch !== this.#cursor?.epoch) this.#cursor = cursor
      }
      if (ticket > this.#answered) [this.#answered, this.#leasedAt] = [ticket, askedAt]
      return reply
    } catch (error) {
      // A commit may have landed unseen, and a sole reader would otherwise never ask again.
      if (this.#link.soleReader) this.#leasedAt = 0
      throw error
    }
  }

  async #snapshot(): Promise<Delta> {
    const { authority } = this.#link
    const first = await authority.snapshot()
    if (!first.more) return first
    let records: Delta['records'] = first.records
    for (let page = first; page.more; records = records.concat(page.records)) {
      page = await authority.snapshot(page.records.at(-1)?.[0])
    }
    const since = await authority.changes(first.cursor)
    return since ? { cursor: since.cursor, records: records.concat(since.records) } : this.#snapshot()
  }
}
