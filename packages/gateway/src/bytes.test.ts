import { afterEach, expect, test, vi } from 'vitest'
import { readBytes, TooLong } from './bytes.ts'

afterEach(() => void vi.unstubAllGlobals())

test('an inflated reply is held to the bound, also where a server library has replaced Response', async () => {
  const headers = { 'content-encoding': 'gzip', 'content-length': '5' }
  const reply = new Response('x'.repeat(100), { headers })
  vi.stubGlobal('Response', class extends Response {})
  await expect(readBytes(reply, 10)).rejects.toThrow(TooLong)
})
