import type { Eventually } from '@tool-bridge/gateway/eventually'
import type { Gateway } from '@tool-bridge/gateway/gateway'
import { logFault } from '@tool-bridge/gateway/log'
import type { StateStore } from '@tool-bridge/gateway/ports/state-store'
import {
  callMethod,
  openService,
  type Remote,
  remote,
  type ServiceDefinition,
  serviceNamed,
  settle,
  unwrap,
} from '@tool-bridge/gateway/services/service'
import type { Database } from '../sqlite/database.ts'
import { Alarms } from './alarms.ts'

/** Each open shard costs three file descriptors and up to 512 KiB of page cache. */
const MAX_OPEN = 64

/** Opens the database of the shard `<service>/<shard>`. */
export type OpenDatabase = (id: string) => Eventually<Database>

interface Shard {
  opened: Promise<{ service: object; database: Database }>
  calls: number
  /** Its memory may be ahead of its storage, so it is dropped as soon as it is idle. */
  broken?: true
}

/** Services in this process, behaving as they do in a Durable Object: values are copied, and replies wait for the disk. */
export class LocalServices {
  readonly alarms: Alarms
  readonly #gateway: () => Gateway
  readonly #openDatabase: OpenDatabase
  /** The least recently used comes first. */
  readonly #shards = new Map<string, Shard>()
  readonly #closing = new Map<string, Promise<void>>()
  #closed = false

  constructor(gateway: () => Gateway, state: StateStore, openDatabase: OpenDatabase) {
    this.#gateway = gateway
    this.#openDatabase = openDatabase
    this.alarms = new Alarms(state, (id) => this.#call(id, 'alarm', []))
  }

  get<T extends object>({ name }: ServiceDefinition<T>, shard = ''): Remote<T> {
    return remote((method, args) => this.#call(`${name}/${shard}`, method, args))
  }

  async close(): Promise<void> {
    await this.alarms.stop()
    this.#closed = true
    for (const [id, shard] of this.#shards) this.#drop(id, shard)
    await Promise.all(this.#closing.values())
  }

  async #call(id: string, method: string, args: unknown[]): Promise<unknown> {
    if (this.#closed) throw new Error('the gateway is closed')
    const copies = structuredClone(args)
    const shard = this.#shards.get(id) ?? { opened: this.#open(id), calls: 0 }
    this.#shards.delete(id)
    this.#shards.set(id, shard)
    shard.calls++
    const fail = (error: unknown): never => {
      shard.broken = true
      throw error
    }
    try {
      const { service, database } = await shard.opened.catch(fail)
      const outcome = structuredClone(await settle(() => callMethod(service, method, copies)))
      await database.durable()?.catch(fail)
      return unwrap(outcome)
    } finally {
      if (--shard.calls === 0 && shard.broken) this.#drop(id, shard)
      this.#trim()
    }
  }

  async #open(id: string): Shard['opened'] {
    const name = id.slice(0, id.indexOf('/'))
    const gateway = this.#gateway()
    const definition = serviceNamed(gateway, name)
    await this.#closing.get(id)
    const database = await this.#openDatabase(id)
    try {
      const wakeBy = (time: number): Promise<void> => this.alarms.wakeBy(id, time)
      const context = { sql: database.sql, shard: id.slice(name.length + 1), gateway, wakeBy }
      return { service: openService(definition, context), database }
    } catch (error) {
      await database.close()
      throw error
    }
  }

  #trim(): void {
    for (const [id, shard] of this.#shards) {
      if (this.#shards.size <= MAX_OPEN) return
      if (shard.calls === 0) this.#drop(id, shard)
    }
  }

  #drop(id: string, { opened, broken }: Shard): void {
    this.#shards.delete(id)
    const closed = opened
      .then(
        ({ database }) => database.close(),
        () => {},
      )
      .catch((error) => broken ?? logFault('service_close_failed', error))
      .then(() => void (this.#closing.get(id) === closed && this.#closing.delete(id)))
    this.#closing.set(id, closed)
  }
}
