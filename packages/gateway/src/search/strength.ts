/**
 * BM25 ranks the documents that hold one term by two numbers: how often they hold it, and how short they
 * are. The index keeps both where FTS5 can seek them. A repeated term gets a mark for its level, and rows
 * are numbered by length, so the first rows of each level are the best, and the others need no score.
 */

/** Weighted counts, which are rounded down to one of these. BM25 levels off, so the steps can widen. */
export const LEVELS = [1, 2, 3, 4, 5, 6, 8, 10, 13, 18, 26, 40]

/** The rows of one length. Rows below this were written before rows had a length and marks. */
export const ROWS_PER_LENGTH = 2 ** 32

/** FTS5's own constants. */
const [K1, B] = [1.2, 0.75]

/** No term holds a middle dot. Level 1 needs no mark: every row with the term has reached it. */
export const markOf = (term: string, level: number): string => (level === 1 ? term : `${term}·${level}`)

/** The marks of a document, from the terms and the weight of each field. */
export function marksOf(fields: string[][], weights: number[]): string[] {
  const counts = new Map<string, number>()
  for (const [at, terms] of fields.entries()) {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + (weights[at] as number))
  }
  const marks: string[] = []
  for (const [term, count] of counts) {
    if (count >= 2) marks.push(markOf(term, LEVELS.findLast((level) => level <= count) as number))
  }
  return marks
}

export const firstRowOf = (length: number): number => (length + 1) * ROWS_PER_LENGTH

export const lengthOf = (row: number): number => Math.floor(row / ROWS_PER_LENGTH) - 1

/** Orders rows as BM25 does for one term. */
export const strengthOf = (level: number, row: number, meanLength: number): number =>
  level / (level + K1 * (1 - B + (B * lengthOf(row)) / meanLength))
