import { internal } from '@tool-bridge/core/errors'
import { logFault } from '../log.ts'
import type { ServiceContext, ServiceDefinition } from './service.ts'
import { dropTables, type RowPosition, readRows, type TableRows, writeRows } from './tables.ts'

export interface ShardRows {
  /** How many of the service's migrations the rows have been through. */
  version: number
  tables: TableRows[]
}

/** The database of one shard, and the service over it. The `$` methods are for backups. */
export class ShardData {
  readonly #definition: ServiceDefinition
  readonly #context: ServiceContext
  #service: { restored?(): unknown; alarm?(): unknown } | undefined
  #enlisted = false

  constructor(definition: ServiceDefinition, context: ServiceContext) {
    this.#definition = definition
    this.#context = context
  }

  open(): object {
    if (!this.#enlisted) this.#enlist()
    if (this.#service) return this.#service
    this.#migrate()
    this.#service = this.#definition.create(this.#context)
    return this.#service
  }

  $read(from?: RowPosition): ShardRows & { next?: RowPosition } {
    const { derived, migrations } = this.#definition
    if (this.#version() === 0 || derived === true) return { version: 0, tables: [] }
    this.#migrate()
    return {
      version: migrations.length,
      ...readRows(this.#context.sql, ['format', ...(derived ?? [])], from),
    }
  }

  /** Empties a database that has been used. */
  $clear(): void {
    if (this.#version() > 0) this.$write({ version: this.#definition.migrations.length, tables: [] }, true)
  }

  /** The `first` rows start the database afresh in their own format; its next use brings it up to date. */
  $write({ version, tables }: ShardRows, first: boolean): void {
    const { sql } = this.#context
    const merge = this.#definition.restore === 'merge'
    this.#service = undefined
    sql.transaction(() => {
      if (first && !merge) dropTables(sql)
      if (first) this.#migrate(merge ? undefined : version)
      for (const table of tables) writeRows(sql, table, merge)
    })
  }

  async $restored(): Promise<void> {
    if (this.#version() === 0) return
    // A reader may have built it again during the restore, from data that has been replaced since.
    if (this.#definition.derived === true) return this.$clear()
    this.open()
    await this.#service?.restored?.()
    if (this.#service?.alarm) await this.#context.wakeBy(Date.now())
  }

  #version(): number {
    const { sql } = this.#context
    if (sql.exec(`SELECT 1 FROM sqlite_master WHERE name = 'format'`).length === 0) return 0
    return sql.exec<{ version: number | null }>('SELECT max(version) version FROM format')[0]?.version ?? 0
  }

  #migrate(target = this.#definition.migrations.length): void {
    const { sql } = this.#context
    const { name, migrations } = this.#definition
    const version = this.#version()
    if (version > migrations.length) throw internal(`the ${name} data was written by a newer tool-bridge`)
    if (version >= target) return
    sql.transaction(() => {
      sql.exec('CREATE TABLE IF NOT EXISTS format (version INTEGER PRIMARY KEY)')
      for (const statement of migrations.slice(version, target).flat()) sql.exec(statement)
      sql.exec('INSERT INTO format VALUES (?)', target)
    })
  }

  /** Tells the authority of this shard, so that a backup finds it. After a failure the next call tries again. */
  #enlist(): void {
    const { gateway, shard } = this.#context
    this.#enlisted = true
    if (shard === '') return
    gateway.host.authority.addShard(this.#definition.name, shard).catch((error) => {
      this.#enlisted = false
      logFault('shard_enlist_failed', error)
    })
  }
}
