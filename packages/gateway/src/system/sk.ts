import { skCommands } from '@tool-bridge/core/commands/sk'
import { notFound } from '@tool-bridge/core/errors'
import { pageOf } from '@tool-bridge/core/page'
import { usageOf } from '../control/budgets/step.ts'
import { checkDelegatedPatch, requireIssuedKey } from '../control/delegation/delegate.ts'
import { revokeKey } from '../control/delegation/family.ts'
import { KEYS, type KeyRecord, lineageOf, mintKey } from '../state/keys.ts'
import { type Builtin, builtin, OK } from './builtin.ts'
import { checkExpected, patched } from './patch.ts'
import { preview } from './preview.ts'

function found(record: KeyRecord | undefined): KeyRecord {
  if (record) return record
  throw notFound('no such key', { hint: 'POST /system/sk/list shows the ids.' })
}

export const sk: Builtin = builtin('sk', 'Keys and their scopes', skCommands, {
  async list({ opts }, { gateway: { state } }) {
    await state.catchUp()
    const { items, cursor } = pageOf(state.ids(KEYS), opts, (id) => id)
    return { items: items.map((id) => found(state.get(KEYS, id)).key), cursor }
  },

  async get({ id }, { gateway: { state } }) {
    await state.catchUp()
    return found(state.get(KEYS, id)).key
  },

  async usage({ id }, { gateway }) {
    await gateway.state.catchUp()
    const lineage = lineageOf(gateway.state, found(gateway.state.get(KEYS, id))) ?? []
    return usageOf(
      gateway,
      lineage.map(({ key }) => key),
    )
  },

  preview,

  async write(fields, call) {
    requireIssuedKey(call, 'issue keys')
    const { secret, key, hash } = await mintKey(fields)
    await call.gateway.change(call, (transaction) => transaction.put(KEYS, key.id, { key, hash }))
    return { key, secret }
  },

  update: ({ id, patch, expected }, call) =>
    call.gateway.change(call, (transaction) => {
      requireIssuedKey(call, 'change keys')
      const record = found(transaction.get(KEYS, id))
      checkExpected('this key', record.key, expected)
      const key = patched(record.key, patch)
      if (key.parentId) checkDelegatedPatch(record.key, key)
      transaction.put(KEYS, id, { ...record, key })
      transaction.fenced = Object.keys(patch).some((field) => field !== 'description')
      return key
    }),

  delete: ({ id }, call) =>
    call.gateway.change(call, (transaction) => {
      revokeKey(transaction, found(transaction.get(KEYS, id)))
      return OK
    }),
})
