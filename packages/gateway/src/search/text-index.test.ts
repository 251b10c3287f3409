import { termsOf } from '@tool-bridge/core/search/words'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { memorySql } from '../../../../scripts/testing/memory-sql.ts'
import { FEW } from './plan.ts'
import { TextIndex } from './text-index.ts'

function emptyIndex() {
  const sql = memorySql()
  const schema = [...TextIndex.schema('docs', ['title', 'body']), ...TextIndex.totalsSchema('docs')]
  for (const statement of schema) sql.exec(statement)
  const index = new TextIndex(sql, 'docs', { title: 4, body: 1 })
  const ids = (query, { matching = 'best', limit = 10 } = {}) =>
    [...new Set([...index.groups(query, matching)].flatMap((group) => index.best(group, limit)))].slice(
      0,
      limit,
    )
  return { sql, index, ids }
}

function library() {
  const { index, ids } = emptyIndex()
  index.put('ops/deploy', { title: 'Deploying', body: 'Run the pipeline on GitHub' })
  index.put('ops/undo', { title: 'Rollback', body: 'Undo what you deployed' })
  index.put('zh/start', { title: '入门', body: '如何创建一个文档' })
  return { index, ids }
}

test('ranks by weighted fields', () => {
  const { ids } = library()
  expect(ids('how to deploy?')).toEqual(['ops/deploy', 'ops/undo'])
  expect(ids('deploy github', { matching: 'all' })).toEqual(['ops/deploy'])
  expect(ids('创建文档', { matching: 'all' })).toEqual(['zh/start'])
})

test('replaces and deletes documents', () => {
  const { index, ids } = library()
  index.put('ops/undo', { body: 'Revert it' })
  index.delete('ops/deploy')
  expect(ids('deploy')).toEqual([])
  expect(ids('revert')).toEqual(['ops/undo'])
})

test('of equal documents the older comes first', () => {
  const { index, ids } = library()
  for (const id of 'dbeac') index.put(id, { body: 'same' })
  expect(ids('same').join('')).toBe('dbeac')
})

test('search syntax is just text, and so is a mark', async () => {
  const { ids } = library()
  expect(ids('title:"rollback NOT (undo* ^')).toEqual(['ops/undo'])
  expect(ids('deploy·4', { matching: 'all' })).toEqual([])
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (query) => Array.isArray(ids(query))),
    { seed: 5 },
  )
})

describe('words in many documents', async () => {
  const SHARES = {
    always: 100,
    often: 80,
    half: 50,
    tenth: 10,
    网关: 70,
    关网: 20,
    gitHub: 60,
    'git hub': 20,
  }
  const dice = fc.record({
    draws: fc.array(fc.tuple(fc.noBias(fc.nat(99)), fc.integer({ min: 1, max: 6 })), {
      minLength: 8,
      maxLength: 8,
    }),
    filler: fc.nat(60),
  })
  const samples = await fc.sample(dice, { seed: 3, numRuns: FEW * 3 })
  const bodies = samples.map(({ draws, filler }) => {
    const words = Object.entries(SHARES).map(([word, share], at) =>
      draws[at][0] < share ? `${word} `.repeat(draws[at][1]) : '',
    )
    return words.join('') + 'filler '.repeat(filler)
  })
  const terms = bodies.map((body) => new Set(termsOf(body)))
  const { index, ids } = emptyIndex()
  for (const [id, body] of bodies.entries()) index.put(String(id), { body })
  const WHOLE = { limit: bodies.length }

  test.each(['always', 'often', 'half'])(
    '"%s" is not scored, and comes in the order of its scores',
    (word) => {
      const [group] = index.groups(word, 'best')
      expect(group.by).toBe('strength')
      expect(index.best(group, 200)).toEqual(index.best({ ...group, by: 'score' }, 200))
    },
  )

  test('every match comes once, those with all the words first, and in one order at any depth', async () => {
    const has = (id, word) => {
      const [whole, ...parts] = termsOf(word)
      return terms[id].has(whole) || (parts.length > 0 && parts.every((part) => terms[id].has(part)))
    }
    const queries = fc.shuffledSubarray(['always', 'often', 'half', 'tenth', '网关', 'gitHub', 'absent'], {
      minLength: 1,
      maxLength: 3,
    })
    await fc.assert(
      fc.property(queries, fc.integer({ min: 1, max: bodies.length }), (words, limit) => {
        const query = words.join(' ')
        const order = ids(query, WHOLE)
        const all = ids(query, { ...WHOLE, matching: 'all' })
        const stored = Object.keys(bodies)
        expect(order.toSorted()).toEqual(stored.filter((id) => words.some((word) => has(id, word))).sort())
        expect(all.toSorted()).toEqual(stored.filter((id) => words.every((word) => has(id, word))).sort())
        expect(order.slice(0, all.length)).toEqual(all)
        expect(ids(query, { limit })).toEqual(order.slice(0, limit))
      }),
      { seed: 8, numRuns: 25 },
    )
  })

  test('the newest document is first if it is the best, until it changes', () => {
    index.put('new', { title: 'always often 网关 '.repeat(5) })
    expect(['always', 'always often', '网关', 'absent often'].map((query) => ids(query)[0])).toEqual(
      Array(4).fill('new'),
    )
    index.put('new', { body: `always rare ${'filler '.repeat(200)}` })
    expect(ids('always')).not.toContain('new')
    expect(ids('often rare')[0]).toBe('new')
    index.delete('new')
  })
})

test('documents without marks are ranked by score until they are put again', () => {
  const { sql, index, ids } = emptyIndex()
  for (let id = 0; id <= FEW; id++) index.put(String(id), { body: 'common words' })
  sql.exec("INSERT INTO docs_ids VALUES (1, 'old')")
  sql.exec("INSERT INTO docs (rowid, body) VALUES (1, 'common common common')")
  const state = () => [index.outdated(9), [...index.groups('common', 'best')][0].by, ids('common')[0]]
  expect(state()).toEqual([['old'], 'score', 'old'])
  index.put('old', { body: 'common common common' })
  expect(state()).toEqual([[], 'strength', 'old'])
})
