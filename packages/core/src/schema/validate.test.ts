import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { boundedTest } from './pattern.ts'
import { compileSchema, schemaFault } from './validate.ts'

const WORDS = '^([a-zA-Z0-9]+\\s?)*$'

test('the bounded matcher agrees with the engine', async () => {
  const atom = fc.constantFrom(
    'a',
    'b',
    '.',
    '[^a]',
    '[\\]a(]',
    '\\w',
    '\\p{L}',
    '😀',
    '\\ud83d\\ude00',
    '\\x61',
    '\\(',
  )
  const count = fc.constantFrom('', '', '*', '+', '?', '+?', '{2}', '{0,2}', '{2,}')
  const { pattern } = fc.letrec((tie) => ({
    part: fc.oneof(
      { maxDepth: 2 },
      fc.tuple(atom, count),
      fc.tuple(fc.constantFrom('^', '$', '\\b', '|')),
      fc.tuple(fc.constantFrom('(', '(?:'), tie('pattern'), fc.constant(')'), count),
      fc.tuple(fc.constantFrom('(?=', '(?!', '(?<=', '(?<!'), tie('pattern'), fc.constant(')')),
    ),
    pattern: fc.array(tie('part'), { maxLength: 4 }).map((parts) => parts.flat().join('')),
  }))
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '(', '😀'), maxLength: 6 })
  const agrees = fc.property(pattern, text, (source, value) => {
    // V8 also tries an empty match within a surrogate pair, so the oracle skips whole characters itself.
    const expected = new RegExp(`^.*?(?:${source})`, 'u').test(value)
    expect(boundedTest(source)?.(value) ?? expected).toBe(expected)
  })
  await fc.assert(agrees, { seed: 1, numRuns: 4000 })
})

test.each([undefined, {}])(
  'a pattern that would backtrack for ever gives its answer (shared: %j)',
  (shared) => {
    const check = compileSchema({ properties: { name: { pattern: WORDS, format: 'email' } } }, shared)
    expect(check({ name: 'some words '.repeat(5000) })).toEqual([])
    expect(check({ name: `${'a'.repeat(5000)}!` })).toEqual([
      { path: ['name'], message: 'String does not match pattern' },
    ])
  },
)

test('a pattern in a shared schema is bounded too', () => {
  const check = compileSchema({ $ref: '#/$defs/Name' }, { Name: { pattern: WORDS } })
  expect([check('a b').length, check(`${'a'.repeat(99)}!`).length]).toEqual([0, 1])
})

const fields = (count, field = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`field${at}`, field]))

test.each([
  ['a long name', { properties: { ['x'.repeat(10_000)]: { properties: fields(50_000) } } }],
  ['a long $id', { $id: 'x'.repeat(20_000), properties: fields(50_000) }],
  ['nested $ids', Object.keys(fields(50)).reduce((not, $id) => ({ $id, not }), fields(5000))],
  ['sheer numbers', { ['x'.repeat(400)]: fields(20_000) }],
])('a schema that is costly to index through %s is a fault', (_, schema) => {
  expect(schemaFault(schema)).toContain('too many parts')
})

test('a deep and wide schema with long names is not', () => {
  const nest = (inner) => ({ properties: { 收货地址的详细信息: inner } })
  const schema = Array.from({ length: 15 }).reduce(nest, { properties: fields(5000, { type: 'string' }) })
  expect(schemaFault(schema)).toBeUndefined()
})

test('a value may reach thousands of shared schemas, each with its own pattern', () => {
  const names = Object.keys(fields(8000))
  const shared = Object.fromEntries(names.map((name) => [name, { pattern: `^(${name}+)+$` }]))
  const properties = Object.fromEntries(names.map((name) => [name, { $ref: `#/$defs/${name}` }]))
  const value = Object.fromEntries(names.map((name) => [name, name]))
  const problems = compileSchema({ properties }, shared)({ ...value, field7999: '!' })
  expect(problems.map(({ path }) => path)).toEqual([['field7999']])
})

test('references that multiply are given up', () => {
  const $defs = { a0: {} }
  for (let at = 1; at <= 60; at++) $defs[`a${at}`] = { allOf: Array(2).fill({ $ref: `#/$defs/a${at - 1}` }) }
  expect(() => compileSchema({ $ref: '#/$defs/a60', $defs })({})).toThrow('too many steps')
})

