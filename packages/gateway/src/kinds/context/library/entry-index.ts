import { FOLDER_TYPE } from '@tool-bridge/core/context/content-type'
import { snippetOf } from '@tool-bridge/core/search/snippet'
import type { ObjectInfo } from '../../../ports/object-store.ts'
import type { Sql } from '../../../ports/sql.ts'
import { type Matching, TextIndex } from '../../../search/text-index.ts'
import { EPOCH } from '../../../time.ts'
import { type StoredEntry, storedEntry } from '../storage/stored.ts'
import { passageId, passagesOf, pathOfPassage } from './passages.ts'
import { Ranking } from './ranking.ts'

const WEIGHTS = { path: 4, metadata: 2, body: 1 }
const RENEWED_AT_ONCE = 50
/** Sorts after every path that starts with what it is appended to. */
const BEYOND = '\u{10ffff}'

interface Query {
  limit: number
  offset: number
  matching?: Matching
}

export type StoredHit = StoredEntry & { snippet: string }

/** All that a bucket's listing tells about change. Some backends keep times to the second only. */
export const stampOf = ({ etag, updatedAt }: Pick<ObjectInfo, 'etag' | 'updatedAt'>): string =>
  `${etag} ${updatedAt.slice(0, 19)}`

/** A folder is only the start of some paths, so it has no version or time of its own. */
export function folderEntry(path: string): StoredEntry {
  return { path, contentType: FOLDER_TYPE, version: '', updatedAt: EPOCH, metadata: {} }
}

/** What is known about the objects in one place. All of it can be rebuilt from them. */
export class EntryIndex {
  static readonly schema = [
    'CREATE TABLE entries (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, entry TEXT NOT NULL) WITHOUT ROWID',
    'CREATE TABLE passages (id TEXT PRIMARY KEY, text TEXT NOT NULL)',
    ...TextIndex.schema('words', Object.keys(WEIGHTS)),
  ]
  static readonly totalsSchema = TextIndex.totalsSchema('words')

  readonly #sql: Sql
  readonly #words: TextIndex<keyof typeof WEIGHTS>
  readonly #ranking: Ranking

  constructor(sql: Sql) {
    this.#sql = sql
    this.#words = new TextIndex(sql, 'words', WEIGHTS)
    this.#ranking = new Ranking(this.#words)
  }

  get(path: string): { stamp: string; entry: StoredEntry } | undefined {
    const [row] = this.#sql.exec<{ stamp: string; entry: string }>(
      'SELECT stamp, entry FROM entries WHERE path = ?',
      path,
    )
    return row && { stamp: row.stamp, entry: JSON.parse(row.entry) }
  }

  /** Without `text`, the entry is found by the same words as before. */
  put(path: string, info: ObjectInfo, text?: string): StoredEntry {
    const entry = storedEntry(path, info)
    this.#sql.transaction(() => {
      this.#sql.exec(
        'INSERT OR REPLACE INTO entries VALUES (?, ?, ?)',
        path,
        stampOf(info),
        JSON.stringify(entry),
      )
      if (text === undefined) return
      this.#dropPassages(path)
      for (const [at, body] of passagesOf(text).entries()) {
        this.#sql.exec('INSERT INTO passages VALUES (?, ?)', passageId(path, at), body)
        this.#putWords(passageId(path, at), entry, body)
      }
    })
    return entry
  }

  remove(path: string): void {
    this.#sql.transaction(() => {
      this.#sql.exec('DELETE FROM entries WHERE path = ?', path)
      this.#dropPassages(path)
    })
  }

  /** The stamps of the paths after one, up to and including another. */
  stamps(after: string, last = BEYOND): Map<string, string> {
    const rows = this.#sql.exec<{ path: string; stamp: string }>(
      'SELECT path, stamp FROM entries WHERE path > ? AND path <= ?',
      after,
      last,
    )
    return new Map(rows.map(({ path, stamp }) => [path, stamp]))
  }

  /** The entries and folders in a folder, after the one at `after`. It steps over all that a subfolder holds. */
  *children(folder: string, after: string): Generator<StoredEntry> {
    let last = after.startsWith(folder) ? after : folder
    for (let batch = 1; ; ) {
      const rows = this.#sql.exec<{ path: string; entry: string }>(
        'SELECT path, entry FROM entries WHERE path > ? AND path < ? ORDER BY path LIMIT ?',
        last !== folder && last.endsWith('/') ? last + BEYOND : last,
        folder + BEYOND,
        batch,
      )
      if (rows.length === 0) return
      batch = Math.min(batch * 8, 64)
      for (const { path, entry } of rows) {
        const slash = path.indexOf('/', folder.length)
        last = slash < 0 ? path : path.slice(0, slash + 1)
        yield slash < 0 ? JSON.parse(entry) : folderEntry(last)
        if (slash < 0) continue
        batch = 1
        break
      }
    }
  }

  search(query: string, { limit, offset, matching }: Query): { hits: StoredHit[]; more: boolean } {
    const best = this.#ranking.best(query, matching, offset + limit + 1)
    const hits = best.slice(offset, offset + limit).map(({ path, passage, words }) => ({
      ...(this.get(path)?.entry as StoredEntry),
      snippet: snippetOf(this.#textOf(passage), words),
    }))
    return { hits, more: best.length > offset + limit }
  }

  get isOutdated(): boolean {
    return this.#words.outdated(1).length > 0
  }

  /** Indexes again, from the text that is kept here, some of the passages that an earlier release indexed. */
  renew(): void {
    this.#sql.transaction(() => {
      for (const id of this.#words.outdated(RENEWED_AT_ONCE)) {
        this.#ranking.forget()
        this.#putWords(id, this.get(pathOfPassage(id))?.entry as StoredEntry, this.#textOf(id))
      }
    })
  }

  #textOf(passage: string): string {
    return this.#sql.exec<{ text: string }>('SELECT text FROM passages WHERE id = ?', passage)[0]?.text ?? ''
  }

  #putWords(passage: string, { path, metadata }: StoredEntry, body: string): void {
    const heading = passage === passageId(path, 0) && { path, metadata: Object.values(metadata).join('\n') }
    this.#words.put(passage, { ...heading, body })
  }

  #dropPassages(path: string): void {
    this.#ranking.forget()
    const dropped = this.#sql.exec<{ id: string }>(
      'DELETE FROM passages WHERE id > ? AND id < ? RETURNING id',
      `${path}\n`,
      `${path}\n${BEYOND}`,
    )
    for (const { id } of dropped) this.#words.delete(id)
  }
}
