import { isTbError } from '@tool-bridge/core/errors'
import { isObject } from '@tool-bridge/core/json'
import { isWithin, type Path, parentOf } from '@tool-bridge/core/path'
import { compareText } from '@tool-bridge/core/text'
import type { Config, ConfigNode } from '@tool-bridge/core/wire/config-file'
import { type Client, listAll, type Node } from '@tool-bridge/sdk/client'
import { inParallel } from '../../../framework/parallel.ts'

/** A gateway as it is now. */
export interface Live {
  /** What a file can describe. The gateway's own nodes and those of devices are not part of it. */
  config: Required<Config>
  /** The path of every node, whoever made it. */
  paths: Set<Path>
  /** Nodes that exist only to hold others. */
  implicit: Set<Path>
  /** Every note, those on a device's nodes too. */
  notes: Map<Path, string>
  /** Hosts that the environment allows. */
  fixedHosts: string[]
}

/** Settings are put in order. Tools and schemas are deeper, and keep the order that help shows them in. */
function sorted<T>(value: T, levels: number): T {
  if (!isObject(value) || levels === 0) return value
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b))
  return Object.fromEntries(entries.map(([name, member]) => [name, sorted(member, levels - 1)])) as T
}

/** The fields that a file holds, in one form. */
export function describeNode({
  path,
  kind,
  description,
  config = {},
  virtualize,
  pin,
}: ConfigNode): ConfigNode {
  const { kind: _, ...settings } = config
  return {
    path,
    kind,
    description,
    config: Object.keys(settings).length > 0 ? sorted(settings, 2) : undefined,
    virtualize: sorted(virtualize, 2),
    pin: pin || undefined,
  }
}

/** A note outlives its command, but cannot be set where there is none. One on a peer that is down is kept. */
const hasHelp = (client: Client, path: Path): Promise<boolean> =>
  client.helpPage(path).then(
    () => true,
    (error) => !isTbError(error) || error.status !== 404,
  )

export async function readLive(client: Client): Promise<Live> {
  const { registry, annotation } = client.system
  const [nodes, notes, { items: hosts }] = await Promise.all([
    listAll((opts) => registry.list({ opts })),
    listAll((opts) => annotation.list({ opts })),
    client.system.federation.list(),
  ])
  const parents = new Set(nodes.map(({ path }) => parentOf(path)))
  const devices = nodes.filter(({ deviceId }) => deviceId !== undefined)
  const ofDevice = (path: Path): boolean => devices.some((device) => isWithin(path, device.path))
  const isImplicit = ({ kind, description, path }: Node): boolean =>
    kind === 'directory' && description === '' && parents.has(path)
  const own = nodes.filter(
    (node) => !node.registeredBy.startsWith('system:') && !ofDevice(node.path) && !isImplicit(node),
  )
  // A listing leaves out the tools that came from a document.
  const full = await inParallel(own, async (node) =>
    node.config?.imported ? registry.get({ path: node.path }) : node,
  )
  const isDescribed = placeTest(own)
  const paths = new Set(nodes.map(({ path }) => path))
  const described = notes.filter(({ path }) => isDescribed(path) && !ofDevice(path))
  const placed = await inParallel(described, async ({ path }) => paths.has(path) || hasHelp(client, path))
  return {
    config: {
      format: 1,
      nodes: full.map(describeNode).sort((a, b) => compareText(a.path, b.path)),
      notes: described.filter((_, at) => placed[at]).map(({ path, text }) => ({ path, text })),
      federation: hosts.flatMap(({ host, source }) => (source === 'store' ? host : [])).sort(),
    },
    paths,
    implicit: new Set(nodes.filter(isImplicit).map(({ path }) => path)),
    notes: new Map(notes.map(({ path, text }) => [path, text])),
    fixedHosts: hosts.flatMap(({ host, source }) => (source === 'env' ? host : [])),
  }
}

/** Some paths with all their ancestors, the root included. */
export function withAncestors(paths: Iterable<Path>): Set<Path> {
  const all = new Set(['', ...paths])
  for (const path of all) all.add(parentOf(path))
  return all
}

/** Whether a path is the gateway's own, or one of these nodes, on the way to one, or within a mount. */
function placeTest(nodes: ConfigNode[]): (path: Path) => boolean {
  const places = withAncestors(nodes.map(({ path }) => path))
  const mounts = new Set(nodes.filter(({ config }) => config).map(({ path }) => path))
  return (path) =>
    places.has(path) ||
    [...withAncestors([path])].some((above) => mounts.has(above)) ||
    isWithin(path, 'system')
}
