import { expect, test } from 'vitest'
import { memorySql } from '../../../../../../scripts/testing/memory-sql.ts'
import { EntryIndex } from './entry-index.ts'

test('an index of format 1 answers the same before, while and after it is renewed', () => {
  const sql = memorySql()
  for (const statement of EntryIndex.schema) sql.exec(statement)
  for (let row = 1; row <= 70; row++) {
    const path = `note-${row}.md`
    const entry = { path, metadata: { owner: 'ada' } }
    sql.exec("INSERT INTO entries VALUES (?, '', ?)", path, JSON.stringify(entry))
    sql.exec('INSERT INTO passages VALUES (?, ?)', `${path}\n0`, 'An okapi')
    sql.exec('INSERT INTO words_ids VALUES (?, ?)', row, `${path}\n0`)
    sql.exec("INSERT INTO words (rowid, path, metadata, body) VALUES (?, 'note', 'ada', 'an okapi')", row)
  }
  for (const statement of EntryIndex.totalsSchema) sql.exec(statement)
  const index = new EntryIndex(sql)
  const found = () => {
    const { hits } = index.search('note ada okapi', { limit: 200, offset: 0, matching: 'all' })
    return [hits.length, hits[0].snippet, index.isOutdated]
  }
  for (const isOutdated of [true, true, false]) {
    expect(found()).toEqual([70, 'An okapi', isOutdated])
    index.renew()
  }
})
