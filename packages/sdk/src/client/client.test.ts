import { inspect } from 'node:util'
import { describe, expect, it } from 'vitest'
import { createClient, listAll } from './index.ts'

const SK = 'tbk_never-in-an-error'

function setup(answer = () => Response.json({ ok: true }), options = {}) {
  const sent = []
  const fetch = (url, init) => {
    sent.push({ url, ...init })
    return answer(new URL(url), init)
  }
  return { sent, client: createClient({ baseUrl: 'https://gw.test/base/', sk: SK, fetch, ...options }) }
}

const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  )
const failing = (code) => () => {
  throw new TypeError('fetch failed', { cause: Object.assign(new Error(`${code} with ${SK}`), { code }) })
}
const hanging = (_url, { signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

describe('requests', () => {
  it('sends both call forms under the base path', async () => {
    const { client, sent } = setup()
    await client.call('/shop/订单/Find?', { id: 7 }, { query: { select: 'a b', none: undefined } })
    await client.call('shop', { id: 7 }, { tool: 'find' })
    expect(sent.map(({ url, body }) => [url, body])).toEqual([
      ['https://gw.test/base/shop/%E8%AE%A2%E5%8D%95/Find%3F?select=a+b', '{"id":7}'],
      ['https://gw.test/base/shop', '{"tool":"find","arguments":{"id":7}}'],
    ])
  })

  it('asks for the key each time, and keeps it from the health route', async () => {
    let count = 0
    const { client, sent } = setup(undefined, { sk: async () => `key${++count}` })
    await client.system.self.get()
    await client.health()
    await client.at('a/').b()
    expect(sent.map(({ url, headers }) => [new URL(url).pathname, headers.get('authorization')])).toEqual([
      ['/base/system/self/get', 'Bearer key1'],
      ['/base/healthz', null],
      ['/base/a/b', 'Bearer key2'],
    ])
  })

  it('sends nothing for a bad path, bad raw text, a bad key or an awaited proxy', async () => {
    const { client, sent } = setup()
    await expect(client.call('a/../system/sk/list')).rejects.toThrow('".." segment')
    await expect(client.callRaw('a', '{},"tool":"other"', { tool: 'x' })).rejects.toThrow('not valid JSON')
    await client.system.sk
    expect(sent).toEqual([])
    const error = await failure(setup(undefined, { sk: `${SK}\nx` }).client.help())
    expect(error.code).toBe('invalid_argument')
    expect(inspect(error)).not.toContain(SK)
  })

  it.each([
    ['https://gw.test/ui', 'https://gw.test'],
    ['https://gw.test/ui/', 'https://gw.test'],
    ['https://gw.test/ui/tree/shop?tab=settings', 'https://gw.test'],
    ['https://gw.test/uim/', 'https://gw.test/uim'],
  ])('takes %s for the gateway at %s', (baseUrl, meant) => {
    expect(createClient({ baseUrl }).baseUrl).toBe(meant)
  })

  it.each(['localhost:8787', 'ftp://gw.test', 'https://u:p@gw.test', 'https://gw.test?sk=1'])(
    'refuses the base URL %s',
    (baseUrl) => {
      expect(() => createClient({ baseUrl })).toThrow('base URL')
    },
  )
})

describe('failures', () => {
  it("keeps every part of the gateway's error", async () => {
    const body = {
      code: 'rate_limited',
      message: 'slow down',
      retryable: true,
      hint: 'wait',
      upstream: { status: 429 },
    }
    const { client } = setup(() => Response.json(body, { status: 429, headers: { 'retry-after': '3' } }))
    const error = await failure(client.call('a/b'))
    expect(error.toJSON()).toEqual(body)
    expect(error).toMatchObject({ status: 429, retryAfter: '3' })
  })

  it.each([
    ['call', 'ECONNREFUSED', 'unreachable', true],
    ['call', 'ECONNRESET', 'outcome_unknown', false],
    ['help', 'ECONNRESET', 'unreachable', true],
  ])('reports %s failing with %s as %s', async (method, code, reason, retryable) => {
    const error = await failure(setup(failing(code)).client[method]('a/b'))
    expect(error).toMatchObject({
      code: 'unavailable',
      reason,
      retryable,
      message: expect.stringContaining(code),
    })
    expect(inspect(error)).not.toContain(SK)
  })

  it('names a redirect and does not follow it', async () => {
    const { client, sent } = setup(() => Response.redirect('https://other.test/', 307))
    await expect(client.call('a/b')).rejects.toThrow('redirects to https://other.test/')
    expect(sent).toMatchObject([{ redirect: 'manual' }])
  })

  it('does not take a proxy for the gateway', async () => {
    await expect(setup(() => new Response('<html>')).client.help()).rejects.toThrow(
      'did not answer with JSON',
    )
    const { client } = setup(() => new Response('Bad gateway', { status: 502 }))
    expect(await failure(client.call('a/b'))).toMatchObject({ reason: 'outcome_unknown', retryable: false })
    expect(await failure(client.help())).toMatchObject({ status: 502, retryable: true })
  })

  it("tells a deadline from the caller's abort", async () => {
    await expect(setup(hanging, { timeoutMs: 5 }).client.call('a/b')).rejects.toThrow('timed out after 5 ms')
    const { client } = setup(hanging, { timeoutMs: 60_000 })
    expect(await failure(client.call('a/b', {}, { signal: AbortSignal.timeout(5) }))).toMatchObject({
      name: 'TimeoutError',
    })
  })
})

describe('pages', () => {
  const numbers = async ({ cursor = '0', limit }) => {
    const end = Math.min(450, Number(cursor) + limit)
    const items = Array.from({ length: end - Number(cursor) }, (_, at) => Number(cursor) + at)
    return { items, cursor: end < 450 ? String(end) : undefined }
  }

  it.each([
    [undefined, 450],
    [201, 201],
    [1, 1],
    [999, 450],
  ])('walks to a limit of %s', async (limit, length) => {
    expect(await listAll(numbers, { limit })).toEqual([...Array(length).keys()])
  })

  it('stops at a repeated cursor', async () => {
    await expect(listAll(async () => ({ items: [1], cursor: 'again' }))).rejects.toThrow('repeated a cursor')
  })

  it('joins help pages, refreshing once', async () => {
    const node = { path: 'a', kind: 'http', description: '' }
    const cmd = (name) => ({ name, method: 'POST', path: `/a/${name}`, scope: 'call' })
    const { client, sent } = setup((url) =>
      Response.json(
        url.searchParams.has('cursor')
          ? { htbp: '0.1', node, cmds: [cmd('two')] }
          : { htbp: '0.1', node, cmds: [cmd('one')], cursor: 'c', hint: 'more follow' },
      ),
    )
    expect(await client.help('a', { refresh: true })).toEqual({
      htbp: '0.1',
      node,
      cmds: [cmd('one'), cmd('two')],
    })
    expect(sent.map(({ url }) => new URL(url).search)).toEqual(['?refresh=1', '?cursor=c'])
    expect(await client.helpText('a')).toMatch(/cmd one .*cmd two /s)
  })
})
