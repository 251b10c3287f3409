import { parseEntryPath } from '@tool-bridge/core/context/entry-path'
import { parseFrame } from '@tool-bridge/core/device/frames'
import { hello } from '@tool-bridge/core/device/hello'
import { parseDeviceId } from '@tool-bridge/core/device/id'
import { isTbError } from '@tool-bridge/core/errors'
import { parseHost } from '@tool-bridge/core/federation/host'
import { parseDsl } from '@tool-bridge/core/help/parse'
import { readMcpConfig } from '@tool-bridge/core/mcp-config/read'
import { importOpenApi } from '@tool-bridge/core/openapi/import'
import { decodeCursor } from '@tool-bridge/core/page'
import { parseNodePath } from '@tool-bridge/core/path'
import { signatureOf } from '@tool-bridge/core/schema/signature'
import { compileSchema, schemaFault } from '@tool-bridge/core/schema/validate'
import { parseWith } from '@tool-bridge/core/schema/zod'
import { parseScope } from '@tool-bridge/core/scope'
import { parseSkill } from '@tool-bridge/core/skill/parse'
import { parseStoreUri } from '@tool-bridge/core/store/uri'
import { expect, test } from 'vitest'
import { Dice } from './testing/dice.ts'
import { OddInput, RICH_SCHEMA } from './testing/odd-input.ts'

const RUNS = Number(process.env.FUZZ_ROUNDS ?? 15) * 100
const dice = new Dice(Number(process.env.FUZZ_SEED ?? 1))
const odd = new OddInput(dice, {})

/** A text that works, with a few stretches of it replaced. */
function garbled(text) {
  for (let edits = 1 + dice.below(3); edits > 0; edits--) {
    const at = dice.below(text.length + 1)
    text = text.slice(0, at) + odd.text() + text.slice(at + dice.below(4))
  }
  return text
}

const json = (schema) => ({ content: { 'application/json': { schema } } })
const order = { $ref: '#/components/schemas/Order' }
const OPENAPI = {
  openapi: '3.0.3',
  info: { title: 'Orders', version: '1' },
  servers: [{ url: 'https://orders.example' }],
  security: [{ key: [] }],
  paths: {
    '/orders/{id}': {
      parameters: [{ name: 'id', in: 'path', required: true, style: 'simple', schema: { type: 'integer' } }],
      put: {
        operationId: 'put',
        summary: 'Put',
        tags: ['orders'],
        requestBody: json(order),
        parameters: [
          { name: 'dry', in: 'query', explode: true, schema: { type: 'boolean', nullable: true } },
        ],
        responses: { 200: { description: 'Done', ...json(order) } },
      },
    },
  },
  components: {
    schemas: {
      Order: { required: ['id'], properties: { id: { readOnly: true }, next: order }, allOf: [{}] },
    },
    securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'x-key' } },
  },
}
const SERVERS = {
  mcpServers: {
    a: { command: 'a', args: ['-b'], env: { C: 'd' } },
    e: { url: 'https://e.example', headers: { f: 'g' } },
  },
}
const HELLO = {
  deviceId: 'a',
  mountPath: 'b',
  expose: { shell: { allow: ['c'] }, nodes: [{ path: 'd', kind: 'tool' }] },
}
const SKILL = '---\nname: a\ndescription: "b"\nmetadata:\n  version: 1\n---\nText'
const DSL =
  'htbp 0.1\nnode a http "b"\nnote "c"\ncmd d POST /a/d\n  h e\n  body {"type":"object"}\n  scope call\n'

/** How to make an input, and what reads it. */
const PARSERS = {
  'a path': [() => garbled('shop/%6Frders'), parseNodePath],
  'an entry path': [() => garbled('ops/start.md'), (text) => parseEntryPath(text)],
  'a scope': [() => garbled('shop/**:read,call'), (text) => parseScope(text)],
  'a cursor': [() => garbled(odd.forged()), decodeCursor],
  'a host': [() => garbled('peer.example'), parseHost],
  'a device id': [() => garbled('phone-01'), parseDeviceId],
  'a Store URI': [() => garbled(`store://default/${'a'.repeat(30)}`), parseStoreUri],
  'the help DSL': [() => garbled(DSL), parseDsl],
  'a frame': [() => garbled(JSON.stringify(HELLO)), parseFrame],
  'a hello': [() => odd.spoil(HELLO, 6), (frame) => parseWith(hello, frame, 'hello')],
  'a skill': [() => garbled(SKILL), (content) => parseSkill({ files: [{ path: 'SKILL.md', content }] })],
  'an mcp.json': [() => JSON.stringify(odd.spoil(SERVERS, 6)), (text) => readMcpConfig(text, 'mcp.json')],
  'an OpenAPI document': [() => odd.spoil(OPENAPI, 25), (document) => importOpenApi(document)],
  'a JSON Schema': [
    () => [{ ...odd.spoil(RICH_SCHEMA, 25) }, odd.spoil({ id: 'a', more: ['b'], mode: 2, x: 'c' }, 4)],
    ([schema, value]) => [signatureOf(schema), schemaFault(schema) ?? compileSchema(schema)(value)],
  ],
}

test.each(Object.entries(PARSERS))('%s is read, or refused as invalid', (_, [make, parse]) => {
  const faults = new Map()
  let read = 0
  for (let run = 0; run < RUNS; run++) {
    const input = make()
    try {
      parse(input)
      read++
    } catch (error) {
      if (!isTbError(error) || error.code !== 'invalid_argument')
        faults.set(
          error.stack.split('\n', 3).slice(1).join(),
          `${error} on ${JSON.stringify(input).slice(0, 900)}`,
        )
    }
  }
  expect([...faults]).toEqual([])
  expect(read).toBeGreaterThan(0)
})
