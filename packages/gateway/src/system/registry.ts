import { registryCommands } from '@tool-bridge/core/commands/registry'
import { conflict, notFound } from '@tool-bridge/core/errors'
import { type JsonObject, stableStringify } from '@tool-bridge/core/json'
import { decodeCursor, firstIndex, pageLimit, takePage } from '@tool-bridge/core/page'
import { isWithin, joinPath, type Path, segmentsOf } from '@tool-bridge/core/path'
import { publish } from '@tool-bridge/core/virtualize'
import type { Node } from '@tool-bridge/core/wire/node'
import type { Command } from '../kinds/command.ts'
import { draftNode, type MountInput } from '../mount/draft.ts'
import { type MountOptions, mount, unmount } from '../mount/mount.ts'
import { presentNode } from '../mount/present.ts'
import { writableNode } from '../mount/rules.ts'
import type { Call } from '../pipeline/call.ts'
import { stepped } from '../pipeline/invoke.ts'
import type { Result } from '../pipeline/result.ts'
import { rootSpot, type Spot, spotUnder } from '../pipeline/visibility.ts'
import { NODES, type NodeRecord, offeredTools } from '../state/nodes.ts'
import type { Place } from '../state/tree.ts'
import { type Builtin, builtin, OK } from './builtin.ts'
import { checkExpected, patched } from './patch.ts'

/** The readable nodes within `prefix`, parents first, that come after the path with segments `after`. */
function* readable(call: Call, spot: Spot, prefix: Path, after: string[] | undefined): Generator<NodeRecord> {
  const { place, node, access } = spot
  if (!access.mayAllow('read') || !(isWithin(place.path, prefix) || isWithin(prefix, place.path))) return
  if (!after && place.parent && isWithin(place.path, prefix) && access.allows('read')) yield node
  const [next = '', ...rest] = after ?? []
  const children = place.children()
  for (const child of children.slice(firstIndex(children, ({ name }) => name >= next))) {
    yield* readable(call, spotUnder(call, spot, child), prefix, child.name === next ? rest : undefined)
  }
}

function existing({ gateway }: Call, path: Path, visible = true): NodeRecord {
  const node = visible && gateway.tree.get(path)
  if (node) return node
  throw notFound('no such node')
}

function settingsOf(node: NodeRecord): string {
  const { kind, description, config, virtualize, pin } = node
  return stableStringify([kind, description, config, virtualize, pin, offeredTools(node)?.source])
}

async function register(call: Call, input: MountInput, options?: MountOptions): Promise<Node> {
  const [node] = await mount(call, [input], options)
  return presentNode(call.gateway, node as NodeRecord, true)
}

/** `~register` needs no scope on `system/registry`, but is that node's `write` to budgets, approvals and retries. */
export async function registerAsCommand(call: Call, input: MountInput, args: JsonObject): Promise<unknown> {
  const { tree } = call.gateway
  const place = tree.root.get(registry.path) as Place
  const command = registry.commands.find('write') as Command
  const spot = { place, node: tree.nodeAt(place), access: call.caller.access.at(place.path) }
  const target = { ...spot, bare: false, command, path: joinPath(place.path, command.name) }
  const run = async (): Promise<Result> => ({ value: await register(call, input) })
  return (await stepped({ call, target, command, args }, run)).value
}

export const registry: Builtin = builtin('registry', 'Mount, change and unmount nodes', registryCommands, {
  async list({ prefix = '', opts }, call) {
    await call.gateway.state.catchUp()
    const after = decodeCursor(opts?.cursor)
    const nodes = readable(call, rootSpot(call), prefix, after === undefined ? undefined : segmentsOf(after))
    const { items, cursor } = takePage(nodes, pageLimit(opts), ({ path }) => path)
    return { items: await Promise.all(items.map((node) => presentNode(call.gateway, node, true))), cursor }
  },

  async get({ path }, call) {
    await call.gateway.state.catchUp()
    return presentNode(call.gateway, existing(call, path, call.caller.access.at(path).allows('read')))
  },

  write: (input, call) => register(call, input),

  async probe(input, call) {
    await call.gateway.state.sync()
    const { node, tools, previous } = await draftNode(call, input)
    const commands = publish(tools?.index ?? [], node.virtualize).map(({ name, description, tool }) => ({
      name,
      description: description ?? tool.summary,
      effect: tool.effect,
    }))
    return {
      commands,
      warnings: node.warnings ?? [],
      unchanged: !!previous && settingsOf(previous) === settingsOf(node),
    }
  },

  async update({ path, patch, expected }, call) {
    const stored = await writableNode(call, path)
    const { kind, description, config, virtualize, pin } = await presentNode(
      call.gateway,
      existing(call, path),
    )
    const base: MountInput = { path, kind, description, config, virtualize, pin }
    checkExpected(path, base, expected)
    return register(call, patched(base, patch), {
      also(transaction) {
        if (transaction.edits(NODES)[0]?.before?.updatedAt !== stored?.updatedAt)
          throw conflict(`${path} changed meanwhile; try again`)
      },
    })
  },

  async delete({ path }, call) {
    await unmount(call, path)
    return OK
  },
})