test.each([{ patternProperties: { 'a**': true } }, { items: { $ref: false } }])('%j is a fault', (schema) => {
  expect(schemaFault(schema)).toBeDefined()
})

test.each([
  'http://json-schema.org/draft-04/schema#',
  'http://json-schema.org/draft-07/schema#',
  'https://json-schema.org/draft/2020-12/schema',
])('under %s a pattern is checked and a format is not', ($schema) => {
  const check = compileSchema({ $schema, properties: { a: { pattern: WORDS }, b: { format: 'email' } } })
  expect(check({ a: '!', b: '!' }).map(({ path }) => path)).toEqual([['a']])
})

test.each(['^[A-Za-z0-9+/]*={0,2}$', '^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$'])(
  'a large file fits %s',
  (pattern) => expect(compileSchema({ pattern })('QUJD'.repeat(500_000))).toEqual([]),
)

test('a pattern that only the engine could match, slowly, is left to the tool', () => {
  const slow = `${'a'.repeat(60)}!`
  expect(compileSchema({ pattern: '^(a+)+\\1$' })(slow)).toEqual([])
  expect(
    compileSchema({ patternProperties: { [WORDS]: true }, additionalProperties: false })({ [slow]: 1 }),
  ).toEqual([])
  expect(compileSchema({ patternProperties: { '^x-': false } })({ 'x-a': 1 })).toHaveLength(1)
})

test("draft 4's exclusive flags mean what they did", () => {
  const check = compileSchema({ minimum: 0, exclusiveMinimum: true, maximum: 5, exclusiveMaximum: false })
  expect([0, 1, 5, 6].filter((value) => check(value).length === 0)).toEqual([1, 5])
})

test('uniqueItems finds equal values, whatever the order of their keys', async () => {
  const check = compileSchema({ uniqueItems: true })
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, '1', '"1"', '1,1', null, 'null', true),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  const agrees = fc.property(fc.array(value, { maxLength: 5 }), (items) => {
    const repeats = items.some((item, at) =>
      items.slice(0, at).some((other) => isDeepStrictEqual(item, other)),
    )
    expect(check(items)).toHaveLength(repeats ? 1 : 0)
  })
  await fc.assert(agrees, { seed: 1, numRuns: 2000 })
  expect(check([{ a: 1, b: 2 }, 0, { b: 2, a: 1 }])).toEqual([
    { path: [], message: 'Duplicate items at indexes 0 and 2' },
  ])
})

test('uniqueItems gives its answer for as many items as a body holds', () => {
  const check = compileSchema({ uniqueItems: true })
  const items = Array.from({ length: 200_000 }, (_, id) => ({ id }))
  expect([check(items).length, check([...items, { id: 199_999 }]).length]).toEqual([0, 1])
})

test.each([
  [{ properties: { a: true }, unevaluatedProperties: false }, { a: 1 }, { a: 1, b: 1 }],
  [{ allOf: [{ properties: { a: true } }], unevaluatedProperties: false }, { a: 1 }, { b: 1 }],
  [{ properties: { a: true }, additionalProperties: false }, { a: 1 }, { b: 1 }],
  [{ anyOf: [{ items: { type: 'string' } }, true], unevaluatedItems: false }, ['a'], [1]],
])('%j knows which members are checked', (schema, fitting, unfitting) => {
  const check = compileSchema(schema)
  expect([check(fitting).length, check(unfitting).length]).toEqual([0, 1])
})

test('a bound on the errors changes no verdict', () => {
  const numbers = Array(5000).fill(1)
  const texts = { items: { type: 'string' } }
  const fits = (schema, value) => compileSchema(schema)(value).length === 0
  expect(fits({ anyOf: [texts, { items: { type: 'number' } }] }, numbers)).toBe(true)
  expect(fits({ not: texts }, numbers)).toBe(true)
  expect(fits({ contains: { type: 'string' } }, [...numbers, 'a'])).toBe(true)
  expect(fits({ contains: { type: 'string' } }, numbers)).toBe(false)
  expect(fits({ anyOf: [texts, true], items: { type: 'number' } }, [...numbers, 'a'])).toBe(false)
  expect(compileSchema(texts)(numbers).length).toBeLessThan(500)
})
