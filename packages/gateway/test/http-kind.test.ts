import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ORDER_TOOLS, sendJson, Upstream, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const elsewhere = useUpstream()
const BYTES = Buffer.from([0x89, 0x50, 0, 0xff, 0xfe, 13, 10])
/** A text whose JSON has this many bytes. */
const textOfSize = (size) =>
  Array.from({ length: size }, (_, at) => at)
    .join()
    .slice(0, size - 2)
let abandoned = 0
const upstream = useUpstream({
  '/text': (_, response) => response.writeHead(200, { 'content-type': 'text/plain' }).end('7'),
  '/image': (_, response) => response.writeHead(200, { 'content-type': 'image/png' }).end(BYTES),
  '/untyped': (_, response) => response.end(BYTES),
  '/latin': (_, response) =>
    response.writeHead(200, { 'content-type': 'text/plain; charset=ISO-8859-1' }).end('café', 'latin1'),
  '/problem': (_, response) =>
    response.writeHead(200, { 'content-type': 'application/hal+json' }).end('{"n":12345678901234567890}'),
  '/missing': ({ headers }, response) =>
    sendJson(response, { error: `no order for ${headers.authorization}` }, 404),
  '/busy': (_, response) => sendJson(response, {}, 429, { 'retry-after': '7' }),
  '/broken': (_, response) => sendJson(response, {}, 500),
  '/dropped': (_, response) => response.destroy(),
  '/slow': (_, response) => response.on('close', () => abandoned++),
  '/moved': (_, response) => response.writeHead(307, { location: '/here' }).end(),
  '/away': (_, response) => response.writeHead(302, { location: `${elsewhere.url}/there` }).end(),
  '/pieces': async ({ url }, response) => {
    const query = new URL(url, upstream.url).searchParams
    const text = JSON.stringify(textOfSize(Number(query.get('size'))))
    const bytes = query.has('gzip') ? gzipSync(text) : Buffer.from(text)
    const encoding = query.has('gzip') && { 'content-encoding': 'gzip' }
    response.writeHead(200, { 'content-type': 'application/json', ...encoding })
    for (const [from, to] of [
      [0, 1],
      [1, 100],
      [100, -1],
    ]) {
      response.write(bytes.subarray(from, to))
      await sleep(5)
    }
    if (query.has('cut')) response.destroy()
    else response.end(bytes.subarray(-1))
  },
  '/bomb': (_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(40 << 20, 97))),
})

const sent = (path) => upstream.received.filter(({ url }) => url === path).length

beforeAll(async () => {
  await admin.call('system/secret/set', { name: 'token', value: 'hunter2-secret\n' })
  await admin.mount('shop', 'http', {
    endpoint: `${upstream.url}/v1/?app=1`,
    tools: ORDER_TOOLS,
    authRef: 'token',
  })
  const tools = Object.keys(upstream.routes).flatMap((path) =>
    ['GET', 'POST'].map((method) => ({ name: `${method}-${path.slice(1)}`, method, pathTemplate: path })),
  )
  await admin.mount('odd', 'http', { endpoint: upstream.url, tools, authRef: 'token' })
  await admin.mount('hasty', 'http', { endpoint: upstream.url, tools, timeoutMs: 200 })
})

describe('requests', () => {
  test('fill the path, and put the rest in the query or the body', async () => {
    expect(await admin.call('shop/find', { id: 7, tags: ['a b', 'c&d'] })).toMatchObject({
      method: 'GET',
      url: '/v1/orders/7?app=1&tags=a%20b&tags=c%26d',
    })
    expect(await admin.call('shop', { tool: 'CREATE', arguments: { tool: 'x' } })).toMatchObject({
      method: 'POST',
      body: '{"tool":"x"}',
      headers: { 'content-type': 'application/json' },
    })
  })

  test('keep an argument inside its segment', async () => {
    expect((await admin.call('shop/cancel', { id: '../x?y#z' })).url).toBe('/v1/orders/..%2Fx%3Fy%23z?app=1')
    for (const args of [{ id: '..' }, { id: '' }, {}, { id: 1, app: 2 }]) {
      expect((await admin.post('shop/cancel', args)).status).toBe(400)
    }
  })

  test("carry the mount's credential and nothing of the caller's", async () => {
    const { body } = await admin.post('shop/create', {}, { cookie: 'a=b', 'x-private': '1' })
    expect(body.headers.authorization).toBe('Bearer hunter2-secret')
    expect(JSON.stringify(body)).not.toMatch(/tbk_|a=b|x-private/)
  })

  test('send a bare credential in another header', async () => {
    const auth = { authRef: 'token', authHeader: 'X-Api-Key', authScheme: '', headers: { 'X-Team': 'blue' } }
    await admin.mount('keyed', 'http', { endpoint: upstream.url, tools: ORDER_TOOLS, ...auth })
    const { headers } = await admin.call('keyed/create')
    expect([headers['x-api-key'], headers['x-team'], headers.authorization]).toEqual([
      'hunter2-secret',
      'blue',
      undefined,
    ])
  })

  test('keep every digit of a long integer, both ways', async () => {
    expect((await admin.call('shop/find', '{"id":12345678901234567890}')).url).toContain(
      '/12345678901234567890?',
    )
    expect((await admin.post('odd/get-problem')).text).toBe('{"n":12345678901234567890}')
  })

  test('follow a redirect within the origin, and none to another private one', async () => {
    expect(await admin.call('odd/post-moved', { a: 1 })).toMatchObject({ url: '/here', body: '{"a":1}' })
    expect((await admin.post('odd/get-away')).body.message).toContain('redirect was not followed')
    expect(elsewhere.received).toEqual([])
  })
})

