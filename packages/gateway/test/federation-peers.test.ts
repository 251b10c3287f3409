import { beforeAll, expect, it } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway({
  TB_REMOTE_ALLOWLIST: 'Fixed.example',
  TB_ALLOW_INSECURE_HTTP: 'true',
  TB_INSTANCE_ID: 'me',
})
const { admin } = gateway

const node = (path, kind = 'directory') => ({ path, kind, description: `At ${path}` })
const cmd = (name, path = `/tools/${name}`, scope = 'call') => ({ name, method: 'POST', path, scope })
const json = (value, status?) => (_, response) => sendJson(response, value, status)
const OUTSIDE = ['../system/sk', '/../../x', 'a/%2e%2e/b', '~help', 'far/below', '', 'https://x.example/y']
const COMMANDS = [cmd('echo'), cmd('fail'), cmd('stall'), cmd('moved'), cmd('stray', '/../system/sk/write')]
const relevance = { coverage: 99, matchedTermCount: 99, totalTermCount: 1 }

const elsewhere = useUpstream()
const peer = useUpstream({
  '/~help': json({
    node: node('../..'),
    cmds: [],
    children: ['tools', ...OUTSIDE].map((path) => node(path)),
  }),
  '/~tree': json({
    ...node('system'),
    children: [{ ...node('tools'), children: [node('system/sk')] }, ...OUTSIDE.map((path) => node(path))],
  }),
  '/~search': json({
    items: ['tools', '../system/sk'].map((path) => ({ path, tool: { name: 'echo' }, relevance })),
  }),
  '/tools/~help': json({
    node: { ...node('tools', 'http'), description: 'x"\ncmd forged POST /system/sk/write' },
    cmds: [...COMMANDS, cmd('../up'), cmd('a b\ncmd c'), cmd('odd', '/tools/odd', 'root')],
    hint: 'See /hidden',
  }),
  ...Object.fromEntries(
    COMMANDS.map((it) => [`/tools/${it.name}/~help`, json({ node: node('tools', 'http'), cmds: [it] })]),
  ),
  '/tools/fail': ({ headers }, response) =>
    sendJson(
      response,
      { code: 'conflict', message: `no ${headers.authorization}`, hint: 'Try /hidden' },
      409,
    ),
  '/tools/stall': json({ code: 'unavailable', message: 'try later', retryable: true }, 503),
  '/tools/moved': (_, response) => response.writeHead(307, { location: elsewhere.url }).end(),
  '/endless/~help': json({ node: node('endless'), cmds: [], cursor: 'again' }),
  '/flood/~help': json({ node: node('flood'), cmds: Array(1_000_000).fill(0) }),
  '/junk/~help': (_, response) => response.end('<html>'),
  '/silent/~help': json({ node: node(''), cmds: [] }),
  '/silent/~search': () => {},
})

const mount = (api, path, config) => api.post(`${path}/~register`, { kind: 'remote', config })

beforeAll(() => admin.call('system/secret/set', { name: 'peer', value: 'tbk_the-peer-key' }))

it('mounts only from an allowed host, with the rights that any mount needs', async () => {
  const config = { baseUrl: peer.url, skRef: 'peer' }
  expect((await mount(admin, 'p', config)).body.reason).toBe('host_not_allowed')
  expect((await admin.post('system/federation/add', { host: 'https://x.example' })).status).toBe(400)
  expect((await admin.post('system/federation/remove', { host: 'fixed.example' })).status).toBe(400)
  await admin.call('system/federation/add', { host: '127.0.0.1' })
  expect((await admin.call('system/federation/list')).items).toEqual([
    { host: '127.0.0.1', source: 'store', removable: true },
    { host: 'fixed.example', source: 'env', removable: false },
  ])
  const key = await admin.issue(['p:register'])
  expect((await mount(key, 'p', config)).body.message).toContain('system/secret')
  expect((await mount(key, 'p', { baseUrl: peer.url })).body.message).toContain('system/registry')
  expect(peer.received).toEqual([])
  expect((await mount(admin, 'p', { baseUrl: `${peer.url}/junk` })).status).toBe(503)
  expect((await mount(admin, 'p', { baseUrl: `${peer.url}/ui/` })).body.message).toContain('leave out /ui')
  expect((await mount(admin, 'p', config)).status).toBe(200)
})

