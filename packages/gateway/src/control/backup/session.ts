import { conflict, invalid, notFound } from '@tool-bridge/core/errors'
import { randomToken } from '../../crypto.ts'
import { SCRATCH } from '../../ports/object-store.ts'
import type { Sql } from '../../ports/sql.ts'
import type { ServiceContext, ServiceDefinition } from '../../services/service.ts'
import type { BackupPage } from './pages.ts'

const STAGED = `${SCRATCH}restore/`
const KEPT_MS = 86_400_000
const SWEPT_AT_ONCE = 200

/** How far a restore has come. `phase` counts the steps of `apply.ts`, and `at` is that step's own place. */
export interface Session {
  id: string
  pages: number
  digest: string
  ended: boolean
  applied: number
  phase: number
  at?: string
  touchedAt: number
}

/** What a page brings or needs: objects by key, blobs by digest. */
export type Mark = [kind: 'object' | 'blob' | 'needs', name: string]

export const stagedKey = (id: string, page: number): string => `${STAGED}${id}/${page}`

/** The one restore that is under way. Its pages wait in the object store. */
export class Sessions {
  readonly #context: ServiceContext
  readonly #sql: Sql

  constructor(context: ServiceContext) {
    this.#context = context
    this.#sql = context.sql
  }

  async begin(): Promise<string> {
    const id = randomToken(12)
    this.#clear()
    this.#save({ id, pages: 0, digest: '', ended: false, applied: 0, phase: 0, touchedAt: 0 })
    await this.#context.wakeBy(Date.now())
    return id
  }

  get(id: string): Session {
    const session = this.#current()
    if (session?.id === id) return session
    throw notFound('no such restore: it has ended, or another has begun')
  }

  /** Counts a page that has been set aside. `before` is the session that it was checked against. */
  add(before: Session, type: BackupPage['type'], digest: string, marks: Mark[]): void {
    if (this.get(before.id).pages !== before.pages) throw conflict('stage the pages one at a time, in order')
    this.#sql.transaction(() => {
      for (const mark of marks) this.#sql.exec('INSERT OR IGNORE INTO marks VALUES (?, ?)', ...mark)
      this.#sql.exec('INSERT INTO pages VALUES (?, ?)', before.pages, type)
      const lacking = `SELECT 1 FROM marks n WHERE kind = 'needs'
        AND NOT EXISTS (SELECT 1 FROM marks WHERE kind = 'blob' AND name = n.name) LIMIT 1`
      if (type === 'end' && this.#sql.exec(lacking).length > 0)
        throw invalid('the backup is damaged: it lacks a tool list that a node needs')
      this.#save({ ...before, pages: before.pages + 1, digest, ended: type === 'end' })
    })
  }

  advance(session: Session): void {
    this.get(session.id)
    this.#save(session)
  }

  pagesOf(type: BackupPage['type']): number[] {
    return this.#sql
      .exec<{ page: number }>('SELECT page FROM pages WHERE type = ? ORDER BY page', type)
      .map(({ page }) => page)
  }

  /** Those of the objects that the backup does not hold. To SeaweedFS, deleting `a/` is deleting `a`. */
  strangers(id: string, keys: string[]): string[] {
    this.get(id)
    const held = `SELECT 1 FROM marks WHERE kind = 'object' AND name IN (?, ?)`
    return keys.filter((key) => !this.#sql.exec(held, key, key.replace(/\/$/, ''))[0])
  }

  async end(id: string): Promise<void> {
    this.get(id)
    this.#clear()
    await this.#context.wakeBy(Date.now())
  }

  /** Deletes the pages of every restore but a living one. */
  async alarm(): Promise<void> {
    const { objects } = this.#context.gateway.host
    if (Date.now() - (this.#current()?.touchedAt ?? 0) >= KEPT_MS) this.#clear()
    const { folders = [] } = (await objects?.list(STAGED, { delimiter: '/', limit: SWEPT_AT_ONCE })) ?? {}
    const dead = folders.find((folder) => folder !== `${STAGED}${this.#current()?.id}/`)
    if (dead && objects) {
      for (const { key } of (await objects.list(dead, { limit: SWEPT_AT_ONCE })).objects)
        await objects.delete(key)
      await this.#context.wakeBy(Date.now() + 1000)
    } else if (this.#current()) await this.#context.wakeBy(Date.now() + KEPT_MS)
  }

  #current(): Session | undefined {
    const [row] = this.#sql.exec<{ json: string }>('SELECT json FROM session')
    return row && JSON.parse(row.json)
  }

  #save(session: Session): void {
    this.#sql.exec(
      'INSERT OR REPLACE INTO session VALUES (1, ?)',
      JSON.stringify({ ...session, touchedAt: Date.now() }),
    )
  }

  #clear(): void {
    for (const table of ['session', 'pages', 'marks']) this.#sql.exec(`DELETE FROM ${table}`)
  }
}

export const restoreSessions: ServiceDefinition<Sessions> = {
  name: 'restore',
  restore: 'keep',
  migrations: [
    [
      'CREATE TABLE session (one INTEGER PRIMARY KEY, json TEXT NOT NULL)',
      'CREATE TABLE pages (page INTEGER PRIMARY KEY, type TEXT NOT NULL)',
      'CREATE TABLE marks (kind TEXT, name TEXT, PRIMARY KEY (kind, name)) WITHOUT ROWID',
    ],
  ],
  create: (context) => new Sessions(context),
}