describe('replies', () => {
  test('that are not JSON stay text', async () => {
    expect(await admin.call('odd/get-text')).toBe('7')
  })

  test('are read in their declared charset', async () => {
    expect(await admin.call('odd/get-latin')).toBe('café')
  })

  test.each(['image', 'untyped'])('that are bytes come back intact as a $ref: %s', async (name) => {
    const { $ref, size } = await (await admin.issue(['odd:call'])).call(`odd/get-${name}`)
    expect([size, Buffer.from(await (await fetch($ref)).arrayBuffer())]).toEqual([BYTES.length, BYTES])
  })

  test('with a 4xx are tool errors, without the credential', async () => {
    const { status, body, text } = await admin.post('odd/get-missing')
    expect([status, body.reason, body.upstream.status]).toEqual([422, 'tool_error', 404])
    expect(body.upstream.body.error).toContain('no order')
    expect(text).not.toContain('hunter2')
  })

  test('with a 429 keep Retry-After', async () => {
    const { status, body, headers } = await admin.post('odd/post-busy')
    expect([status, body.retryable, headers.get('retry-after')]).toEqual([429, true, '7'])
  })

  test('past 32 MiB are refused, however small they are compressed', async () => {
    expect((await admin.post('odd/get-bomb')).body).toMatchObject({
      retryable: false,
      message: expect.stringContaining('32 MiB'),
    })
  })
})

describe('failures in transit', () => {
  test.each(['odd/%s-broken', 'odd/%s-dropped', 'hasty/%s-slow'])(
    '%s: a write is never sent again',
    async (pattern) => {
      const path = `/${pattern.split('-')[1]}`
      const before = sent(path)
      const write = await admin.post(pattern.replace('%s', 'post'))
      expect([write.status, write.body.retryable, write.body.reason]).toEqual([503, false, 'outcome_unknown'])
      expect(sent(path)).toBe(before + 1)
      expect((await admin.post(pattern.replace('%s', 'get'))).body).toMatchObject({
        code: 'unavailable',
        retryable: true,
      })
    },
  )

  test('a caller that leaves cancels its upstream request', async () => {
    await vi.waitFor(() => expect(abandoned).toBe(sent('/slow')), 10_000)
    const before = abandoned
    const leave = new AbortController()
    const reply = admin.send('odd/post-slow', { method: 'POST', signal: leave.signal }).catch(() => {})
    await vi.waitFor(() => expect(sent('/slow')).toBe(before + 1), 10_000)
    leave.abort()
    await reply
    await vi.waitFor(() => expect(abandoned).toBe(before + 1), 10_000)
  })

  test('a refused connection may be retried, and shows the mount as failing until it answers', async () => {
    const fickle = await new Upstream().start()
    await admin.mount('fickle', 'http', { endpoint: fickle.url, tools: ORDER_TOOLS })
    await fickle.stop()
    const failing = async () => (await admin.call('system/status/get')).failing.map(({ path }) => path)
    await expect.poll(async () => (await admin.post('fickle/create')).body).toMatchObject({ retryable: true })
    await expect.poll(failing, { timeout: 10_000 }).toEqual(['fickle'])
    expect((await admin.json('fickle/~help')).cmds).toHaveLength(3)

    const refused = await admin.post('fickle2/~register', {
      kind: 'http',
      config: { endpoint: fickle.url, tools: [] },
    })
    expect([refused.status, refused.body.message]).toEqual([503, expect.stringContaining('unreachable')])
    expect((await admin.get('fickle2/~help')).status).toBe(404)

    await fickle.start()
    await admin.call('fickle/create')
    await expect.poll(failing, { timeout: 10_000 }).toEqual([])
    await fickle.stop()
  })
})

describe.each([{}, { gzip: 1 }])('a reply of unstated length that comes in pieces, %j', (how) => {
  test.each([1000, 16_383, 16_384, 16_385, 147_456, 3_000_000])('arrives whole at %i bytes', async (size) => {
    expect(await admin.call('odd/GET-pieces', { size, ...how })).toBe(textOfSize(size))
  })

  test.each([1000, 16_385])('is an error if it is cut short at %i bytes', async (size) => {
    expect((await admin.post('odd/GET-pieces', { size, cut: 1, ...how })).status).toBe(503)
  })
})
