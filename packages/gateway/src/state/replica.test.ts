import { afterEach, describe, expect, test, vi } from 'vitest'
import { MemoryStateStore } from '../ports/memory-state-store.ts'
import { callMethod, remote } from '../services/service.ts'
import { Authority } from './authority.ts'
import { Replica } from './replica.ts'

const COUNTS = { name: 'count' }
const FILES = { name: 'file', blobs: (digest) => [digest] }

/** A reader whose line to the authority can be watched, cut or led to another one. */
function reader(authority, leaseMs = 1000) {
  const line = { authority, calls: [] }
  const send = async (method, args) => {
    line.calls.push(method)
    return structuredClone(await callMethod(line.authority, method, args))
  }
  return Object.assign(new Replica({ authority: remote(send), waitUntil() {} }, leaseMs), { line })
}

const put = (replica, id, value) => replica.change((transaction) => transaction.put(COUNTS, id, value))

afterEach(() => vi.useRealTimers())

test('concurrent changes from two readers all count', async () => {
  const authority = new Authority(new MemoryStateStore())
  const readers = [reader(authority), reader(authority)]
  const add = (_, at) =>
    readers[at % 2].change((transaction) =>
      transaction.put(COUNTS, 'n', (transaction.get(COUNTS, 'n') ?? 0) + 1),
    )
  await Promise.all(Array.from({ length: 40 }, add))
  await readers[0].sync()
  expect(readers[0].get(COUNTS, 'n')).toBe(40)
})

test('a change that scanned a table sees a record that arrived meanwhile', async () => {
  const authority = new Authority(new MemoryStateStore())
  const [counter, other] = [reader(authority), reader(authority)]
  counter.line.authority = remote(async (method, args) => {
    if (method === 'commit' && !other.get(COUNTS, 'late')) await put(other, 'late', 1)
    return callMethod(authority, method, args)
  })
  await counter.change((transaction) => transaction.put(COUNTS, 'seen', transaction.scan(COUNTS).length))
  expect(counter.get(COUNTS, 'seen')).toBe(1)
})

describe('the lease', () => {
  test('costs nothing while it is young, and renews in the background', async () => {
    vi.useFakeTimers()
    const replica = reader(new Authority(new MemoryStateStore()))
    await replica.sync()
    await vi.advanceTimersByTimeAsync(400)
    expect([replica.leased, replica.line.calls]).toEqual([true, ['snapshot']])
    await vi.advanceTimersByTimeAsync(200)
    expect([replica.leased, replica.leased, replica.line.calls]).toEqual([
      true,
      true,
      ['snapshot', 'changes'],
    ])
    await vi.advanceTimersByTimeAsync(900)
    expect(replica.leased).toBe(true)
  })

  test('runs out when the authority cannot be reached', async () => {
    vi.useFakeTimers()
    const replica = reader(new Authority(new MemoryStateStore()))
    await replica.sync()
    replica.line.authority = { changes: () => Promise.reject(new Error('cut')) }
    await vi.advanceTimersByTimeAsync(1000)
    expect(replica.leased).toBe(false)
    await expect(replica.catchUp()).rejects.toThrow('cut')
  })

  test('a crowd of misses shares one exchange', async () => {
    vi.useFakeTimers()
    const replica = reader(new Authority(new MemoryStateStore()))
    await replica.sync()
    const crowd = Promise.all(Array.from({ length: 100 }, () => replica.catchUp()))
    await vi.advanceTimersByTimeAsync(100)
    await crowd
    expect(replica.line.calls).toEqual(['snapshot', 'changes'])
  })
})

test('a restored database forces a reload, even at the same revision', async () => {
  const [live, restored] = [new MemoryStateStore(), new MemoryStateStore()]
  const replica = reader(new Authority(live))
  await put(replica, 'kept', 1)
  await restored.batch(await live.list(''))
  await put(replica, 'lost', 2)
  replica.line.authority = new Authority(restored)
  await put(reader(replica.line.authority), 'other', 3)
  await replica.sync()
  expect(replica.ids(COUNTS)).toEqual(['kept', 'other'])
})

test('a reader far behind loads a snapshot, in pages', async () => {
  const authority = new Authority(new MemoryStateStore())
  const [writer, late] = [reader(authority), reader(authority)]
  await late.sync()
  for (let at = 0; at < 1100; at++) await put(writer, `n${at}`, 'x'.repeat(5000))
  await late.sync()
  expect([late.ids(COUNTS).length, late.line.calls.slice(1)]).toEqual([
    1100,
    ['changes', 'snapshot', 'snapshot', 'changes'],
  ])
})

test('on a store with no batch, a crash at any write leaves a change whole or absent', async () => {
  const outcomes = new Set()
  for (let writes = 0; writes < 8; writes++) {
    const disk = new MemoryStateStore()
    let left = Number.POSITIVE_INFINITY
    const write =
      (method) =>
      (...args) =>
        left-- > 0 ? disk[method](...args) : Promise.reject(new Error('crash'))
    const store = {
      get: disk.get.bind(disk),
      list: disk.list.bind(disk),
      put: write('put'),
      delete: write('delete'),
    }
    const before = reader(new Authority(store))
    await before.sync()
    left = writes
    await before
      .change((transaction) => ['a', 'b'].map((id) => transaction.put(COUNTS, id, 1)))
      .catch(() => {})
    left = Number.POSITIVE_INFINITY
    const after = reader(new Authority(store))
    await after.sync()
    outcomes.add(after.ids(COUNTS).join())
  }
  expect([...outcomes]).toEqual(['', 'a,b'])
})

test('a blob lives while a record names it, and is swept some time after', async () => {
  vi.useFakeTimers()
  const authority = new Authority(new MemoryStateStore())
  const replica = reader(authority)
  const text = `x${'𝒳'.repeat(400_000)}`
  await authority.putBlobs([
    ['shared', text],
    ['unused', 'x'],
  ])
  const later = async (change) => {
    await replica.change(change)
    vi.advanceTimersByTime(2 * 3600_000)
    await put(replica, 'tick', Date.now())
    return [(await authority.getBlob('shared')) === text, (await authority.getBlob('unused')) === 'x']
  }
  expect(await later((transaction) => ['a', 'b'].map((id) => transaction.put(FILES, id, 'shared')))).toEqual([
    true,
    false,
  ])
  expect(await later((transaction) => transaction.delete(FILES, 'a'))).toEqual([true, false])
  expect(await later((transaction) => transaction.delete(FILES, 'b'))).toEqual([false, false])
})

test('data from a newer release is refused, not misread', async () => {
  const store = new MemoryStateStore()
  await store.put('head', JSON.stringify({ format: 99, rev: 1, epoch: 'x' }))
  await expect(new Authority(store).snapshot()).rejects.toThrow('format 99')
})
