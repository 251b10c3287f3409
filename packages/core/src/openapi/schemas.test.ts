import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { checkNesting } from '../json.ts'
import { standalone } from '../schema/shared.ts'
import { compileSchema, schemaFault } from '../schema/validate.ts'
import { importOpenApi } from './import.ts'

const ref = (name) => ({ $ref: `#/components/schemas/${name}` })
const string = { type: 'string' }

function imported(schema, schemas = {}, operations = 1) {
  const post = { requestBody: { required: true, content: { 'application/json': { schema } } } }
  const paths = Object.fromEntries(Array.from({ length: operations }, (_, n) => [`/${n}`, { post }]))
  return importOpenApi(
    { openapi: '3.0.0', paths, components: { schemas } },
    { endpoint: 'https://a.example' },
  )
}

function checker(schema, shared?) {
  const { tools, schemas } = imported(schema, shared)
  const check = compileSchema(tools[0].inputSchema, schemas)
  return (value) => check(value).map(({ path, message }) => `${path.join('.')}: ${message}`)
}

it('honours nullable, and the older exclusive bounds', () => {
  const properties = {
    a: { type: 'string', enum: ['x'], nullable: true },
    b: { allOf: [ref('Name')], nullable: true },
    c: { type: 'integer', minimum: 0, exclusiveMinimum: true },
  }
  const check = checker({ properties }, { Name: string })
  expect(check({ a: null, b: null, c: 1 })).toEqual([])
  expect(check({ c: null })).toEqual(['c: expected integer, got null'])
  expect([check({ c: 0 }).length, check({ b: 1 }).length > 0]).toEqual([1, true])
})

it('asks for nothing that is read-only, at any depth', () => {
  const schemas = {
    Id: { type: 'string', readOnly: true },
    Base: { properties: { id: ref('Id'), name: string } },
    Pet: { allOf: [ref('Base'), { required: ['id', 'name'], properties: { friend: ref('Pet') } }] },
  }
  expect(Object.keys(imported(ref('Pet'), schemas).tools[0].inputSchema.properties)).toEqual([
    'name',
    'friend',
  ])
  expect(checker(ref('Pet'), schemas)({ name: 'a', friend: {} })).toEqual(['friend.name: is required'])
})

it('checks subtypes that extend the parent that lists them', () => {
  const subtype = (field) => ({ allOf: [ref('Pet'), { required: [field] }] })
  const schemas = {
    Pet: { required: ['name'], oneOf: [ref('Cat'), ref('Dog')] },
    Cat: subtype('lives'),
    Dog: subtype('tricks'),
  }
  const check = checker({ properties: { cat: ref('Cat'), pet: ref('Pet') } }, schemas)
  expect(check({ cat: { name: 'a', lives: 9 }, pet: { name: 'b', tricks: 1, lives: 1 } })).toEqual([])
  expect(check({ cat: { tricks: 1 } })).toEqual(['cat.name: is required', 'cat.lives: is required'])
})

it('keeps a long chain of doubling references small, and gives a tool only what it reaches', () => {
  const level = (n) => [
    `S${n}`,
    { properties: { a: ref(`S${(n + 1) % 5000}`), b: ref(`S${(n + 1) % 5000}`), n: string } },
  ]
  const schemas = { ...Object.fromEntries(Array.from({ length: 5000 }, (_, n) => level(n))), Unused: string }
  const result = imported(ref('S0'), schemas, 100)
  expect(JSON.stringify(result).length).toBeLessThan(JSON.stringify(schemas).length * 1.1)
  expect(Object.keys(standalone(result.tools[0].inputSchema, result.schemas).$defs)).toHaveLength(5000)
  expect(checker(ref('S0'), schemas)({ a: { b: { n: 1 } } })).toEqual(['a.b.n: expected string, got number'])
})

it('stores a long property once, however many bodies have it', () => {
  const Order = { properties: { country: { enum: Array.from({ length: 500 }, (_, n) => `country-${n}`) } } }
  expect(JSON.stringify(imported(ref('Order'), { Order }, 50)).match(/country-499/g)).toHaveLength(2)
})

it('breaks up a schema that nests past the limit', () => {
  const deep = Array.from({ length: 100 }).reduce((a) => ({ properties: { a } }), string)
  expect(() => checkNesting(imported(deep), 'it')).not.toThrow()
})

it('ends a check whose choices multiply', () => {
  const variant = (n) => ({ properties: { next: ref('Node'), kind: { const: n } } })
  const check = checker({ properties: { next: ref('Node') } }, { Node: { oneOf: [0, 1, 2, 3].map(variant) } })
  expect(() => check(Array.from({ length: 30 }).reduce((next) => ({ next }), {}))).toThrow('too many steps')
})

it('says which rule it could not keep', () => {
  const { warnings } = imported({ properties: { a: { pattern: '(?P<x>a)' }, b: { type: 'int' } } })
  expect(warnings).toEqual([
    expect.stringContaining('a.pattern: is no Java'),
    expect.stringContaining('b.type: "int"'),
  ])
})

it('gives schemas that can be applied, whatever refers to what', async () => {
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(string, {}, ref('A'), ref('B'), ref('C')),
      fc.record(
        {
          properties: fc.dictionary(fc.constantFrom('a', 'body', '__proto__'), tie('schema')),
          items: tie('schema'),
          not: tie('schema'),
          additionalProperties: tie('schema'),
          allOf: fc.array(tie('schema'), { maxLength: 2 }),
          oneOf: fc.array(tie('schema'), { maxLength: 2 }),
          nullable: fc.boolean(),
          readOnly: fc.boolean(),
          required: fc.constant(['a']),
        },
        { requiredKeys: [] },
      ),
    ),
  }))
  const property = fc.property(schema, fc.record({ A: schema, B: schema, C: schema }), (body, shared) => {
    const { tools, schemas } = imported(body, shared)
    expect(schemaFault(standalone(tools[0].inputSchema, schemas ?? {}))).toBeUndefined()
    compileSchema(tools[0].inputSchema, schemas)({ a: { a: [1] }, body: { a: 'x' } })
  })
  await fc.assert(property, { seed: 6, numRuns: 300 })
})
