import { invalid } from '@tool-bridge/core/errors'
import { ownSecrets } from '@tool-bridge/core/mount-secrets'
import type { Node, NodeInput, NodeKind } from '@tool-bridge/sdk/client'
import { arg, type Command, type Context, command, flag } from '../../framework/index.ts'
import { dropUnused, mountedAt } from '../imports/mount-secrets.ts'

/** Mounts a node and reports it, with what the gateway had to repair or leave out. */
export async function mountNode(input: NodeInput, { client, out }: Context): Promise<void> {
  const node = await client.register(input)
  out.done(node, `Mounted ${node.path} (${node.kind})`)
  if (!out.json) for (const warning of node.warnings ?? []) out.warn(warning)
  out.note(node.failing ?? `Next: tb help ${node.path}`)
}

/** Unmounts a node, with the secrets that were made for it. `node` is absent for a key that cannot read it. */
export async function unmountNode(
  path: string,
  node: Node | undefined,
  yes: boolean,
  { client, out, confirm }: Context,
): Promise<void> {
  const own = ownSecrets(node)
  await confirm(
    `Unmount ${path}${own.length > 0 ? ', and delete the secrets that were stored for it' : ''}?`,
    yes,
  )
  const result = await client.system.registry.delete({ path })
  const dropped = await dropUnused(client, own)
  out.done(result, `Unmounted ${path}`)
  for (const name of own)
    out.note(
      dropped.includes(name)
        ? `Deleted the secret ${name}`
        : `Kept the secret ${name}, which is still in use`,
    )
}

/** The command that unmounts a node of one of `kinds`, and refuses a slip onto any other. */
export function unmountCommand(kinds: readonly NodeKind[]): Command {
  return command({
    args: { path: arg.required('The node to unmount') },
    flags: { yes: flag.yes },
    async run({ args: { path }, flags }, context) {
      const { client } = context
      // A key may be allowed to unmount what it cannot read; the gateway then decides alone.
      const kind = await client.describe(path).then(
        ({ kind }) => kind,
        () => undefined,
      )
      if (kind && !kinds.includes(kind)) {
        throw invalid(`${path} is a ${kind} node, and this command removes only: ${kinds.join(', ')}`, {
          hint: 'tb call system/registry/delete --arg path=<path> removes a node of any kind.',
        })
      }
      const node = await mountedAt(client, path).catch(() => undefined)
      await unmountNode(path, node, flags.yes, context)
    },
  })
}
