import { isObject } from '@tool-bridge/core/json'
import type { Call } from '../../pipeline/call.ts'
import { RETIRED_KEYS } from '../../secrets/cipher.ts'
import { INSTANCE } from '../../state/bootstrap.ts'
import { BOOTSTRAP_KEY_ID, KEYS, type KeyRecord, keyIdOf } from '../../state/keys.ts'
import { NODES } from '../../state/nodes.ts'
import type { StoredRecord } from '../../state/protocol.ts'
import type { Table } from '../../state/records.ts'
import type { Transaction } from '../../state/transaction.ts'

/** The records of a backup, under `<table>/<id>`. */
export type Wanted = Map<string, StoredRecord>

const keyRecord = (id: string): string => `${KEYS.name}/${id}`

/** The bootstrap key is the one that this host was given. The source's lives on as an ordinary key. */
function keepBootstrapKey(transaction: Transaction, wanted: Wanted): boolean {
  const stored = wanted.get(keyRecord(BOOTSTRAP_KEY_ID)) as StoredRecord<KeyRecord> | undefined
  if (stored?.value.hash === transaction.get(INSTANCE, '')?.bootstrapHash) return false
  if (stored) {
    const { hash, key } = stored.value
    const id = keyIdOf(hash)
    const description = 'The bootstrap admin key of a restored backup'
    wanted.set(keyRecord(id), { ...stored, value: { hash, key: { ...key, id, description } } })
  }
  return true
}

/** Whether a device is connected is a fact about this gateway, and not about the backup. */
function withPresence(node: unknown, current: unknown): unknown {
  return isObject(node) && 'online' in node
    ? { ...node, online: isObject(current) && current.online === true }
    : node
}

/** Makes the records those of the backup, but for the few that belong to this host or keep its admin in. */
export function replaceRecords(
  { gateway, caller }: Call,
  transaction: Transaction,
  backup: Wanted,
  present: string[],
): void {
  const wanted = new Map(backup)
  const kept = new Set([`${INSTANCE.name}/`, keyRecord(caller.key.id)])
  if (keepBootstrapKey(transaction, wanted)) kept.add(keyRecord(BOOTSTRAP_KEY_ID))
  for (const id of gateway.state.ids(RETIRED_KEYS)) kept.add(`${RETIRED_KEYS.name}/${id}`)
  // The nodes of a program that embeds this gateway come with its code.
  for (const { path, registeredBy } of gateway.state.all(NODES))
    if (registeredBy.startsWith('system:')) kept.add(`${NODES.name}/${path}`)

  for (const key of new Set([...present, ...wanted.keys()])) {
    if (kept.has(key)) continue
    const record = wanted.get(key)
    const slash = key.indexOf('/')
    const table: Table<unknown> = { name: key.slice(0, slash), blobs: () => record?.blobs }
    const id = key.slice(slash + 1)
    const current = transaction.get(table, id)
    const value = table.name === NODES.name ? withPresence(record?.value, current) : record?.value
    if (value === undefined) transaction.delete(table, id)
    else if (JSON.stringify(current) !== JSON.stringify(value)) transaction.put(table, id, value)
  }
  transaction.fenced = transaction.restores = true
}
