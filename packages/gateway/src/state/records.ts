import { firstIndex } from '@tool-bridge/core/page'
import { compareText } from '@tool-bridge/core/text'
import type { StateWrite } from '../ports/state-store.ts'
import type { StoredRecord } from './protocol.ts'

/** A kind of record that every reader holds in memory. Keep its values small; bulk belongs in blobs. */
export interface Table<T> {
  name: string
  /** The blobs that a record keeps alive. */
  blobs?(value: T): string[] | undefined
}

/** A record is parsed when it is first read, so a cold start pays only for what it uses. */
interface Row {
  json: string
  record?: StoredRecord
}

interface Rows {
  byId: Map<string, Row>
  sortedIds?: string[]
  watchers: ((id: string, exists: boolean) => void)[]
}

/** The records in memory. A value is never changed in place, so its identity can key a cache. */
export class Records {
  /** Rises with every change that this reader applies. */
  version = 0
  readonly #tables = new Map<string, Rows>()

  get<T>(table: Table<T>, id: string): T | undefined {
    return this.stored(table, id)?.value
  }

  stored<T>(table: Table<T>, id: string): StoredRecord<T> | undefined {
    const row = this.#tables.get(table.name)?.byId.get(id)
    if (row) row.record ??= JSON.parse(row.json)
    return row?.record as StoredRecord<T> | undefined
  }

  /** The ids of a table, in order. */
  ids(table: Table<unknown>): readonly string[] {
    const rows = this.#rows(table.name)
    rows.sortedIds ??= [...rows.byId.keys()].sort(compareText)
    return rows.sortedIds
  }

  /** The ids of a table that start with `prefix`, in order. */
  idsFrom(table: Table<unknown>, prefix: string): string[] {
    const ids = this.ids(table)
    const end = firstIndex(ids, (id) => id >= prefix && !id.startsWith(prefix))
    return ids.slice(
      firstIndex(ids, (id) => id >= prefix),
      end,
    )
  }

  all<T>(table: Table<T>): T[] {
    return this.ids(table).map((id) => this.get(table, id) as T)
  }

  /** Calls `watcher` for each later change of the table that this reader applies. */
  watch(table: Table<unknown>, watcher: (id: string, exists: boolean) => void): void {
    this.#rows(table.name).watchers.push(watcher)
  }

  protected apply(writes: StateWrite[]): void {
    let prefix = '/'
    let rows!: Rows
    for (const [key, json] of writes) {
      // A snapshot comes table by table.
      if (!key.startsWith(prefix)) {
        prefix = key.slice(0, key.indexOf('/') + 1)
        rows = this.#rows(prefix.slice(0, -1))
      }
      const id = key.slice(prefix.length)
      const old = rows.byId.get(id)
      if ((old?.json ?? null) === json) continue
      if (json === null) rows.byId.delete(id)
      else rows.byId.set(id, { json })
      if (json === null || !old) rows.sortedIds = undefined
      this.version++
      for (const watcher of rows.watchers) watcher(id, json !== null)
    }
  }

  /** Makes the records equal to a snapshot, keeping those that did not change. */
  protected replace(snapshot: StateWrite[]): void {
    const known = [...this.#tables].flatMap(([name, { byId }]) =>
      Array.from(byId.keys(), (id) => `${name}/${id}`),
    )
    // A cold start, which knows nothing, is spared the comparison.
    if (known.length === 0) this.apply(snapshot)
    else this.apply([...new Map([...known.map((key): StateWrite => [key, null]), ...snapshot])])
  }

  #rows(name: string): Rows {
    const rows = this.#tables.get(name) ?? { byId: new Map(), watchers: [] }
    if (!this.#tables.has(name)) this.#tables.set(name, rows)
    return rows
  }
}
