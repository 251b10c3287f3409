import { beforeAll, expect, test } from 'vitest'
import { RawDevice } from '../../../scripts/testing/device.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { useUpstream } from '../../../scripts/testing/upstream.ts'

// Bodies within the size limit that hold a million faults, or that would grow on the way. The cap on the
// Node host's heap makes it fail where a Worker would.
const gateway = useGateway({ NODE_OPTIONS: '--max-old-space-size=192' })
const { admin } = gateway
const upstream = useUpstream()

const many = (count, item = 1) => Array(count).fill(item)
const LONG_NAME = 'a name '.repeat(100_000)

beforeAll(() => {
  const tool = (name, more) => ({ name, description: '', method: 'POST', pathTemplate: '/', ...more })
  const checked = (name, list) => tool(name, { inputSchema: { type: 'object', additionalProperties: list } })
  const sentAs = (name, contentType) => tool(name, { body: { contentType, from: 'fields' } })
  const tools = [
    checked('texts', { items: { type: 'string' } }),
    checked('rows', { items: { required: [...'abcdefghijklmnopqrstuvwxyz'] } }),
    checked('set', { uniqueItems: true }),
    tool('query', { method: 'GET' }),
    tool('deep', { method: 'GET', parameters: [{ name: 'list', in: 'query', style: 'deepObject' }] }),
    sentAs('form', 'application/x-www-form-urlencoded'),
    sentAs('parts', 'multipart/form-data'),
  ]
  return admin.mount('api', 'http', { endpoint: upstream.url, tools })
})

test.each([
  ['api/texts', 400, 'list[0]: expected string', () => ({ list: many(1_500_000) })],
  ['api/texts', 400, 'a name a name', () => ({ [LONG_NAME]: many(30_000) })],
  ['api/rows', 400, 'list[0].a: is required', () => ({ list: many(500_000, {}) })],
  ['api/set', 400, 'indexes 0 and 300000', () => ({ list: [...many(300_000).keys(), 0] })],
  ['api/query', 413, 'more than 16 MiB', () => ({ [LONG_NAME]: many(50_000) })],
  ['api/form', 413, 'more than 16 MiB', () => ({ [LONG_NAME]: many(50_000) })],
  ['api/parts', 413, 'more than 16 MiB', () => ({ [LONG_NAME]: many(5000) })],
  ['api/parts', 413, 'at most 10000 parts', () => ({ list: many(1_500_000) })],
  ['api/deep', 413, 'at most 100000 members', () => ({ list: many(1_500_000) })],
  [
    'system/self/delegate',
    400,
    'scopes[0].actions[0]',
    () => ({ scopes: [{ pattern: 'a', actions: many(1_500_000) }] }),
  ],
  [
    'new/~register',
    400,
    'config.tools[0].name: is required',
    () => ({
      kind: 'http',
      description: 'New',
      config: { endpoint: upstream.url, tools: many(500_000, {}) },
    }),
  ],
])('%s answers %i with "%s", and sends nothing on', async (path, status, cause, args) => {
  const reply = await admin.post(path, args())
  expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)])
  expect(reply.text.length).toBeLessThan(10_000)
  expect(upstream.received).toEqual([])
})

test("a device's schema with a long name over many fields is loosened", async () => {
  const device = await RawDevice.open(gateway.url, 'wide', admin)
  const properties = Object.fromEntries(many(20_000).map((_, at) => [at, {}]))
  const inputSchema = { type: 'object', properties: { ['x'.repeat(20_000)]: { properties } } }
  await device.hello({
    expose: { nodes: [{ path: 'tools', kind: 'tool', cmds: [{ name: 'a', inputSchema }] }] },
  })
  const { warnings } = await admin.call('system/registry/get', { path: 'device/wide/tools' })
  expect(warnings).toEqual([expect.stringContaining('too many parts')])
})

test('a hello with too many tools is refused', async () => {
  const device = await RawDevice.open(gateway.url, 'flood', admin)
  const nodes = [{ path: 'tools', kind: 'tool', cmds: many(1_000_000) }]
  expect((await device.hello({ expose: { nodes } })).error.message).toContain('at most 100000 tools')
})

test('an MCP id of the wrong type is not sent back', async () => {
  const { status, body } = await admin.post('~mcp', { jsonrpc: '2.0', id: many(1000), method: 'ping' })
  expect([status, body.id, body.error.code]).toEqual([400, null, -32600])
})
