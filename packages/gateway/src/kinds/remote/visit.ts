import { isTbError, unavailable } from '@tool-bridge/core/errors'
import type { Path } from '@tool-bridge/core/path'
import type { WireValue } from '../../outbound/wire.ts'
import type { Call } from '../../pipeline/call.ts'
import { perCall } from '../../pipeline/per-call.ts'
import type { Outline } from './outline.ts'
import type { Peer } from './peer.ts'
import type { Sheet } from './sheets.ts'
import { deadlineOf } from './via.ts'

const ANSWER_MS = 8000
/** A peer can make up an endless tree, so one request may spend only this much on looking at it. */
const VISIT_MS = 20_000
const VISIT_REQUESTS = 1000
const QUIET_MS = 15_000

const visits = perCall<Map<Peer, Visit>>()

/** What one request has asked of one peer about its tree. Nothing is asked twice, so its answers agree. */
export class Visit {
  readonly call: Call
  readonly peer: Peer
  readonly sheets = new Map<string, Promise<Sheet | undefined>>()
  readonly outlines = new Map<Path, Outline>()
  /** How many commands' schemas have been wanted. */
  specs = 0
  /** The request has asked for something fresh, so the schemas that it goes on to want must be too. */
  fresh = false
  readonly #until = Date.now() + VISIT_MS
  #requests = 0

  static of(call: Call, peer: Peer): Visit {
    const known = visits.get(call) ?? new Map<Peer, Visit>()
    const visit = known.get(peer) ?? new Visit(call, peer)
    visits.set(call, known.set(peer, visit))
    call.volatile = true
    return visit
  }

  static isUnderWay(call: Call, peer: Peer): boolean {
    return visits.get(call)?.has(peer) ?? false
  }

  private constructor(call: Call, peer: Peer) {
    this.call = call
    this.peer = peer
  }

  /** Gives nothing for a 404. After a peer has kept a request waiting, only `named` paths are asked about for a while. */
  async get(url: string, named: boolean): Promise<WireValue | undefined> {
    const { call, peer } = this
    const startedAt = Date.now()
    if (!named && startedAt < peer.quietUntil) throw unavailable('the peer has not been answering')
    if (++this.#requests > VISIT_REQUESTS || startedAt > this.#until) {
      peer.quietUntil = startedAt + QUIET_MS
      throw unavailable("the peer's tree takes too long to list", { hint: 'Ask for a path further down.' })
    }
    const timeoutMs = deadlineOf(call, Math.min(ANSWER_MS, peer.mount.config.timeoutMs ?? ANSWER_MS))
    try {
      const answer = await peer.ask(call, { url, effect: 'read', timeoutMs })
      if (named) peer.quietUntil = 0
      return answer
    } catch (error) {
      if (isTbError(error) && error.status === 404) return undefined
      if (Date.now() - startedAt >= timeoutMs) peer.quietUntil = Date.now() + QUIET_MS
      throw error
    }
  }
}
