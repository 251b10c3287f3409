import type { CatalogItem } from '@tool-bridge/core/commands/catalog'
import { conflict, invalid, notFound, unlessHidden } from '@tool-bridge/core/errors'
import { parseNodePath } from '@tool-bridge/core/path'
import { PLUGIN_PROFILES } from '@tool-bridge/core/plugin/contract'
import { type Client, listAll, type Node, type NodeInput } from '@tool-bridge/sdk/client'
import { arg, command, flag, readSecret, required } from '../../framework/index.ts'
import { unmountNode } from '../tools/nodes.ts'
import { mountedAt, mountWithSecrets } from './mount-secrets.ts'

/** Storage and devices have commands of their own. */
const BUILT_IN = new Set(['r2', 'storage', 's3', 'device'])

function providerOf({ kind, config }: Node): string | undefined {
  const provider = config?.provider as string
  return (kind === 'tool' || kind === 'context') && !BUILT_IN.has(provider) ? provider : undefined
}

/** A plugin's export may be a context. */
async function kindOf(client: Client, id: string, name: unknown): Promise<NodeInput['kind'] | undefined> {
  const plugin = await client.system.plugin.get({ id }).catch(unlessHidden)
  const meant = plugin?.exports.filter((it) => name === undefined || it.id === name) ?? []
  if (meant.length === 0) return undefined
  return meant.every(({ profile }) => profile === PLUGIN_PROFILES.context) ? 'context' : 'tool'
}

/** A provider that the catalog lacks may be a plugin, which the gateway then judges. */
function entryOf(client: Client, id: string): Promise<CatalogItem | undefined> {
  return client.system.catalog.get({ id }).catch(unlessHidden)
}

export const add = command({
  args: { path: arg.required('Where to mount it, such as tools/github') },
  flags: {
    provider: required(flag.string('An id from tb integration catalog, or a plugin', 'id')),
    export: flag.string('Which of its exports', 'id'),
    keyStdin: flag.boolean('Read its key from standard input, and store it as a secret'),
    field: flag.pairs("One field of a plugin's credential that has several"),
    authRef: flag.string('Use a secret that is stored already', 'secret'),
    config: flag.pairs('A setting of the service; an empty value removes it'),
    description: flag.string('What the node is for'),
    force: flag.boolean('Replace a node of another provider'),
  },
  examples: [
    'tb integration add tools/github --provider github --key-stdin < token.txt',
    'tb integration add tools/db --provider supabase --config project=abcd --config readOnly=true',
  ],
  async run({ args, flags }, { client, out }) {
    const { provider, keyStdin, field, authRef } = flags
    const path = parseNodePath(args.path)
    if ([keyStdin, field, authRef].filter(Boolean).length > 1)
      throw invalid('give one of --key-stdin, --field and --auth-ref')
    const [entry, former] = await Promise.all([entryOf(client, provider), mountedAt(client, path)])
    const same = former && providerOf(former)?.toLowerCase() === provider.toLowerCase() ? former : undefined
    if (former && !same && !flags.force)
      throw conflict(`${path} holds another ${former.kind} node; --force replaces it`)
    const keptRef = authRef ?? (same?.config?.authRef as string | undefined)
    const details = entry && Object.values(entry.exportDetails)[0]
    if (details?.auth && (field || (details.auth.required && !keyStdin && !keptRef))) {
      const takes = details.auth.kind === 'single' ? 'one key: give it with --key-stdin' : 'no key'
      throw invalid(`${provider} takes ${takes}`, { hint: details.keyHelp })
    }
    const key = keyStdin ? await readSecret(details?.keyHelp ?? 'Key') : field && JSON.stringify(field)
    // Changing a key must not drop a setting such as readOnly.
    const merged = { ...(same?.config?.providerConfig as object), ...flags.config }
    const settings = Object.entries(merged).filter(([, value]) => value !== '')
    const exported = flags.export ?? same?.config?.export
    const kind = (await kindOf(client, provider, exported)) ?? same?.kind ?? 'tool'
    const node = (nameOf: (label: string) => string): NodeInput => ({
      path,
      kind,
      description: flags.description ?? same?.description ?? entry?.description,
      virtualize: same?.virtualize,
      pin: same?.pin,
      config: {
        ...(same?.kind === kind && same.config),
        provider,
        export: exported,
        authRef: key ? nameOf('key') : keptRef,
        providerConfig: settings.length > 0 ? Object.fromEntries(settings) : undefined,
      },
    })
    const mounted = await mountWithSecrets(
      client,
      { path, secrets: new Map(key ? [['key', key]] : []), node },
      former,
    )
    out.done(mounted, `Mounted ${entry?.name ?? provider} at ${path}`)
    if (!out.json) for (const warning of mounted.warnings ?? []) out.warn(warning)
    out.note(`Next: tb ${mounted.failing ? 'integration auth' : 'help'} ${path}`)
  },
})

export const ls = command({
  flags: { limit: flag.limit },
  async run({ flags }, { client, out }) {
    const nodes = await listAll((opts) => client.system.registry.list({ opts }))
    out.list(
      nodes.filter(providerOf).slice(0, flags.limit),
      {
        path: (node) => node.path,
        provider: (node) => providerOf(node) ?? '',
        status: (node) => node.failing ?? 'ready',
      },
      'No services yet. tb integration catalog lists those that you can add.',
    )
  },
})

export const rm = command({
  args: { path: arg.required('The service to unmount') },
  flags: { yes: flag.yes },
  async run({ args: { path }, flags }, context) {
    const node = await mountedAt(context.client, path)
    if (!node || !providerOf(node))
      throw notFound(`no service is mounted at ${path}`, { hint: 'See tb integration ls.' })
    await unmountNode(path, node, flags.yes, context)
  },
})
