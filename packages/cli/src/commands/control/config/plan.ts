import { stableStringify } from '@tool-bridge/core/json'
import { type Path, parentOf } from '@tool-bridge/core/path'
import { compareText } from '@tool-bridge/core/text'
import type { Config, ConfigNode } from '@tool-bridge/core/wire/config-file'
import type { Client } from '@tool-bridge/sdk/client'
import { describeNode, type Live, withAncestors } from './live.ts'
import { fillIn } from './withheld.ts'

export interface Change {
  action: 'create' | 'update' | 'delete'
  type: 'node' | 'note' | 'host'
  name: string
  /** The names of the fields that differ. Values may be secret, and are not shown. */
  fields?: string[]
}

export interface Step extends Change {
  /** The node that it writes. */
  node?: ConfigNode
  run(client: Client): Promise<unknown>
  undo?(client: Client): Promise<unknown>
}

function differences(before: ConfigNode, after: ConfigNode): string[] {
  const of = (a: object = {}, b: object = {}): string[] =>
    Object.keys({ ...a, ...b }).filter(
      (name) => stableStringify(Reflect.get(a, name)) !== stableStringify(Reflect.get(b, name)),
    )
  return of(before, after).flatMap((name) =>
    name === 'config' ? of(before.config, after.config).map((field) => `config.${field}`) : name,
  )
}

const actionOf = (before: unknown, after: unknown): Change['action'] =>
  after === undefined ? 'delete' : before === undefined ? 'create' : 'update'

const bare = (path: Path): ConfigNode => ({ path, kind: 'directory', description: '' })

/** Pinning a node afresh would accept whatever its upstream lists by then, so such a step cannot be undone. */
const unpins = (before: ConfigNode | undefined, after: ConfigNode | undefined): boolean =>
  before?.pin === true && (!after?.pin || after.kind !== before.kind)

/** A node with children cannot be removed, so it gives way to a bare directory. */
function nodeStep(
  path: Path,
  before: ConfigNode | undefined,
  after: ConfigNode | undefined,
  holds: boolean,
): Step {
  const set = (node: ConfigNode | undefined) => (client: Client) =>
    node || holds ? client.system.registry.write(node ?? bare(path)) : client.system.registry.delete({ path })
  const fields = before && after && differences(before, describeNode(after))
  return {
    action: actionOf(before, after),
    type: 'node',
    name: path,
    fields,
    node: after,
    run: set(after),
    undo: unpins(before, after) ? undefined : set(before),
  }
}

function noteStep(path: Path, before: string | undefined, after: string | undefined): Step {
  const set =
    (text: string | undefined) =>
    ({ system: { annotation } }: Client) =>
      text === undefined ? annotation.remove({ path }) : annotation.set({ path, text })
  return { action: actionOf(before, after), type: 'note', name: path, run: set(after), undo: set(before) }
}

function hostStep(host: string, action: 'create' | 'delete'): Step {
  const add = (client: Client) => client.system.federation.add({ host })
  const remove = (client: Client) => client.system.federation.remove({ host })
  const [run, undo] = action === 'create' ? [add, remove] : [remove, add]
  return { action, type: 'host', name: host, run, undo }
}

function writes({ nodes = [], notes = [], federation = [] }: Config, live: Live): Step[] {
  const current = new Map(live.config.nodes.map((node) => [node.path, node]))
  const allowed = new Set([...live.config.federation, ...live.fixedHosts])
  const holders = new Set([...live.paths].map(parentOf))
  const mounts = nodes
    .toSorted((a, b) => compareText(a.path, b.path))
    .filter((node) => !live.implicit.has(node.path) || differences(bare(node.path), node).length > 0)
    .map((node) =>
      nodeStep(
        node.path,
        current.get(node.path),
        fillIn(node, current.get(node.path)),
        holders.has(node.path),
      ),
    )
  return [
    ...[...new Set(federation)].filter((host) => !allowed.has(host)).map((host) => hostStep(host, 'create')),
    ...mounts.filter(({ fields }) => fields?.length !== 0).sort((a, b) => Number(!a.undo) - Number(!b.undo)),
    ...notes
      .filter(({ path, text }) => live.notes.get(path) !== text)
      .map(({ path, text }) => noteStep(path, live.notes.get(path), text)),
  ]
}

function removals({ nodes, notes, federation }: Config, { config, paths, implicit }: Live): Step[] {
  const wanted = new Set(nodes?.map(({ path }) => path))
  const noted = new Set(notes?.map(({ path }) => path))
  const gone = nodes ? config.nodes.filter(({ path }) => !wanted.has(path)) : []
  const leaving = new Set([...gone.map(({ path }) => path), ...implicit])
  const holders = withAncestors([...wanted, ...[...paths].filter((path) => !leaving.has(path))].map(parentOf))
  return [
    ...config.notes
      .filter(({ path }) => notes && !noted.has(path))
      .map(({ path, text }) => noteStep(path, text, undefined)),
    ...gone.toReversed().map((node) => nodeStep(node.path, node, undefined, holders.has(node.path))),
    ...config.federation
      .filter((host) => federation?.includes(host) === false)
      .map((host) => hostStep(host, 'delete')),
  ]
}

/** The steps from the gateway as it is to the file, in an order that works: removals come last. */
export function planOf(wanted: Config, live: Live, prune: boolean): Step[] {
  return [...writes(wanted, live), ...(prune ? removals(wanted, live) : [])]
}
