import { LRUCache } from 'lru-cache'
import type { Group } from '../../../search/plan.ts'
import type { Matching, TextIndex } from '../../../search/text-index.ts'
import { pathOfPassage } from './passages.ts'

/** An entry's path, the id of its best passage, and the words of the query that it was found by. */
type Ranked = { path: string; passage: string; words: string }

const KEPT_HITS = 50_000

/** Orders entries for a query. An order is kept for later pages and later askers until the index changes. */
export class Ranking {
  readonly #words: TextIndex<string>
  readonly #kept = new LRUCache<string, { order: Ranked[]; whole: boolean }>({
    max: 100,
    maxSize: KEPT_HITS,
    sizeCalculation: ({ order }) => order.length + 1,
  })

  constructor(words: TextIndex<string>) {
    this.#words = words
  }

  forget(): void {
    if (this.#kept.size > 0) this.#kept.clear()
  }

  /** At least the best `wanted` entries, if there are that many. Those with all the words come first. */
  best(query: string, matching: Matching = 'best', wanted: number): Ranked[] {
    const key = `${matching} ${query}`
    const kept = this.#kept.get(key)
    if (kept && (kept.whole || kept.order.length >= wanted)) return kept.order
    // Whoever turns one page tends to turn more.
    const count = kept ? wanted * 4 : wanted
    const found = new Map<string, Ranked>()
    for (const group of this.#words.groups(query, matching)) {
      this.#collect(found, query, group, count)
      if (found.size >= count) break
    }
    const order = [...found.values()]
    this.#kept.set(key, { order, whole: order.length < count })
    return order
  }

  #collect(found: Map<string, Ranked>, query: string, group: Group, count: number): void {
    // A snippet is found sooner without the words that the passage lacks.
    const words = group.words.map(({ start, end }) => query.slice(start, end)).join(' ')
    // A long entry can fill the results with its passages.
    for (let limit = count; found.size < count; limit *= 4) {
      const passages = this.#words.best(group, limit)
      for (const passage of passages) {
        const path = pathOfPassage(passage)
        if (!found.has(path)) found.set(path, { path, passage, words })
      }
      if (passages.length < limit) return
    }
  }
}
