import { secretCommands } from '@tool-bridge/core/commands/secret'
import { pageOf } from '@tool-bridge/core/page'
import type { Gateway } from '../gateway.ts'
import { secretsNamedBy } from '../mount/rules.ts'
import type { Call } from '../pipeline/call.ts'
import { PLUGINS } from '../plugins/records.ts'
import { rotate } from '../secrets/rotate.ts'
import { SECRETS } from '../secrets/stored-secrets.ts'
import { NODES } from '../state/nodes.ts'
import type { Transaction } from '../state/transaction.ts'
import { type Builtin, builtin, OK } from './builtin.ts'

/** Only the gateway can tell: a client does not see the nodes that are hidden from its key. */
const isUsed = (gateway: Gateway, transaction: Transaction, name: string): boolean =>
  transaction.scan(NODES).some((node) => secretsNamedBy(gateway, node).includes(name)) ||
  transaction.scan(PLUGINS).some(({ plugin: { auth } }) => auth.kind === 'bearer' && auth.secretRef === name)

async function deleteIfUnused(call: Call, name: string): Promise<boolean> {
  const { gateway } = call
  const isUnused = await gateway.change(call, (transaction) => {
    if (isUsed(gateway, transaction, name)) return false
    transaction.delete(SECRETS, name)
    return true
  })
  if (isUnused) await gateway.host.secrets?.delete(name, call)
  return isUnused
}

export const secret: Builtin = builtin('secret', 'Upstream credentials, write-only', secretCommands, {
  async set({ name, value }, call) {
    await call.gateway.secrets.set(name, value, call)
    return OK
  },

  list: async ({ opts }, { gateway }) => pageOf(await gateway.secrets.list(), opts, ({ name }) => name),

  rotate: async (_, call) => ({ resealed: await rotate(call) }),

  async delete({ name, ifUnused }, call) {
    if (ifUnused) return (await deleteIfUnused(call, name)) ? OK : { ...OK, kept: true }
    await call.gateway.secrets.delete(name, call)
    return OK
  },
})
