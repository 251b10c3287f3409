import { keywordsOf, termsOf, type Word } from '@tool-bridge/core/search/words'
import type { Sql } from '../ports/sql.ts'
import { FEW, type Group, groupsOf } from './plan.ts'
import { firstRowOf, LEVELS, lengthOf, markOf, marksOf, ROWS_PER_LENGTH, strengthOf } from './strength.ts'

/** `all` wants every keyword; `best` goes on to the documents that have any. */
export type Matching = 'best' | 'all'

/** Terms hold only letters and digits, so quoting them leaves nothing for FTS5 to read as syntax. */
const quoted = (term: string): string => `"${term}"`

function expressionOf({ term, parts }: Word): string {
  return parts.length > 0 ? `(${quoted(term)} OR (${parts.map(quoted).join(' AND ')}))` : quoted(term)
}

/**
 * Ranked full-text search over documents with string ids. It keeps terms and not the text. `name` and
 * the fields become SQL identifiers, so they must come from the code.
 */
export class TextIndex<Field extends string> {
  readonly #sql: Sql
  readonly #name: string
  readonly #fields: Field[]
  readonly #weights: number[]

  /** The statements that create an index, for a service's migrations. */
  static schema(name: string, fields: readonly string[]): string[] {
    return [
      `CREATE TABLE ${name}_ids (row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE)`,
      `CREATE VIRTUAL TABLE ${name} USING fts5(${fields.join(', ')}, content='', contentless_delete=1, tokenize='ascii')`,
    ]
  }

  /** The migration that follows `schema`. Documents from before it are `outdated`. */
  static totalsSchema(name: string): string[] {
    return [`CREATE TABLE ${name}_totals (one INTEGER PRIMARY KEY, documents INTEGER, length INTEGER)`]
  }

  /** `weights` lists the fields in the order that `schema` was given. */
  constructor(sql: Sql, name: string, weights: Record<Field, number>) {
    this.#sql = sql
    this.#name = name
    this.#fields = Object.keys(weights) as Field[]
    this.#weights = Object.values(weights)
  }

  /** Adds a document, or replaces it. It may run inside the caller's transaction, and starts none. */
  put(id: string, document: Partial<Record<Field, string>>): void {
    const name = this.#name
    const terms = this.#fields.map((field) => termsOf(document[field] ?? ''))
    // Marks are never scored, so any field will do for them.
    const columns = terms.with(-1, [...(terms.at(-1) as string[]), ...marksOf(terms, this.#weights)])
    const first = firstRowOf(columns.reduce((sum, { length }) => sum + length, 0))
    this.delete(id)
    const [{ row }] = this.#sql.exec(
      `INSERT INTO ${name}_ids SELECT coalesce(max(row) + 1, ?), ? FROM ${name}_ids WHERE row >= ? AND row < ? RETURNING row`,
      first,
      id,
      first,
      first + ROWS_PER_LENGTH,
    ) as [{ row: number }]
    this.#sql.exec(
      `INSERT INTO ${name} (rowid, ${this.#fields.join(', ')}) VALUES (?${', ?'.repeat(columns.length)})`,
      row,
      ...columns.map((column) => column.join(' ')),
    )
    this.#count(row, 1)
  }

  delete(id: string): void {
    const name = this.#name
    const [old] = this.#sql.exec<{ row: number }>(`DELETE FROM ${name}_ids WHERE id = ? RETURNING row`, id)
    if (!old) return
    this.#sql.exec(`DELETE FROM ${name} WHERE rowid = CAST(? AS INTEGER)`, old.row)
    if (old.row >= ROWS_PER_LENGTH) this.#count(old.row, -1)
  }

  /** Some of the documents that have no marks. Until each has been put again, every match is scored. */
  outdated(limit: number): string[] {
    return this.#ids(`SELECT id FROM ${this.#name}_ids WHERE row < ${ROWS_PER_LENGTH} LIMIT ?`, limit)
  }

  /** The groups of a query's matches, best first. The query is plain text: it has no operators. */
  groups(query: string, matching: Matching): Iterable<Group> {
    const words = keywordsOf(query)
    if (words.length === 0) return []
    // BM25 gives no weight to a word that half of the documents have. A lone word needs none.
    const many = Math.max(FEW, words.length > 1 ? this.#totals().documents >> 1 : 0)
    const terms = words.map(({ term }) => quoted(term))
    const beyond = this.outdated(1).length > 0 ? [] : this.#rows(terms, 1, many)
    const common = words.filter((_, at) => beyond[at]?.length)
    return groupsOf(words, common, matching === 'all')
  }

  /** The ids of a group's best documents. Of equals, the shorter comes first, and then the older. */
  best(group: Group, limit: number): string[] {
    return group.by === 'score' ? this.#byScore(group, limit) : this.#byStrength(group, limit)
  }

  #byScore({ words, join }: Group, limit: number): string[] {
    const name = this.#name
    // Looking up an id costs more than scoring, so only the winners' are.
    return this.#ids(
      `SELECT id FROM (
         SELECT rowid hit, bm25(${name}, ${this.#weights.join(', ')}) score FROM ${name} WHERE ${name} MATCH ?
         ORDER BY score, hit LIMIT ?
       ) CROSS JOIN ${name}_ids ON row = hit ORDER BY score, hit`,
      words.map(expressionOf).join(` ${join} `),
      limit,
    )
  }

  #byStrength({ words, join }: Group, limit: number): string[] {
    const { documents, length } = this.#totals()
    const marks = (level: number): string[] => words.map(({ term }) => quoted(markOf(term, level)))
    const required = join === 'AND' && words.length > 1 ? marks(1) : []
    const expressions = LEVELS.map((level) => [`(${marks(level).join(' OR ')})`, ...required].join(' AND '))
    const strengths = new Map<number, number>()
    for (const [at, rows] of this.#rows(expressions, limit).entries()) {
      for (const row of rows) strengths.set(row, strengthOf(LEVELS[at] as number, row, length / documents))
    }
    const best = [...strengths].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b).slice(0, limit)
    return this.#ids(
      `SELECT ids.id FROM json_each(?) best CROSS JOIN ${this.#name}_ids ids ON row = value ORDER BY key`,
      JSON.stringify(best.map(([row]) => row)),
    )
  }

  /** The shortest matches of each expression. FTS5 keeps them in this order, so it reads no others. */
  #rows(expressions: string[], limit: number, offset = 0): number[][] {
    const name = this.#name
    const lists = this.#sql.exec<{ list: string }>(
      `SELECT (SELECT json_group_array(rowid) FROM (
         SELECT rowid FROM ${name} WHERE ${name} MATCH asked.value ORDER BY rowid LIMIT ? OFFSET ?
       )) list FROM json_each(?) asked`,
      limit,
      offset,
      JSON.stringify(expressions),
    )
    return lists.map(({ list }) => JSON.parse(list))
  }

  #ids(statement: string, ...parameters: (string | number)[]): string[] {
    return this.#sql.exec<{ id: string }>(statement, ...parameters).map(({ id }) => id)
  }

  #totals(): { documents: number; length: number } {
    const [totals] = this.#sql.exec<{ documents: number; length: number }>(
      `SELECT * FROM ${this.#name}_totals`,
    )
    return totals ?? { documents: 0, length: 0 }
  }

  #count(row: number, change: 1 | -1): void {
    this.#sql.exec(
      `INSERT INTO ${this.#name}_totals VALUES (1, ?, ?) ON CONFLICT DO UPDATE
       SET documents = documents + excluded.documents, length = length + excluded.length`,
      change,
      change * lengthOf(row),
    )
  }
}