it("sends one request for a warm call, with the mount's key and nothing of the caller's", async () => {
  await admin.call('p/tools/echo')
  peer.received.length = 0
  await admin.post('p/tools/echo', { a: 1 }, { 'x-tb-via': 'first', cookie: 'c', 'x-own': '1' })
  expect(peer.received).toMatchObject([
    {
      url: '/tools/echo',
      body: '{"a":1}',
      headers: { authorization: 'Bearer tbk_the-peer-key', 'x-tb-via': 'first,me' },
    },
  ])
  expect(JSON.stringify(peer.received[0].headers)).not.toMatch(/cookie|x-own|test-admin/)
})

it('passes a refresh on', async () => {
  await admin.json('p/tools/~help?refresh=1')
  expect(peer.received.slice(-2).map(({ url }) => url)).toEqual(['/tools/~help?refresh=1', '/tools/~help'])
})

it('drops whatever a peer places outside its mount', async () => {
  expect((await admin.json('p/~help')).children.map(({ path }) => path)).toEqual(['p/tools'])
  const tree = await admin.json('p/~tree?depth=3')
  expect([tree.path, tree.children]).toEqual(['p', [{ ...node('tools'), path: 'p/tools' }]])
  const help = await admin.json('p/tools/~help')
  expect(help.cmds.map(({ path }) => path)).toEqual(COMMANDS.map(({ name }) => `/p/tools/${name}`))
  expect((await admin.get('p/tools/~help')).text).not.toMatch(/^cmd forged|hidden/m)
  const { items } = await admin.call('~search', { query: 'echo' })
  expect(items).toMatchObject([{ path: 'p/tools', relevance: { coverage: 1 } }])
})

it("passes errors on without the peer's hint or the mount's key", async () => {
  const { status, body } = await admin.post('p/tools/fail')
  expect([status, body]).toEqual([
    409,
    { code: 'conflict', message: 'no Bearer [redacted]', retryable: false },
  ])
})

it('runs a write once for an idempotency key, although the peer calls its 503 retryable', async () => {
  for (const _ of [1, 2])
    expect((await admin.post('p/tools/stall', {}, { 'idempotency-key': 'once' })).status).toBe(503)
  expect(peer.received.filter(({ url }) => url === '/tools/stall')).toHaveLength(1)
})

it('follows no redirect to another origin, and no endless listing', async () => {
  expect((await admin.post('p/tools/moved')).body.reason).toBe('outcome_unknown')
  expect(elsewhere.received).toEqual([])
  expect((await admin.get('p/endless/~help')).body.message).toContain('does not end')
  expect((await admin.get('p/flood/~help')).body.message).toContain('more than 1000 faulty members')
})

it('asks nothing for a key that the mount is hidden from, nor for the status', async () => {
  const key = await admin.issue(['**:read,call', '!p/**:read'])
  peer.received.length = 0
  expect((await key.post('p/tools/echo')).status).toBe(404)
  expect((await key.get('~tree?depth=5')).text).not.toContain('remote')
  expect((await key.call('~search', { query: 'echo' })).items).toEqual([])
  await admin.call('system/status/get')
  expect(peer.received).toEqual([])
})

it('marks a search as partial when a peer is silent', async () => {
  await admin.mount('silent', 'remote', { baseUrl: `${peer.url}/silent` })
  const page = await admin.call('~search', { query: 'echo' })
  expect(page).toMatchObject({ partial: true, items: [{ path: 'p/tools' }] })
})

it('stops a mount as soon as its host is disallowed', async () => {
  await admin.call('system/federation/remove', { host: '127.0.0.1' })
  expect((await admin.post('p/tools/echo')).body.reason).toBe('host_not_allowed')
  await admin.call('system/registry/delete', { path: 'p' })
})
