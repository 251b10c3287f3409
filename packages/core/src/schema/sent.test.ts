import { expect, it } from 'vitest'
import * as z from 'zod'
import { parseSent } from './sent.ts'

const schema = z.strictObject({
  name: z.string(),
  size: z.int().default(1),
  cleared: z.string().nullable().optional(),
  items: z.array(z.strictObject({ note: z.string().optional() })).optional(),
  labels: z.record(z.string(), z.string()).optional(),
})

it('takes null as left out, at any depth, unless it has a meaning', () => {
  const sent = { name: 'a', size: null, cleared: null, items: [{ note: null }], labels: null }
  expect(parseSent(schema, sent).data).toEqual({ name: 'a', size: 1, cleared: null, items: [{}] })
  expect(sent.items).toEqual([{ note: null }])
})

it.each([{ name: null }, { typo: null }, { items: [null] }, { labels: { a: null } }])('refuses %j', (odd) => {
  expect(parseSent(schema, { name: 'a', ...odd }).success).toBe(false)
})

it('keeps every member of a large value, and takes its nulls as left out', () => {
  const items = Array.from({ length: 2000 }, (_, at) => ({ note: at % 2 ? null : `${at}` }))
  const labels = Object.fromEntries(items.map((_, at) => [`k${at}`, 'v']))
  expect(parseSent(schema, { name: 'a', items, labels }).data).toEqual({
    name: 'a',
    size: 1,
    items: items.map(({ note }) => (note ? { note } : {})),
    labels,
  })
})

it('finds a fault at the end of a large value, and reports only the first of many', () => {
  const faultsOf = (more) => parseSent(schema, { name: 'a', ...more }).error.issues.map(({ path }) => path)
  expect(faultsOf({ items: [...Array(5000).fill({}), 1] })).toEqual([['items', 5000]])
  expect(faultsOf({ items: Array(5000).fill(1) })).toHaveLength(21)
  expect(faultsOf({ labels: { ...Array(5000).fill(1) } })).toHaveLength(21)
})
