import type { SecretInfo } from '@tool-bridge/core/commands/secret'
import type { Gateway } from '../gateway.ts'
import type { Call } from '../pipeline/call.ts'
import type { Table } from '../state/records.ts'
import type { Secrets } from './secrets.ts'

export interface SecretRecord extends SecretInfo {
  sealed: string
}

export const SECRETS: Table<SecretRecord> = { name: 'secret' }

export const secretLabel = (name: string): string => `secret/${name}`

/** Secrets in the authority, each sealed under its own name. */
export class StoredSecrets implements Secrets {
  readonly #gateway: Gateway
  readonly #opened = new WeakMap<SecretRecord, string>()

  constructor(gateway: Gateway) {
    this.#gateway = gateway
  }

  async get(name: string): Promise<string | undefined> {
    const { state, cipher } = this.#gateway
    if (!state.get(SECRETS, name)) await state.catchUp()
    const record = state.get(SECRETS, name)
    if (!record) return undefined
    if (!this.#opened.has(record))
      this.#opened.set(record, await cipher.open(secretLabel(name), record.sealed))
    return this.#opened.get(record)
  }

  async set(name: string, value: string, by?: Call): Promise<void> {
    const sealed = await this.#gateway.cipher.seal(secretLabel(name), value)
    const record = { name, sealed, updatedAt: new Date().toISOString() }
    await this.#gateway.change(by, (transaction) => transaction.put(SECRETS, name, record))
  }

  delete(name: string, by?: Call): Promise<void> {
    return this.#gateway.change(by, (transaction) => transaction.delete(SECRETS, name))
  }

  async list(): Promise<SecretInfo[]> {
    await this.#gateway.state.catchUp()
    return this.#gateway.state.all(SECRETS).map(({ name, updatedAt }) => ({ name, updatedAt }))
  }
}
