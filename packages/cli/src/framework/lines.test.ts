import { Readable } from 'node:stream'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitLines } from './lines.ts'

const linesOf = (chunks, maxBytes?) => Array.fromAsync(splitLines(Readable.from(chunks), maxBytes))

test('lines are the same wherever the chunks are cut', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '文', '😀', '\u2028') })
  const same = fc.asyncProperty(text, fc.array(fc.nat(40)), async (whole, places) => {
    const bytes = Buffer.from(whole)
    const cuts = [0, ...places.toSorted((a, b) => a - b)]
    const expected = whole.split('\n')
    if (expected.at(-1) === '') expected.pop()
    expect(await linesOf(cuts.map((from, at) => bytes.subarray(from, cuts[at + 1])))).toEqual(expected)
  })
  await fc.assert(same, { seed: 1, numRuns: 500 })
})

test('a line past the bound is refused before it ends', async () => {
  const chunks = ['abc\nab', 'c', 'd'].map((text) => Buffer.from(text))
  expect(await linesOf(chunks, 4)).toEqual(['abc', 'abcd'])
  await expect(linesOf(chunks, 3)).rejects.toThrow('too long')
})
