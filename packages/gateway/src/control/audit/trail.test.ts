import * as fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { memorySql } from '../../../../../scripts/testing/memory-sql.ts'
import { openService } from '../../services/service.ts'
import { batcherOf } from './batcher.ts'
import { chunksOf } from './chunk.ts'
import { auditTrail } from './trail.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const open = (env = {}) =>
  openService(auditTrail, { sql: memorySql(), shard: '', gateway: { settings: { env } }, async wakeBy() {} })
const entry = (at, keyId = 'k') => [at, keyId, 'o', 'p', 200, 1, 't']
const append = (trail, entries) =>
  trail.append({ token: crypto.randomUUID(), chunks: chunksOf(entries), dropped: 0 })

async function all(trail, query) {
  const items = []
  let page
  do {
    page = await trail.list({ limit: 200, ...query, cursor: page?.cursor })
    items.push(...page.items)
  } while (page.cursor)
  return items
}

test('a batch of several chunks gives each record an id of its own', async () => {
  const trail = await open()
  const now = Date.now()
  await append(
    trail,
    Array.from({ length: 1300 }, (_, at) => entry(now + (at >> 2))),
  )
  expect(new Set((await all(trail, {})).map(({ id }) => id)).size).toBe(1300)
})

test('batches that overlap and come late are listed in order of time, each record once', async () => {
  const batch = fc.tuple(
    fc.nat(6000),
    fc.array(fc.tuple(fc.nat(20), fc.constantFrom('a', 'b', null)), { minLength: 1 }),
  )
  const property = fc.asyncProperty(
    fc.array(batch, { maxLength: 40 }),
    fc.integer({ min: 1, max: 9 }),
    async (batches, limit) => {
      const trail = open()
      const sent = batches.map(([start, calls]) =>
        calls.map(([step, keyId]) => entry(start + step * 100, keyId)),
      )
      for (const entries of sent) await append(trail, entries)
      for (const keyId of [undefined, 'a']) {
        const expected = sent.flat().filter((call) => !keyId || call[1] === keyId)
        const listed = await all(trail, { limit, keyId })
        expect(listed.map(({ at }) => Date.parse(at))).toEqual(
          expected.map(([at]) => at).sort((a, b) => b - a),
        )
      }
    },
  )
  await fc.assert(property, { seed: 8, numRuns: 40 })
})

test('retention is bounded, and a flood pushes out only its own class', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const trail = open({ TB_AUDIT_MAX_RECORDS: '100' })
  const event = ['event/1', JSON.stringify([entry(Date.now(), 'admin')])]
  await trail.take([event, event])
  await append(trail, [entry(Date.now())])
  for (let at = 0; at < 500; at++) await append(trail, [entry(Date.now(), null)])
  const kept = Map.groupBy(await all(trail), ({ keyId }) => keyId)
  expect([kept.get('admin').length, kept.get('k').length, kept.get(null).length <= 21]).toEqual([1, 1, true])
  vi.setSystemTime(Date.now() + 31 * 86_400_000)
  await trail.alarm()
  expect(await all(trail)).toEqual([])
})

test('a batch is stored within 2 s and once, and what cannot be stored is counted', async () => {
  vi.useFakeTimers()
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const trail = open()
  let fault = 'reply lost'
  const flaky = {
    async append(...args) {
      if (fault !== 'down') await trail.append(...args)
      if (fault === 'down' || (fault && !args[1])) throw new Error(fault)
    },
  }
  const batcher = batcherOf({ host: { waitUntil() {}, service: () => flaky } })
  const after = async (ms, calls) => {
    for (let at = 0; at < calls; at++) batcher.add(entry(Date.now()))
    await vi.advanceTimersByTimeAsync(ms)
    const { items, dropped } = await trail.list({ limit: 200 })
    return [items.length, dropped]
  }
  expect(await after(1900, 3)).toEqual([3, 0])
  fault = 'down'
  expect(await after(20_000, 5)).toEqual([3, 0])
  fault = ''
  expect(await after(1900, 1)).toEqual([4, 5])
})
