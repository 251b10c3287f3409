import type { DatabaseSync, StatementSync } from 'node:sqlite'
import type { Sql, SqlValue } from '@tool-bridge/gateway/ports/sql'
import { LRUCache } from 'lru-cache'
import { connect, isLocked } from './connect.ts'
import { escaped, unescapeRow } from './nul.ts'

/** A connection that is collected would give its lock up. */
const open = new Set<DatabaseSync>()

/** The `Sql` port over one file in WAL mode, which this connection alone may use until it closes. */
export class NodeSql implements Sql {
  readonly #connection: DatabaseSync
  readonly #statements = new LRUCache<string, StatementSync>({ max: 200 })
  readonly #keepsNul: boolean
  #definitions = 0

  /** `synchronous` is SQLite's own setting: with `FULL`, a commit returns once it is on disk. */
  constructor(file: string, synchronous: 'FULL' | 'NORMAL' | 'OFF' = 'FULL') {
    this.#connection = connect(file)
    try {
      // The system caches the file too, and can take that memory back. SQLite's own 2 MB would stay.
      this.#connection.exec(`
        PRAGMA locking_mode = EXCLUSIVE;
        PRAGMA journal_mode = WAL;
        PRAGMA cache_size = -512;
        PRAGMA journal_size_limit = 16777216;
        PRAGMA synchronous = ${synchronous};
        BEGIN EXCLUSIVE; COMMIT`)
    } catch (cause) {
      this.#connection.close()
      const problem = isLocked(cause) ? 'another gateway is using it' : (cause as Error).message
      throw new Error(`cannot open ${file}: ${problem}`, { cause })
    }
    this.#keepsNul = this.#connection.prepare('SELECT char(0) nul').get()?.nul === '\0'
    open.add(this.#connection)
  }

  exec<Row = Record<string, SqlValue>>(statement: string, ...parameters: SqlValue[]): Row[] {
    const prepared = this.#statements.get(statement) ?? this.#prepare(statement)
    const rows = prepared.all(...parameters.map((value) => escaped(value, this.#keepsNul)))
    for (const row of rows) unescapeRow(row)
    return rows as Row[]
  }

  transaction<T>(work: () => T): T {
    this.exec('SAVEPOINT work')
    try {
      const result = work()
      this.exec('RELEASE work')
      return result
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back already.
      if (this.#connection.isTransaction) this.#connection.exec('ROLLBACK TO work; RELEASE work')
      throw error
    }
  }

  /** Rises with each row that this connection writes, and each change to the schema. */
  get changes(): number {
    const [row] = this.exec<{ count: number }>('SELECT total_changes() count')
    return (row?.count ?? 0) + this.#definitions
  }

  close(): void {
    if (open.delete(this.#connection)) this.#connection.close()
  }

  #prepare(text: string): StatementSync {
    const statement = this.#connection.prepare(text)
    // SQLite would drop the rest in silence.
    if (text.slice(statement.sourceSQL.length).trim()) throw new Error('exec takes one SQL statement')
    if (/^\s*(CREATE|DROP|ALTER)\b/i.test(text)) {
      this.#definitions++
      // A kept statement would go on giving its old columns.
      this.#statements.clear()
    } else this.#statements.set(text, statement)
    return statement
  }
}
