import { LIMITS } from '@tool-bridge/core/limits'
import { type Path, parentOf, urlPath } from '@tool-bridge/core/path'
import { type PeerHelp, soundMembers, treeAnswer } from './answers.ts'
import type { Visit } from './visit.ts'

/** A node's children as the peer's `~tree` gave them. */
export interface Outline {
  children: PeerHelp['children']
  truncated: boolean
}

const level = treeAnswer.pick({ children: true, truncated: true })

function record(visit: Visit, path: Path, answer: unknown): void {
  const { children = [], truncated = false } = level.safeParse(answer).data ?? { truncated: true }
  const own = soundMembers(treeAnswer, children).filter(
    (child) => child.path !== '' && parentOf(child.path) === path,
  )
  visit.outlines.set(visit.peer.toLocal(path) as Path, { children: own, truncated })
  for (const child of own) record(visit, child.path, child)
}

/** Asks for one level more than is wanted, to know which of the last nodes have children that the caller sees. */
export async function survey(visit: Visit, path: Path, levels: number): Promise<boolean> {
  if (levels > 0 && !visit.outlines.has(path)) {
    const asked = visit.peer.toPeer(path)
    const depth = Math.min(levels + 1, LIMITS.treeDepthMax)
    const answer = await visit.get(`${urlPath(asked, '~tree')}?depth=${depth}`, false)
    record(visit, asked, answer?.value)
  }
  const outline = visit.outlines.get(path)
  return outline !== undefined && (!outline.truncated || outline.children.length > 0)
}
