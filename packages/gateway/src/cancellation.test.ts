import { getEventListeners } from 'node:events'
import { expect, test, vi } from 'vitest'
import { Cancellation } from './cancellation.ts'

test('its cause is listened to only while it is', () => {
  const { signal } = new AbortController()
  const cancellation = new Cancellation(signal)
  const [first, second] = [vi.fn(), vi.fn()]
  cancellation.listen(first)
  cancellation.listen(second)
  cancellation.unlisten(first)
  expect(getEventListeners(signal, 'abort')).toHaveLength(1)
  cancellation.unlisten(second)
  expect(getEventListeners(signal, 'abort')).toHaveLength(0)
})

test.each(['before', 'after'])('a listener hears once of a cause that aborts %s it is added', (when) => {
  const cause = new AbortController()
  const cancellation = new Cancellation(cause.signal)
  const listener = vi.fn()
  if (when === 'before') cause.abort()
  cancellation.listen(listener)
  cause.abort()
  expect([cancellation.cancelled, cancellation.signal.aborted]).toEqual([true, true])
  cancellation.cancel()
  expect(listener).toHaveBeenCalledOnce()
})
