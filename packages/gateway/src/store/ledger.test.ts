import { DatabaseSync } from 'node:sqlite'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { MemoryObjectStore } from '../objects/memory.ts'
import { openService } from '../services/service.ts'
import { ledgerService } from './shards.ts'

const HOUR = 3_600_000

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function open() {
  const db = new DatabaseSync(':memory:')
  const exec = (statement, ...values) => db.prepare(statement).all(...values)
  const sql = { exec, transaction: (work) => work() }
  const objects = new MemoryObjectStore()
  const wakeBy = async (time) => void setTimeout(() => ledger.alarm(), time - Date.now())
  const host = { objects, authority: { async addShard() {} } }
  const ledger = openService(ledgerService, { sql, shard: 'a', gateway: { host }, wakeBy })
  const draft = (id, more?) => ({
    id,
    owner: 'o',
    keyId: 'k',
    contentType: 'a/b',
    writer: 'relay',
    grantExpiresAt: Date.now() + 900_000,
    ...more,
  })
  return {
    ledger,
    objects,
    draft,
    write: (key) => objects.put(key, new Uint8Array(1), { contentType: 'a/b' }),
    keys: async () => (await objects.list('', { limit: 200 })).objects.map(({ key }) => key),
    rows: () =>
      ['objects', 'shares', 'budgets', 'garbage'].flatMap((table) => exec(`SELECT * FROM ${table}`)),
  }
}

it('clears out expired objects and stray bytes, keeps the rest, and then sleeps', async () => {
  const { ledger, draft, write, keys, rows } = open()
  await ledger.create(draft('lasting'))
  const lasting = await write((await ledger.begin('lasting')).key)
  await ledger.commit('lasting', lasting)
  await ledger.share('lasting', 'o', 'share', Date.now() + HOUR)
  await ledger.create(draft('crashed'), undefined, { call: 'c', due: Date.now() + 1000 })
  await write((await ledger.begin('crashed')).key)
  for (let at = 0; at < 100; at++) {
    await ledger.create(draft(`kept${at}`, { writer: 'gateway', ttlSec: 3600 }))
    await ledger.commit(`kept${at}`, await write(`store/kept${at}`))
  }
  await vi.advanceTimersByTimeAsync(HOUR - 1)
  expect(await keys()).toHaveLength(102)
  await vi.advanceTimersByTimeAsync(7 * HOUR)
  expect([await keys(), rows().length, vi.getTimerCount()]).toEqual([[lasting.key], 1, 0])
})

it('lets a relayed transfer that began in time outlast its grant', async () => {
  const { ledger, draft, write } = open()
  await ledger.create(draft('slow'))
  const { key } = await ledger.begin('slow')
  await vi.advanceTimersByTimeAsync(HOUR)
  expect(await ledger.commit('slow', await write(key))).toMatchObject({ key, size: 1 })
})

it('removes what a presigned URL writes after its object was deleted', async () => {
  const { ledger, draft, write, keys } = open()
  await ledger.create(draft('x', { writer: 'client' }))
  await ledger.commit('x', await write('store/x'))
  await ledger.delete('x', 'o')
  await write('store/x')
  await vi.advanceTimersByTimeAsync(7 * HOUR)
  expect(await keys()).toEqual([])
})

it('deletes an object though the bucket is down, and its bytes once it is back', async () => {
  const { ledger, objects, draft, write, keys } = open()
  await ledger.create(draft('x'))
  await ledger.commit('x', await write((await ledger.begin('x')).key))
  vi.spyOn(console, 'error').mockReturnValue()
  vi.spyOn(objects, 'delete').mockRejectedValueOnce(new Error('down'))
  await ledger.delete('x', 'o')
  expect([ledger.get('x'), (await keys()).length]).toEqual([undefined, 1])
  await vi.advanceTimersByTimeAsync(HOUR)
  expect(await keys()).toEqual([])
})

it("spends a device call's budget once for each upload, with no refund", async () => {
  const { ledger, draft } = open()
  const budget = { call: 'c', due: Date.now() + 60_000 }
  for (const name of 'aabcd') await ledger.create(draft(name), name, budget)
  await ledger.abort('a', 'o')
  await expect(ledger.create(draft('e'), 'e', budget)).rejects.toMatchObject({
    status: 429,
    retryable: false,
  })
})
