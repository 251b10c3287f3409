import { tooLarge } from '@tool-bridge/core/errors'
import { formatBytes, MiB } from '@tool-bridge/core/limits'
import { mcpToolOf } from '@tool-bridge/core/mcp/tool'
import { modelNames } from '@tool-bridge/core/names'
import { fold, joinPath, type Path, relativeTo, urlPath } from '@tool-bridge/core/path'
import { LRUCache } from 'lru-cache'
import type { Command } from '../../kinds/command.ts'
import { logFault } from '../../log.ts'
import { perGateway } from '../../per-gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import type { Target } from '../../pipeline/resolve.ts'
import { invocableCommands, mayInvoke, walkSeen } from '../../pipeline/visibility.ts'

const MAX_TOOLS = 10_000
const MAX_LENGTH = 16 * MiB
/** Listing again this often lets a node notice that its tool list is due for a refresh. */
const REUSE_MS = 5000

interface Found {
  node: Path
  command: Command
  /** Its node stands for an MCP server. */
  fromMcp: boolean
}

/** A command's URL path. Where a node has taken that path, it is its own node's, and `tool` names it. */
export interface Address {
  path: string
  tool: string
}

/** The commands under a path as some scopes see them, at one version of the records. */
interface Listing {
  /** By a command's name as a tool. */
  paths: Map<string, Address>
  json?: string
  version: number
  until: number
}

const listings = perGateway(() => new LRUCache<string, Listing>({ maxSize: MAX_LENGTH + 2 * MiB }))
const keyOf = (call: Call, target: Target): string =>
  `${call.caller.view} ${urlPath(target.node.path, target.command?.name)}`

function tooMany({ path }: Target, what: string): Error {
  return tooLarge(`${urlPath(path)} holds more than ${what}, too much for one list of tools`, {
    hint: 'Connect to a path further down, or to /~mcp, which serves a tree of any size.',
  })
}

async function commandsUnder(call: Call, target: Target): Promise<Map<string, Found>> {
  const found: Found[] = []
  const only = target.command && (mayInvoke(call, target.access, target.command) ? [target.command] : [])
  for await (const seen of only ? [target] : walkSeen(call, target)) {
    // One mount that cannot tell its commands must not take the others with it.
    const commands =
      only ?? (await invocableCommands(call, seen).catch((error) => logFault('mcp_list_failed', error)))
    if (!commands?.length) continue
    if (found.length + commands.length > MAX_TOOLS) throw tooMany(target, `${MAX_TOOLS} commands`)
    const fromMcp = call.gateway.source(seen.node).relay !== undefined
    for (const command of commands) found.push({ node: seen.node.path, command, fromMcp })
  }
  const base = target.node.path
  const names = modelNames(found.map(({ node, command }) => joinPath(relativeTo(node, base), command.name)))
  return new Map(found.map((entry, at) => [names[at] as string, entry]))
}

async function render(target: Target, commands: Map<string, Found>): Promise<string> {
  const tools: string[] = []
  let length = 0
  for (const [name, { command, fromMcp }] of commands) {
    const spec = await command.spec()
    // A client throws away a result that misses its output schema, and only MCP servers promise to meet theirs.
    const outputSchema = fromMcp || spec.mcp ? spec.outputSchema : undefined
    const tool = JSON.stringify(mcpToolOf({ ...spec, effect: command.effect, outputSchema }, name))
    length += tool.length
    if (length > MAX_LENGTH) throw tooMany(target, `${formatBytes(MAX_LENGTH)} of schemas`)
    tools.push(tool)
  }
  return `[${tools.join()}]`
}

function addressOf({ gateway }: Call, { node, command: { name } }: Found): Address {
  const isTaken = gateway.tree.root.get(node)?.child(fold(name)) !== undefined
  return isTaken ? { path: urlPath(node), tool: name } : { path: urlPath(node, name), tool: '' }
}

async function build(call: Call, target: Target, withJson: boolean): Promise<Listing> {
  const { version } = call.gateway.state
  const commands = await commandsUnder(call, target)
  const paths = new Map(Array.from(commands, ([name, found]) => [name, addressOf(call, found)]))
  const json = withJson ? await render(target, commands) : undefined
  const listing = { paths, json, version, until: Date.now() + REUSE_MS }
  listings(call.gateway).set(keyOf(call, target), listing, {
    size: 256 + 128 * paths.size + (json?.length ?? 0),
  })
  return listing
}

function kept(call: Call, target: Target): Listing | undefined {
  const listing = listings(call.gateway).get(keyOf(call, target))
  return listing?.version === call.gateway.state.version ? listing : undefined
}

/** The commands at and under a path, as the JSON of MCP tools. */
export async function toolsUnder(call: Call, target: Target): Promise<string> {
  const listing = kept(call, target)
  if (listing?.json && Date.now() < listing.until) return listing.json
  return (await build(call, target, true)).json as string
}

/** The address of each tool. It is only a map: the pipeline decides each call afresh. */
export async function pathsUnder(call: Call, target: Target, wanted: string): Promise<Map<string, Address>> {
  const listing = kept(call, target)
  if (listing && (listing.paths.has(wanted) || Date.now() < listing.until)) return listing.paths
  return (await build(call, target, false)).paths
}
