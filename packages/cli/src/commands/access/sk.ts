import { invalid } from '@tool-bridge/core/errors'
import { formatScope } from '@tool-bridge/core/scope'
import type { KeyLimits } from '@tool-bridge/core/wire/key'
import { listAll, type Scope } from '@tool-bridge/sdk/client'
import { arg, command, flag, formatTime, required, unlessEmpty } from '../../framework/index.ts'
import { keyFlags, limitsOf } from './key-flags.ts'
import { keyState, showIssuedKey, showKey } from './show-key.ts'

const args = { id: arg.required('The id of the key, from tb sk list') }

export const create = command({
  flags: { ...keyFlags, owner: required(keyFlags.owner) },
  examples: [
    "tb sk create --owner agent:reader --scope 'ctx/docs/**:read' --scope 'tools/search:call' --expires 7d",
  ],
  async run({ flags }, { client, out }) {
    const issued = await client.system.sk.write({
      owner: flags.owner,
      scopes: [...flags.scope, ...flags.deny],
      registerPaths: unlessEmpty(flags.registerPath),
      expiresAt: flags.expires ?? undefined,
      limits: limitsOf(flags),
      needsApproval: unlessEmpty(flags.needsApproval),
      description: flags.description,
    })
    showIssuedKey(issued, out)
    if (flags.scope.length === 0) out.warn('with no --scope, this key may do nothing yet')
  },
})

export const list = command({
  flags: { limit: flag.limit },
  async run({ flags }, { client, out }) {
    out.list(await listAll((opts) => client.system.sk.list({ opts }), flags), {
      id: (key) => key.id,
      owner: (key) => key.owner,
      state: keyState,
      expires: (key) => formatTime(key.expiresAt) ?? 'never',
      scopes: (key) => key.scopes.map(formatScope).join('  '),
    })
  },
})

export const get = command({
  args,
  run: async ({ args }, { client, out }) => showKey(await client.system.sk.get(args), out),
})

/** `--scope` replaces the allows and `--deny` the denies, so that changing one never drops the other. */
function replaceScopes(held: Scope[], allows: Scope[], denies: Scope[]): Scope[] {
  return [
    ...(unlessEmpty(allows) ?? held.filter(({ effect }) => effect !== 'deny')),
    ...(unlessEmpty(denies) ?? held.filter(({ effect }) => effect === 'deny')),
  ]
}

export const update = command({
  args,
  flags: {
    ...keyFlags,
    clear: flag.choices('Remove all of these', [
      'deny',
      'register-path',
      'rate',
      'budget',
      'needs-approval',
      'description',
    ]),
  },
  examples: ["tb sk update <id> --scope 'tools/**:read'", 'tb sk update <id> --expires never --clear deny'],
  async run({ args: { id }, flags }, { client, out }) {
    const cleared = (name: (typeof flags.clear)[number]) => (flags.clear.includes(name) ? null : undefined)
    const dropsDenies = flags.clear.includes('deny')
    const setsScopes = flags.scope.length + flags.deny.length > 0 || dropsDenies
    const setsLimits = limitsOf(flags) || flags.clear.some((name) => name === 'rate' || name === 'budget')
    // These two are changed in part, and must not undo what someone else sets meanwhile.
    const held = setsScopes || setsLimits ? await client.system.sk.get({ id }) : undefined
    let expected: object | undefined
    let scopes: Scope[] | undefined
    if (held && setsScopes) {
      const kept = held.scopes.filter(({ effect }) => !dropsDenies || effect !== 'deny')
      scopes = replaceScopes(kept, flags.scope, flags.deny)
      expected = { scopes: held.scopes }
    }
    let limits: KeyLimits | null | undefined
    if (held && setsLimits) {
      const rate = flags.rate ?? (flags.clear.includes('rate') ? undefined : held.limits?.perMinute)
      const budget = flags.budget ?? (flags.clear.includes('budget') ? undefined : held.limits?.total)
      limits = limitsOf({ rate, budget }) ?? null
      expected = { ...expected, limits: held.limits ?? null }
    }
    const patch = {
      scopes,
      limits,
      needsApproval: unlessEmpty(flags.needsApproval) ?? cleared('needs-approval'),
      owner: flags.owner,
      expiresAt: flags.expires,
      registerPaths: unlessEmpty(flags.registerPath) ?? cleared('register-path'),
      description: flags.description ?? cleared('description'),
    }
    if (Object.values(patch).every((value) => value === undefined)) {
      throw invalid('no change was given', { hint: 'See tb sk update --help.' })
    }
    showKey(await client.system.sk.update({ id, patch, expected }), out)
  },
})

const setDisabled = (disabled: boolean) =>
  command({
    args,
    async run({ args: { id } }, { client, out }) {
      const key = await client.system.sk.update({ id, patch: { disabled } })
      out.done(key, `${disabled ? 'Disabled' : 'Enabled'} ${id} (${key.owner})`)
    },
  })

export const enable = setDisabled(false)
export const disable = setDisabled(true)

export const rm = command({
  args,
  flags: { yes: flag.yes },
  async run({ args, flags }, { client, out, confirm }) {
    await confirm(`Revoke the key ${args.id} for good?`, flags.yes)
    out.done(await client.system.sk.delete(args), `Revoked ${args.id}`)
  },
})
