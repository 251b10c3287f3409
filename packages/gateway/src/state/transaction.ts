import type { Commit } from './protocol.ts'
import type { Records, Table } from './records.ts'

export interface Edit<T = unknown> {
  table: Table<T>
  id: string
  before: T | undefined
  after: T | undefined
}

/** Changes that commit together, and only if no record that was read has changed since. */
export class Transaction {
  /** Whether the change must be seen by every reader before it is acknowledged. */
  fenced = false
  /** Whether it puts back the records of another time, which say nothing of the present. */
  restores = false
  /** Committed with the edits, for the audit. No reader holds them. */
  readonly events: unknown[] = []
  readonly #records: Records
  readonly #read = new Map<string, number>()
  readonly #edits = new Map<string, Edit>()
  #scanned = false

  constructor(records: Records) {
    this.#records = records
  }

  get<T>(table: Table<T>, id: string): T | undefined {
    const key = `${table.name}/${id}`
    const edit = this.#edits.get(key)
    if (edit) return edit.after as T | undefined
    const stored = this.#records.stored(table, id)
    this.#read.set(key, stored?.rev ?? 0)
    return stored?.value
  }

  /** Every stored record of a table. Any other commit then conflicts with this one, since it might add one. */
  scan<T>(table: Table<T>): T[] {
    this.#scanned = true
    return this.#records.all(table)
  }

  put<T>(table: Table<T>, id: string, value: T): void {
    this.#edit(table, id, value)
  }

  delete<T>(table: Table<T>, id: string): void {
    if (this.get(table, id) !== undefined) this.#edit(table, id, undefined)
  }

  /** The edits so far: of one table, or of all. */
  edits<T = unknown>(table?: Table<T>): Edit<T>[] {
    return [...this.#edits.values()].filter((edit) => !table || edit.table.name === table.name) as Edit<T>[]
  }

  toCommit(): Commit {
    const changes = [...this.#edits].map(([key, { table, after }]) => ({
      key,
      value: after,
      blobs: after === undefined ? undefined : table.blobs?.(after),
    }))
    return { expect: [...this.#read], atCursor: this.#scanned, changes, events: this.events }
  }

  #edit<T>(table: Table<T>, id: string, after: T | undefined): void {
    this.get(table, id)
    this.#edits.set(`${table.name}/${id}`, { table, id, before: this.#records.get(table, id), after })
  }
}
