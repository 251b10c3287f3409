import type { Path } from '@tool-bridge/core/path'
import type { Eventually } from '../../eventually.ts'
import type { Gateway } from '../../gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import { watchSearchable } from './changes.ts'
import { CommandIndex } from './command-index.ts'
import { type Card, hitOf, type Match } from './indexed.ts'
import { SEARCH_SERVICE } from './service.ts'
import type { Found, Wanted } from './source.ts'

/** On Workers, background work can end with its request and never say so. */
const COPY_PATIENCE_MS = 10_000

interface Copy {
  index: CommandIndex
  nodes: Map<Path, { stamp: string; cards: Card[] }>
  /** It has every change up to this one. */
  version: number
}

/**
 * One instance's way to the index. It searches its own copy while that is current, and otherwise
 * asks the service, which is always right; no search waits for a copy.
 */
export class Searcher {
  readonly #gateway: Gateway
  /** Counts the changes that this instance has seen. */
  #version = 0
  /** The service has seen every change up to this one. */
  #served = -1
  #copy: Copy | undefined
  #copying: { since: number } | undefined

  constructor(gateway: Gateway) {
    this.#gateway = gateway
    watchSearchable(gateway.state, () => this.#version++)
  }

  find(call: Call, wanted: Wanted): Eventually<Found> {
    const copy = this.#copy
    if (copy?.version !== this.#version) return this.#ask(call, wanted)
    const cardOf = ({ path, at }: Match): Card => copy.nodes.get(path)?.cards[at] as Card
    return { items: copy.index.search(call, wanted).map((match) => hitOf(match, cardOf(match))) }
  }

  async #ask({ caller: { key, layers } }: Call, wanted: Wanted): Promise<Found> {
    const version = this.#version
    const service = this.#gateway.host.service(SEARCH_SERVICE)
    const { copyable, ...found } = await service.search({ key, layers }, wanted, this.#served !== version)
    this.#served = version
    if (!copyable) this.#copy = undefined
    else if (
      this.#copy?.version !== this.#version &&
      Date.now() - (this.#copying?.since ?? 0) > COPY_PATIENCE_MS
    )
      this.#gateway.background('index_copy', this.#updateCopy())
    return found
  }

  async #updateCopy(): Promise<void> {
    const version = this.#version
    const copy = this.#copy ?? { index: new CommandIndex(), nodes: new Map(), version: -1 }
    const stamps = new Map([...copy.nodes].map(([path, { stamp }]) => [path, stamp]))
    const turn = { since: Date.now() }
    this.#copying = turn
    const difference = await this.#gateway.host.service(SEARCH_SERVICE).difference(stamps)
    if (this.#copying !== turn) return
    this.#copying = undefined
    if (!difference) return
    for (const path of difference.removed) {
      copy.index.delete(path)
      copy.nodes.delete(path)
    }
    for (const { path, stamp, segments, cards } of difference.changed) {
      copy.index.put(path, segments)
      copy.nodes.set(path, { stamp, cards: cards.map((card) => JSON.parse(card)) })
    }
    this.#copy = { ...copy, version }
  }
}
