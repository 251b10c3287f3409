import { ACTIONS } from '@tool-bridge/core/scope'
import { randomToken, sha256Hex } from '../crypto.ts'
import type { Gateway } from '../gateway.ts'
import { log } from '../log.ts'
import { misconfigured } from '../settings.ts'
import { BOOTSTRAP_KEY_ID, KEYS } from './keys.ts'
import type { Table } from './records.ts'

export interface Instance {
  /** Random, and the same for all readers of one authority. */
  id: string
  /** The hash of the bootstrap secret that was last installed. */
  bootstrapHash: string
  /** Those of the earlier ones. A host may fall back to an old value, and that must not revive it. */
  formerHashes?: string[]
}

export const INSTANCE: Table<Instance> = { name: 'instance' }

const hashesOf = (instance: Instance | undefined): string[] =>
  instance ? [...(instance.formerHashes ?? []), instance.bootstrapHash] : []

/**
 * Installs the admin key once for each value of the bootstrap secret. A revoked key therefore stays
 * revoked across restarts, and setting a new value is the way back in.
 */
export async function bootstrap(gateway: Gateway): Promise<void> {
  const { adminSk } = gateway.settings
  const installed = gateway.state.get(INSTANCE, '')
  if (!adminSk) {
    if (!installed) throw misconfigured('set TB_BOOTSTRAP_ADMIN_SK to the first admin key')
    return
  }
  const hash = await sha256Hex(adminSk)
  if (installed?.formerHashes?.includes(hash))
    log('warn', 'bootstrap_key_replaced', {
      message:
        'TB_BOOTSTRAP_ADMIN_SK has a former value, which stays refused. Use the key that replaced it, or set a new value',
    })
  if (hashesOf(installed).includes(hash)) return
  await gateway.change(undefined, (transaction) => {
    const instance = transaction.get(INSTANCE, '')
    const formerHashes = hashesOf(instance)
    if (formerHashes.includes(hash)) return
    transaction.put(INSTANCE, '', { id: instance?.id ?? randomToken(12), bootstrapHash: hash, formerHashes })
    transaction.put(KEYS, BOOTSTRAP_KEY_ID, {
      hash,
      key: {
        id: BOOTSTRAP_KEY_ID,
        owner: 'user:admin',
        description: 'The bootstrap admin key',
        scopes: [{ pattern: '**', actions: [...ACTIONS] }],
        createdAt: new Date().toISOString(),
      },
    })
  })
}
