import { notFound, type TbError } from '@tool-bridge/core/errors'
import { nearest } from '@tool-bridge/core/nearest'
import { fold, joinPath, type Path, spelledSegments, urlPath } from '@tool-bridge/core/path'
import { after, type Eventually } from '../eventually.ts'
import type { Command } from '../kinds/command.ts'
import type { Subtree } from '../kinds/subtree.ts'
import { mayShow, spotBeyond, spotsBeyond, subtreeAt, unreached } from './beyond.ts'
import type { Call } from './call.ts'
import {
  glimpse,
  invocableCommands,
  mayHaveInvocable,
  mayInvoke,
  rootSpot,
  type Seen,
  type Spot,
  see,
  seenChildren,
  spotUnder,
} from './visibility.ts'

const SUGGESTION_POOL = 2000

/** A node that the caller sees, or one of its commands. */
export interface Target extends Seen {
  command?: Command
  /** The path of the node or of the command. */
  path: Path
}

/** The node with the longest matching path, and the number of its segments. */
function deepest({ gateway: { tree }, caller }: Call, segments: string[]): [Spot, number] {
  let place = tree.root
  let { access } = caller
  let depth = 0
  for (const segment of segments) {
    const child = place.child(fold(segment))
    if (!child) break
    place = child
    access = access.step(child.name)
    depth++
  }
  return [{ place, node: tree.nodeAt(place), access }, depth]
}

/** A command that the caller may not invoke shows only on a readable node. */
function shownCommand(call: Call, { place, node, access, kind }: Spot, command: Command): Target | undefined {
  if (!access.allows('read') && !mayInvoke(call, access, command) && !isBirthright(command)) return undefined
  return { place, node, access, kind, bare: false, command, path: joinPath(node.path, fold(command.name)) }
}

/** The target of a command's name on a node. */
export function commandOn(call: Call, spot: Spot, name: string): Eventually<Target | undefined> {
  return after(call.gateway.source(spot.node).commands(call), (commands) => {
    const command = commands.find(name)
    return command ? shownCommand(call, spot, command) : lateCommandOn(call, spot, name)
  })
}

/** A name that is not in a node's list may be a sign that the list is old. */
async function lateCommandOn(call: Call, spot: Spot, name: string): Promise<Target | undefined> {
  if (!spot.access.allows('read') && !spot.access.mayAllowCommands) return undefined
  const source = call.gateway.source(spot.node)
  source.missed?.(call)
  const late = (await source.subtree?.find(call, [], true)) && (await source.commands(call)).find(name)
  return late && shownCommand(call, spot, late)
}

/** A key can always ask who it is, even where a deny hides the node from its listings. */
export function isBirthright(command: Command): boolean {
  return command.open === true && command.action === 'read'
}

async function shownNode(call: Call, spot: Spot): Promise<Target | undefined> {
  const seen = await see(call, spot)
  return seen && { ...seen, path: spot.node.path }
}

/** No question is asked about a path that the scopes hide, so no answer or failure can give it away. */
async function locateBeyond(
  call: Call,
  mount: Spot,
  subtree: Subtree,
  rest: string[],
  fresh: boolean,
): Promise<Target | undefined> {
  const accessAt = (segments: string[]) => mount.access.at(segments.map(fold).join('/'))
  const above = rest.slice(0, -1)
  if (mayShow(accessAt(rest))) {
    const found = await subtree.find(call, rest, fresh)
    if (!found?.command) return found && shownNode(call, spotBeyond(call, mount, rest, found.node))
    return shownCommand(call, spotBeyond(call, mount, above, found.node), found.command)
  }
  // It can still be a command that its node's scopes allow.
  const [name] = rest.slice(-1)
  if (name === undefined || !mayHaveInvocable(accessAt(above), mount.node.path)) return undefined
  const parent = await subtree.find(call, above, fresh)
  if (!parent || parent.command) return undefined
  return commandOn(call, spotBeyond(call, mount, above, parent.node), name)
}

/**
 * What some segments name for this caller, without asking the authority again. With `fresh`, a subtree
 * that is kept elsewhere is asked even about a path that it has described before.
 */
export function locate(call: Call, segments: string[], fresh = false): Eventually<Target | undefined> {
  const [spot, depth] = deepest(call, segments)
  const left = segments.length - depth
  const subtree = subtreeAt(call, spot)
  if (subtree && (fresh || left > 0)) return locateBeyond(call, spot, subtree, segments.slice(depth), fresh)
  if (left === 0) return shownNode(call, spot)
  return left === 1 ? commandOn(call, spot, segments[depth] as string) : undefined
}

/** The spots from the root to the node with the longest matching path, wherever that is kept. */
async function trail(call: Call, segments: string[]): Promise<Spot[]> {
  const spots = [rootSpot(call)]
  for (const name of segments.map(fold)) {
    const parent = spots.at(-1) as Spot
    const stored = parent.place.child(name)
    const subtree = stored ? undefined : subtreeAt(call, parent)
    const others = subtree && (await spotsBeyond(call, parent, subtree).catch(unreached))
    const next = stored ? spotUnder(call, parent, stored) : others?.find(({ place }) => place.name === name)
    if (!next) break
    spots.push(next)
  }
  return spots
}

async function namesOn(call: Call, seen: Seen): Promise<string[]> {
  return [
    ...(await invocableCommands(call, seen)).map(({ name }) => name),
    ...(await seenChildren(call, seen, SUGGESTION_POOL)).map(({ place }) => place.name),
  ]
}

/**
 * The error for a path that is missing or hidden. It is built from what the caller can see and
 * nothing else, so the two cannot be told apart.
 */
export async function notFoundAt(call: Call, segments: string[]): Promise<TbError> {
  const spots = await trail(call, segments.slice(0, -1))
  let parent: Seen | undefined
  while (!parent) parent = await glimpse(call, spots.pop() as Spot)
  const { path } = parent.node
  const names = (await namesOn(call, parent).catch(unreached)) ?? []
  const close = nearest(segments[spots.length] ?? '', names).map((name) => urlPath(path, name))
  const guess = close.length > 0 ? `Did you mean ${close.join(' or ')}? ` : ''
  return notFound('no such path, or this key may not see it', {
    hint: `${guess}GET ${urlPath(path, '~help')} lists what is there.`,
  })
}

async function locateLate(call: Call, segments: string[], fresh: boolean): Promise<Target> {
  // Another instance may have mounted it a moment ago.
  await call.gateway.state.catchUp()
  const late = await locate(call, segments, fresh)
  if (late) return late
  throw await notFoundAt(call, segments)
}

/** Finds what a path names for this caller, or throws 404. */
export function resolve(call: Call, rawPath: string, fresh = false): Eventually<Target> {
  const segments = spelledSegments(rawPath)
  return after(locate(call, segments, fresh), (target) => target ?? locateLate(call, segments, fresh))
}
