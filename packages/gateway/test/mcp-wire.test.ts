import { beforeAll, expect, test } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { McpServers, useServer } from '../../../scripts/testing/mcp-servers.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const servers = useServer(new McpServers())
const shop = useUpstream()
const textOf = (result) => result.content[0].text

beforeAll(async () => {
  await admin.mount('tools/demo', 'mcp', { url: `${servers.url}/v1` })
  await admin.mount('tools/shop', 'http', { endpoint: shop.url, tools: ORDER_TOOLS })
})

const call = (id, name, args) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name, arguments: args },
})
const stateless = (method, version = '2026-07-28') => ({
  jsonrpc: '2.0',
  id: 1,
  method,
  params: {
    _meta: {
      'io.modelcontextprotocol/protocolVersion': version,
      'io.modelcontextprotocol/clientCapabilities': {},
    },
  },
})
const mirrored = (method, version = '2026-07-28') => ({
  'mcp-protocol-version': version,
  'mcp-method': method,
})

test.each([
  ['malformed JSON', '{"jsonrpc"', {}, 400, -32700],
  ['no JSON-RPC', { tool: 'x' }, {}, 400, -32600],
  ['an empty batch', [], {}, 400, -32600],
  ['an unknown method', { jsonrpc: '2.0', id: 1, method: 'constructor' }, {}, 200, -32601],
  ['an unknown stateless method', stateless('nope'), mirrored('nope'), 404, -32601],
  ['a header that differs from the body', stateless('tools/list'), mirrored('tools/call'), 400, -32020],
  [
    'a revision to come',
    stateless('tools/list', '2099-01-01'),
    mirrored('tools/list', '2099-01-01'),
    400,
    -32022,
  ],
  ['arguments that are no object', call(1, 'tb_help', []), {}, 200, -32602],
])('%s gets its own error', async (_, body, headers, status, code) => {
  expect(await admin.post('~mcp', body, headers)).toMatchObject({ status, body: { error: { code } } })
})

test('a key is needed, GET is refused, and a hidden path looks like a missing one', async () => {
  expect((await gateway.as('').post('~mcp', call(1, 'tb_help', {}))).status).toBe(401)
  expect((await admin.get('~mcp')).status).toBe(405)
  const narrow = await admin.issue(['other:call'])
  const [hidden, missing] = await Promise.all(
    ['tools/demo', 'tools/none'].map((path) => narrow.post(`${path}/~mcp`, call(1, 'echo', {}))),
  )
  expect([hidden?.status, hidden?.text]).toEqual([404, missing?.text])
})

test('each call of a batch runs, whatever Idempotency-Key says', async () => {
  const batch = [
    call(1, 'echo', { text: 'a' }),
    { jsonrpc: '2.0', method: 'notifications/initialized' },
    call('two', 'echo', { text: 'b' }),
  ]
  const { body } = await admin.post('tools/demo/~mcp', batch, { 'idempotency-key': 'k' })
  expect(body.map(({ id, result }) => [id, textOf(result)])).toEqual([
    [1, 'a'],
    ['two', 'b'],
  ])
})

test('long integers keep their digits in both directions', async () => {
  shop.routes['/orders'] = ({ body }, response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end(body)
  const body = JSON.stringify(call(1, 'tb_call', { path: 'tools/shop/create', args: { n: 0 } })).replace(
    '"n":0',
    '"n":12345678901234567891',
  )
  expect((await admin.post('~mcp', body)).text).toContain('"structuredContent":{"n":12345678901234567891}')
})
