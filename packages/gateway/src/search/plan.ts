import type { Word } from '@tool-bridge/core/search/words'

/** Some of a query's matches, and how to order them. */
export interface Group {
  words: Word[]
  join: 'AND' | 'OR'
  /**
   * `score` is BM25 over all the words, and costs as much as there are matches. `strength` is BM25 of the
   * word that is strongest in each document, and costs as much as is asked for. It matches whole words only.
   */
  by: 'score' | 'strength'
}

/** Scoring this many matches costs about as much as seeking the strongest. */
export const FEW = 400

/**
 * The groups that answer a query, best first. A later group may hold the documents of an earlier one again.
 * The `common` words are in too many documents to score, and have no weight beside the others.
 */
export function* groupsOf(words: Word[], common: Word[], wantsAll: boolean): Generator<Group> {
  const telling = words.filter((word) => !common.includes(word))
  const hasParts = common.some(({ parts }) => parts.length > 0)
  if (telling.length === 0) yield { words, join: 'AND', by: 'strength' }
  if (telling.length > 0 || hasParts) yield { words, join: 'AND', by: 'score' }
  if (wantsAll || words.length === 1) return
  if (telling.length > 0) yield { words: telling, join: 'OR', by: 'score' }
  if (telling.length > 0 && common.length > 1) yield { words: common, join: 'AND', by: 'strength' }
  if (common.length > 0) yield { words: common, join: 'OR', by: 'strength' }
  if (hasParts) yield { words: common, join: 'OR', by: 'score' }
}
