import { fromWire, isTbError, type WireError } from '@tool-bridge/core/errors'
import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import type { Sql } from '../ports/sql.ts'
import { ShardData } from './shard-data.ts'

/** An object as seen from elsewhere. Arguments and results are structured-cloned, up to 32 MiB. */
export type Remote<T> = {
  [K in keyof T as T[K] extends (...args: never[]) => unknown ? K : never]: T[K] extends (
    ...args: infer Args
  ) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never
}

export interface ServiceContext {
  /** A database of this service and shard alone. */
  sql: Sql
  shard: string
  gateway: Gateway
  /** Has the service's `alarm` method called at this time or sooner. It survives a restart. */
  wakeBy(time: number): Promise<void>
}

/**
 * State that changes too often for the authority: a plain class over its own database. Its memory
 * can be erased between any two calls, and calls interleave at each `await`.
 */
export interface ServiceDefinition<T extends object = object> {
  name: string
  /** The statements of each format version, in order. Only ever append. */
  migrations: string[][]
  /**
   * What a backup leaves out and a restore empties: the whole database, or some tables. Virtual tables
   * always count. After a restore the service's `restored` method, if it has one, can rebuild them.
   */
  derived?: true | string[]
  /** A restore replaces the rows, unless it is to `merge` them under their primary keys, or to `keep` away. */
  restore?: 'merge' | 'keep'
  create(context: ServiceContext): T
}

export const servicesOf = ({ features }: Gateway): ServiceDefinition[] =>
  features.flatMap(({ services = [] }) => services)

export function serviceNamed(gateway: Gateway, name: string): ServiceDefinition {
  const definition = servicesOf(gateway).find((known) => known.name === name)
  if (definition) return definition
  throw new Error(`no feature declares the service "${name}"`)
}

/**
 * The service as its host holds it: its own methods, and those of `ShardData` for backups. The class is
 * made on first use, and made anew once a restore has changed the rows under it.
 */
export function openService<T extends object>(definition: ServiceDefinition<T>, context: ServiceContext): T {
  const data = new ShardData(definition, context)
  return new Proxy({} as T, {
    get(_, name) {
      if (name === 'then') return undefined
      const target = String(name).startsWith('$') ? data : data.open()
      const member = Reflect.get(target, name)
      return typeof member === 'function' ? member.bind(target) : member
    },
  })
}

/** A result or an error as plain data, since RPC drops the fields of a thrown error. */
export type Outcome<T = unknown> = { value: T } | { error: WireError; status: number; retryAfter?: string }

export async function settle<T>(work: () => Eventually<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() }
  } catch (error) {
    if (!isTbError(error)) throw error
    return { error: error.toJSON(), status: error.status, retryAfter: error.retryAfter }
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value
  throw fromWire(outcome.error, outcome)
}

export async function callMethod(target: object, method: string, args: unknown[]): Promise<unknown> {
  return Reflect.apply(Reflect.get(target, method), target, args)
}

/** A `Remote` whose every method call goes to `send`. */
export function remote<T>(send: (method: string, args: unknown[]) => Promise<unknown>): Remote<T> {
  return new Proxy({} as Remote<T>, {
    // Without a `then`, the proxy can be returned from an async function.
    get: (_, method) => (method === 'then' ? undefined : (...args: unknown[]) => send(String(method), args)),
  })
}
