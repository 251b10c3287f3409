import { LIMITS } from '@tool-bridge/core/limits'
import { fold, joinPath, type Path, parentOf, segmentsOf, urlPath } from '@tool-bridge/core/path'
import { mayShow } from '../../pipeline/beyond.ts'
import type { Call } from '../../pipeline/call.ts'
import type { NodeRecord } from '../../state/nodes.ts'
import { idBeyond } from '../../state/tree.ts'
import { Commands, NO_COMMANDS } from '../command.ts'
import type { Source } from '../kind.ts'
import type { Subtree } from '../subtree.ts'
import type { PeerNode } from './answers.ts'
import { RemoteCommand, WithheldCommand } from './command.ts'
import { survey } from './outline.ts'
import type { Peer } from './peer.ts'
import { sheetAt } from './sheets.ts'
import { Visit } from './visit.ts'

/** What the record of one of the peer's nodes stands for. */
export const distant = new WeakMap<object, { peer: Peer; about: PeerNode }>()

/** A record lasts as long as what the peer said, so that calls reuse its source. */
const records = new WeakMap<PeerNode, NodeRecord>()

function recordAt(peer: Peer, path: Path, about: PeerNode): NodeRecord {
  const { mount } = peer
  if (path === mount.path) return mount
  const known = records.get(about)
  if (known?.path === path && distant.get(known)?.peer === peer) return known
  const id = idBeyond(mount, path)
  const record = { ...mount, id, path, description: about.description, failing: undefined }
  distant.set(record, { peer, about })
  records.set(about, record)
  return record
}

async function find(
  visit: Visit,
  from: Path,
  segments: string[],
  fresh: boolean,
): ReturnType<Subtree['find']> {
  const { peer } = visit
  const spelled = [from, ...segments.slice(0, -1).map(fold), ...segments.slice(-1)].join('/')
  const path = fold(spelled)
  const wish = { urgency: fresh ? 'fresh' : 'named' } as const
  const sheet = await sheetAt(visit, spelled, wish)
  if (!sheet) return undefined
  if (!sheet.ofCommand) {
    if (spelled !== path) await sheetAt(visit, path, wish)
    return { node: recordAt(peer, path, sheet.node) }
  }
  const [name] = segments.slice(-1)
  if (name === undefined) return undefined
  const listed = { visit, node: parentOf(path), sheet }
  const given = sheet.cmds.find((cmd) => cmd.name === name) ?? sheet.cmds[0]
  const command = given ? new RemoteCommand(listed, given) : new WithheldCommand(listed, name)
  return { node: recordAt(peer, listed.node, sheet.node), command }
}

async function childrenOf(visit: Visit, path: Path): Promise<NodeRecord[]> {
  if (segmentsOf(path).length >= LIMITS.pathSegments) return []
  const outline = visit.outlines.get(path)
  const children = outline && !outline.truncated ? outline.children : (await sheetAt(visit, path))?.children
  const byName = new Map(children?.map((child) => [segmentsOf(child.path).at(-1) as string, child]))
  return Array.from(byName, ([name, child]) => recordAt(visit.peer, joinPath(path, name), child))
}

async function commandsOf(visit: Visit, node: Path): Promise<Commands> {
  const sheet = await sheetAt(visit, node)
  if (!sheet || sheet.ofCommand) return NO_COMMANDS
  const commands = sheet.cmds.map((given) => new RemoteCommand({ visit, node, sheet }, given))
  return new Commands(
    commands,
    sheet.cmds.some(({ inputSchema }) => !inputSchema),
  )
}

/** The mount itself, or with `about` one of the peer's nodes under it. */
export function remoteSource(peer: Peer, path: Path, about?: PeerNode): Source {
  const visit = (call: Call): Visit => Visit.of(call, peer)
  return {
    // The search index asks with no scopes, and gets nothing: the peer keeps its own.
    commands: (call) => (mayShow(call.caller.access.at(path)) ? commandsOf(visit(call), path) : NO_COMMANDS),
    async refresh(call) {
      await visit(call).get(`${urlPath(peer.toPeer(path), '~help')}?refresh=1`, true)
      visit(call).sheets.clear()
    },
    presence: about?.presence && (() => about.presence),
    subtree: {
      kind: about?.kind ?? 'remote',
      find: (call, segments, fresh) => find(visit(call), path, segments, fresh),
      children: (call) => childrenOf(visit(call), path),
      survey: async (call, levels) =>
        levels === 0 && !about && !Visit.isUnderWay(call, peer) ? false : survey(visit(call), path, levels),
    },
  }
}
