import { beforeAll, expect, it } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const ORDERS = { items: Array.from({ length: 500 }, (_, id) => ({ id, note: `订单 "${id}"` })) }
const raw = (type, body) => (_, response) => response.writeHead(200, { 'content-type': type }).end(body)
const routes = {
  '/orders': (_, response) => sendJson(response, ORDERS),
  '/long': raw('application/json', '{"order":{"id":9007199254740993}}'),
  '/wrapped': raw('text/plain', '{"a":[1,2]}'),
  '/text': raw('text/plain; charset=utf-8', '文'.repeat(5000)),
}
const upstream = useUpstream(routes)
const { admin } = useGateway({ TB_ALLOW_INSECURE_HTTP: 'true' })
const call = (name, query, api = admin) => api.post(`shop/${name}?${new URLSearchParams(query)}`)

beforeAll(async () => {
  const tools = Object.keys(routes).map((path) => ({
    name: path.slice(1),
    description: path,
    method: 'POST',
    pathTemplate: path,
  }))
  await admin.mount('shop', 'http', { endpoint: upstream.url, tools })
})

it('selects from JSON, from JSON in a text, and with every digit', async () => {
  expect((await call('orders', { select: 'items[?id < `2`].id' })).body).toEqual([0, 1])
  expect((await call('orders', { select: 'missing' })).text).toBe('null')
  expect((await call('wrapped', { select: 'a[1]' })).body).toBe(2)
  expect((await call('long', { select: 'order' })).text).toBe('{"id":9007199254740993}')
  expect((await admin.post('system/self/get?select=owner')).body).toBe('user:admin')
})

it.each([{ select: 'items[' }, { select: 'nope(@)' }, { max_bytes: 'many' }])(
  'runs nothing for %j',
  async (query) => {
    const before = upstream.received.length
    expect((await call('orders', query)).status).toBe(400)
    expect(upstream.received).toHaveLength(before)
  },
)

it('hands over the result when an expression does not fit it', async () => {
  const small = await call('wrapped', { select: 'abs(a)' })
  expect(small.body).toMatchObject({ reason: 'select_failed', retryable: false, result: '{"a":[1,2]}' })
  expect((await call('long', { select: 'abs(order)' })).text).toContain('{"id":9007199254740993}')
  const large = await call('orders', { select: 'abs(items)', max_bytes: 1000 })
  expect(await (await fetch(large.body.result.$ref)).json()).toEqual(ORDERS)
})

it('keeps a large result for a key with no scope on the Store', async () => {
  const narrow = await admin.issue(['shop/orders:call'])
  const whole = JSON.stringify(ORDERS)
  const { body, text } = await call('orders', { max_bytes: 2000 }, narrow)
  expect(body).toMatchObject({
    truncated: true,
    size: Buffer.byteLength(whole),
    contentType: 'application/json',
  })
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2000)
  expect(body.preview).toBe(whole.slice(0, Math.max(500, body.preview.length)))
  expect(await (await fetch(body.$ref)).text()).toBe(whole)
  expect(await (await fetch(body.$ref, { headers: { range: 'bytes=2-6' } })).text()).toBe('items')
})

it('cuts text between characters, and leaves what fits alone', async () => {
  expect((await call('text', { max_bytes: 14_999 })).body.preview).toMatch(/^文+$/)
  expect((await call('text', { max_bytes: 15_000 })).body).toBe('文'.repeat(5000))
  expect((await call('orders', {})).body).toEqual(ORDERS)
  expect((await call('orders', { max_bytes: 100, select: 'length(items)' })).body).toBe(500)
})
