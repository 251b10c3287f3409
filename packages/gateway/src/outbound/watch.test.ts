import { LIMITS } from '@tool-bridge/core/limits'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Cancellation } from '../cancellation.ts'
import { Call } from '../pipeline/call.ts'
import { Watch } from './watch.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('progress starts the time afresh, up to the hard cap', () => {
  const watch = new Watch(undefined, 60_000)
  let elapsed = 0
  for (; !watch.cancelled; elapsed += 50_000) {
    watch.extend()
    vi.advanceTimersByTime(50_000)
  }
  expect(elapsed).toBe(LIMITS.maxUpstreamTimeoutMs)
  expect(watch.signal.aborted).toBe(true)
  expect(watch.explain(new Error(), 'write')).toMatchObject({ reason: 'outcome_unknown', retryable: false })
})

test('nothing is left running once it has ended', () => {
  const departure = new Cancellation()
  const watch = new Watch({ departure, gateway: { host: {} } })
  watch.end()
  watch.extend()
  departure.cancel()
  expect([watch.cancelled, vi.getTimerCount()]).toEqual([false, 0])
})

const scopedCall = () => new Call({ host: { requestScoped: true } }, {}, new Request('http://127.0.0.1/'))

test('only one abandoned request is left to end with its caller', () => {
  const call = scopedCall()
  const first = new Watch(call, 10)
  vi.advanceTimersByTime(10)
  first.end()
  expect([first.cancelled, first.aborts, new Watch(call.another()).aborts]).toEqual([true, false, true])
  expect(new Watch(scopedCall().detached()).aborts).toBe(true)
})

test('of requests that run at once, only one goes without a signal', () => {
  const call = scopedCall()
  const watches = [new Watch(call), new Watch(call), new Watch(call)]
  expect(watches.map(({ aborts }) => aborts)).toEqual([false, true, true])
  for (const watch of watches) watch.end()
  expect(new Watch(call).aborts).toBe(false)
})
