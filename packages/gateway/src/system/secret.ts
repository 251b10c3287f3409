import { secretCommands } from '@tool-bridge/core/commands/secret'
import { pageOf } from '@tool-bridge/core/page'
import type { Gateway } from '../gateway.ts'
import { secretsNamedBy } from '../mount/rules.ts'
import { PLUGINS } from '../plugins/records.ts'
import { rotate } from '../secrets/rotate.ts'
import { NODES } from '../state/nodes.ts'
import { type Builtin, builtin, OK } from './builtin.ts'

/** Only the gateway can tell: a client does not see the nodes that are hidden from its key. */
async function isUsed(gateway: Gateway, name: string): Promise<boolean> {
  const { state } = gateway
  await state.sync()
  return (
    state.all(NODES).some((node) => secretsNamedBy(gateway, node).includes(name)) ||
    state.all(PLUGINS).some(({ plugin: { auth } }) => auth.kind === 'bearer' && auth.secretRef === name)
  )
}

export const secret: Builtin = builtin('secret', 'Upstream credentials, write-only', secretCommands, {
  async set({ name, value }, call) {
    await call.gateway.secrets.set(name, value, call)
    return OK
  },

  list: async ({ opts }, { gateway }) => pageOf(await gateway.secrets.list(), opts, ({ name }) => name),

  rotate: async (_, call) => ({ resealed: await rotate(call) }),

  async delete({ name, ifUnused }, call) {
    if (ifUnused && (await isUsed(call.gateway, name))) return { ...OK, kept: true }
    await call.gateway.secrets.delete(name, call)
    return OK
  },
})
