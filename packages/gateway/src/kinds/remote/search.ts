import { isTbError } from '@tool-bridge/core/errors'
import { LIMITS, MiB } from '@tool-bridge/core/limits'
import { fold, isWithin, relativeTo, segmentsOf } from '@tool-bridge/core/path'
import { relevanceOf, type SearchHit } from '@tool-bridge/core/search/wire'
import { NOTES } from '../../discovery/notes/table.ts'
import { mergeHits } from '../../discovery/search/merge.ts'
import type { Found, HitSource, Wanted } from '../../discovery/search/source.ts'
import { mayShow } from '../../pipeline/beyond.ts'
import type { Call } from '../../pipeline/call.ts'
import { mayInvoke } from '../../pipeline/visibility.ts'
import { actionFor } from './action.ts'
import { believe, type PeerHit, searchAnswer } from './answers.ts'
import { peerOf } from './kind.ts'
import { remoteMounts } from './mounts.ts'
import type { Peer } from './peer.ts'
import { deadlineOf, LOOP } from './via.ts'

const SEARCH_MS = 3000
/** Many peers answer at once, into one isolate's memory. */
const SEARCH_BYTES = 4 * MiB
/** The local scopes may leave few of a peer's hits, so it is asked for more pages. */
const MAX_PAGES = 5

/** A hit under its local path, if it is what was asked for and the caller may invoke it there. */
function localHit(call: Call, peer: Peer, wanted: Wanted, hit: PeerHit): SearchHit | undefined {
  const { tool, relevance } = hit
  const path = peer.toLocal(hit.path)
  if (path === undefined || (wanted.effects?.length && !wanted.effects.some((it) => it === tool.effect)))
    return undefined
  if (!isWithin(`${path}/${fold(tool.name)}`, wanted.pathPrefix ?? '')) return undefined
  const [top] = segmentsOf(relativeTo(path, peer.mount.path))
  const shadowed = top !== undefined && call.gateway.tree.root.get(peer.mount.path)?.child(top)
  const action = actionFor(hit.path, hit.scope)
  if (shadowed || !mayInvoke(call, call.caller.access.at(path), { name: tool.name, action })) return undefined
  const total = relevance.totalTermCount
  return {
    ...hit,
    path,
    scope: action,
    note: call.gateway.state.get(NOTES, `${path}/${fold(tool.name)}`)?.text ?? hit.note,
    relevance: relevanceOf(Math.min(relevance.matchedTermCount, total), total),
  }
}

async function searchPeer(call: Call, peer: Peer, wanted: Wanted): Promise<Found> {
  const { query, detail, effects, matching, pathPrefix = '' } = wanted
  const within = isWithin(pathPrefix, peer.mount.path) ? peer.toPeer(pathPrefix) : peer.base
  const until = Date.now() + deadlineOf(call, SEARCH_MS)
  const items: SearchHit[] = []
  let partial = false
  let cursor: string | undefined
  try {
    for (let page = 0; page < MAX_PAGES && Date.now() < until; page++) {
      const limit = page === 0 ? Math.min(wanted.limit, LIMITS.pageMax) : LIMITS.pageMax
      const opts = { detail, effects, matching, pathPrefix: within || undefined, limit, cursor }
      const { value } = await peer.ask(call, {
        url: '/~search',
        body: { query, opts },
        effect: 'read',
        maxBytes: SEARCH_BYTES,
        timeoutMs: until - Date.now(),
      })
      const answer = believe(searchAnswer, value)
      for (const hit of answer.items.slice(0, limit)) {
        const local = localHit(call, peer, wanted, hit)
        if (local) items.push(local)
      }
      partial ||= answer.partial === true
      cursor = answer.cursor
      if (!cursor || items.length >= wanted.limit) return { items, partial }
    }
  } catch (error) {
    if (!isTbError(error)) throw error
    // What lies behind a loop is searched by the gateway that it leads back to.
    if (error.reason === LOOP) return { items }
  }
  return { items, partial: true }
}

export const searchPeers: HitSource = (call, wanted) => {
  const { pathPrefix = '' } = wanted
  const mounts = remoteMounts(call.gateway).filter(
    ({ path }) =>
      (isWithin(path, pathPrefix) || isWithin(pathPrefix, path)) && mayShow(call.caller.access.at(path)),
  )
  if (mounts.length === 0) return undefined
  return Promise.all(mounts.map((mount) => searchPeer(call, peerOf(call.gateway, mount), wanted))).then(
    (all) => ({
      items: mergeHits(all.map(({ items }) => items)),
      partial: all.some(({ partial }) => partial),
    }),
  )
}
