import { beforeAll, describe, expect, it } from 'vitest'
import { runTb } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway({ TB_ALLOW_INSECURE_HTTP: 'true' })
const { admin } = gateway

const decode = (text) => text && Buffer.from(text, 'base64url').toString()
const EXPORTS = [
  { id: 'open', profile: 'tools/v1', auth: { kind: 'none' } },
  {
    id: 'crm',
    profile: 'tools/v1',
    credentialFields: [{ key: 'apiKey', required: true, secret: true }],
    credentialProbe: 'ping',
    mountConfigFields: [{ key: 'region', required: true }],
  },
  { id: 'docs', profile: 'context/v1', methods: ['list', 'Get'], capabilities: ['search'] },
]
const TOOLS = ['ping', 'fail', 'busy', 'crash', 'big', 'refuse', 'stall'].map((name) => ({
  name,
  inputSchema: { type: 'object', properties: { n: { type: 'integer' } } },
}))

function serve({ body, headers }, response) {
  const { tool, arguments: args } = JSON.parse(body)
  const secret = decode(headers['x-tb-upstream-auth'])
  const error = (status, code) =>
    sendJson(response, { code, message: `${code} ${headers.authorization}`, retryable: true }, status, {
      'retry-after': '7',
    })
  if (JSON.parse(decode(headers['x-tb-context'])).exportId === 'docs')
    return sendJson(response, { uri: args.path, content: tool })
  if (tool === 'list') return sendJson(response, TOOLS)
  if (args.name === 'fail' || secret?.includes('wrong'))
    return sendJson(response, { content: `bad key ${JSON.parse(secret).apiKey}`, isError: true })
  if (args.name === 'busy') return error(429, 'rate_limited')
  if (args.name === 'stall') return error(503, 'unavailable')
  if (args.name === 'refuse') return error(401, 'permission_denied')
  if (args.name === 'crash') return response.writeHead(502).end('Bad gateway')
  if (args.name === 'big') return response.end('{"content":{"id":12345678901234567890}}')
  sendJson(response, { content: { pong: args.args } })
}

const routes = () => ({
  '/': serve,
  '/healthz': (_, response) => sendJson(response, { healthy: true }),
  '/~describe': (_, response) => sendJson(response, { protocolVersion: 'plugin/v2', exports: EXPORTS }),
  '/v1/healthz': (_, response) => sendJson(response, { healthy: true }),
  '/v1/~describe': (_, response) => sendJson(response, { protocolVersion: 'plugin/v1', exports: EXPORTS }),
})
const service = useUpstream(routes())
const other = useUpstream(routes())

const manifest = (id, more?) => ({ id, protocolVersion: 'plugin/v2', endpoint: service.url, ...more })
const crm = (provider, more?) => ({
  provider,
  export: 'crm',
  authRef: 'crm',
  providerConfig: { region: 'eu' },
  ...more,
})
const update = (api, id, patch) => api.post('system/plugin/update', { id, patch })

let token: string
beforeAll(async () => {
  await admin.call('system/secret/set', { name: 'crm', value: '{"apiKey":"crm-key-1"}' })
  token = (await admin.call('system/plugin/write', manifest('main'))).pluginToken
  await admin.mount('crm', 'tool', crm('main'))
})

it.each([
  ['busy', 2],
  ['stall', 1],
])('sends %s %i times for two requests with one Idempotency-Key', async (name, times) => {
  const before = service.received.length
  const send = () => admin.post(`crm/${name}`, {}, { 'idempotency-key': name })
  expect([(await send()).body.retryable, (await send()).body.retryable]).toEqual([true, true])
  expect(service.received.length - before).toBe(times)
})

describe('tb integration', () => {
  it('mounts, lists and removes a context export', async () => {
    const tb = (line) => runTb(line.split(' '), { baseUrl: gateway.url, sk: admin.sk, stdin: 'docs-key' })
    expect((await tb('integration add wiki --provider main --export docs --key-stdin')).code).toBe(0)
    expect((await admin.call('wiki/get', { path: 'a.md' })).content).toBe('get')
    expect(decode(service.received.at(-1).headers['x-tb-upstream-auth'])).toBe('docs-key')
    expect((await tb('integration ls')).stdout).toMatch(/wiki +main/)
    expect((await tb('integration rm wiki')).code).toBe(0)
  })
})

describe('registration', () => {
  it('shows the token once, and keeps it out of reach of authRef', async () => {
    expect(token).toMatch(/^tbp_[\w-]{43}$/)
    const replies = [
      await admin.post('system/plugin/get', { id: 'main' }),
      await admin.post('system/plugin/list'),
      await update(admin, 'main', { description: 'The CRM' }),
    ]
    for (const { text } of replies) expect(text).not.toMatch(/tbp_|sealed/)
    expect(replies[0].body).toMatchObject({ enabled: true, exports: EXPORTS })
    expect((await admin.call('system/secret/list')).items.map(({ name }) => name)).toEqual(['crm'])
  })

  it.each([
    [{ id: 's3' }, 'built-in'],
    [{ id: 'device' }, 'built-in'],
    [{ protocolVersion: 'plugin/v1' }, 'protocolVersion'],
    [{ healthPath: '/sick' }, 'not healthy'],
    [{ path: '/v1' }, '~describe'],
    [{ auth: { kind: 'bearer', secretRef: 'absent' } }, 'no secret'],
  ])('refuses %j', async ({ path = '', ...more }, cause) => {
    const reply = await admin.post(
      'system/plugin/write',
      manifest('bad', { endpoint: service.url + path, ...more }),
    )
    expect([reply.status, reply.body.message]).toEqual([400, expect.stringContaining(cause)])
    expect((await admin.post('system/plugin/get', { id: 'bad' })).status).toBe(404)
  })

  it('takes the rights of a mount to name a secret or a private address', async () => {
    const key = await admin.issue(['system/plugin:admin'])
    const before = service.received.length
    const bearer = manifest('own', { auth: { kind: 'bearer', secretRef: 'crm' } })
    expect((await key.post('system/plugin/write', bearer)).body.message).toContain('system/secret')
    expect((await key.post('system/plugin/write', manifest('own'))).body.message).toContain('system/registry')
    expect((await update(key, 'main', { endpoint: other.url })).status).toBe(403)
    expect([service.received.length, other.received.length]).toEqual([before, 0])

    expect((await admin.call('system/plugin/write', bearer)).pluginToken).toBeUndefined()
    await admin.mount('own', 'tool', { provider: 'own', export: 'open' })
    expect(service.received.at(-1).headers.authorization).toBe('Bearer {"apiKey":"crm-key-1"}')
  })
})

describe('mounts', () => {
  it('sends the envelope and the headers of the protocol', async () => {
    const key = await admin.issue(['crm:call'])
    expect(await key.call('crm/PING', { n: 1 })).toEqual({ pong: { n: 1 } })
    const { body, headers } = service.received.at(-1)
    expect(JSON.parse(body)).toEqual({ tool: 'call', arguments: { name: 'ping', args: { n: 1 } } })
    expect(headers).toMatchObject({ authorization: `Bearer ${token}`, 'x-tb-request-id': expect.any(String) })
    expect(decode(headers['x-tb-upstream-auth'])).toBe('{"apiKey":"crm-key-1"}')
    expect(JSON.parse(decode(headers['x-tb-context']))).toEqual({
      keyId: key.id,
      owner: 'agent:test',
      scopes: [{ pattern: 'crm', actions: ['call'] }],
      traceId: expect.any(String),
      mountPath: 'crm',
      mountConfig: { region: 'eu' },
      exportId: 'crm',
    })
    expect((await key.post('crm/ping', { n: 'x' })).status).toBe(400)
    expect((await key.post('crm/big')).text).toBe('{"id":12345678901234567890}')
  })

  it('works for a key with very many scopes', async () => {
    const key = await admin.issue([
      'crm:call',
      ...Array.from({ length: 900 }, (_, at) => `team/${at}/**:read`),
    ])
    expect((await key.post('crm/ping')).status).toBe(200)
  })

  it('never tells a plugin of scopes that a delegated key only claims', async () => {
    const parent = await admin.issue(['crm:call'])
    const scopes = [{ pattern: '**', actions: ['call', 'admin'] }]
    const { secret } = await parent.call('system/self/delegate', { scopes, ttlSec: 600 })
    await gateway.as(secret).call('crm/ping')
    const context = JSON.parse(decode(service.received.at(-1).headers['x-tb-context']))
    expect(context.scopes).toEqual([{ pattern: 'crm/ping', actions: ['call'] }])
  })

  it('passes failures on, without credentials', async () => {
    const [fail, busy, crash, refuse] = await Promise.all(
      ['fail', 'busy', 'crash', 'refuse'].map((name) => admin.post(`crm/${name}`)),
    )
    expect([fail.status, fail.body.message]).toEqual([422, 'bad key [redacted]'])
    expect([busy.status, busy.headers.get('retry-after'), busy.body.message]).toEqual([
      429,
      '7',
      'rate_limited Bearer [redacted]',
    ])
    expect(crash.body).toMatchObject({ reason: 'outcome_unknown', retryable: false })
    expect(refuse.status).toBe(403)
  })

  it('serves a context with the verbs that it has', async () => {
    await admin.mount('docs', 'context', { provider: 'main' })
    expect((await admin.json('docs/~help')).cmds.map(({ name }) => name)).toEqual(['list', 'get', 'search'])
    expect(await admin.call('docs/get', { path: 'a.md' })).toEqual({
      uri: 'node://docs/a.md',
      content: 'get',
    })
    expect((await admin.post('docs/get', { path: '../a.md' })).status).toBe(400)
  })

  it.each([
    [{ export: undefined }, 'several exports'],
    [{ export: 'docs' }, 'no tool export'],
    [{ export: 'open' }, 'takes no credential'],
    [{ authRef: undefined }, 'needs a credential'],
    [{ providerConfig: {} }, '"region"'],
    [{ secret: 'bare' }, 'JSON object'],
    [{ secret: '{}' }, '"apiKey"'],
    [{ secret: '{"apiKey":"wrong"}' }, 'does not work'],
  ])('refuses %j', async ({ secret, ...more }, cause) => {
    if (secret) await admin.call('system/secret/set', { name: 'tried', value: secret })
    const config = crm('main', secret ? { authRef: 'tried' } : more)
    const reply = await admin.post('bad/~register', { kind: 'tool', config })
    expect([reply.status, reply.body.message]).toEqual([400, expect.stringContaining(cause)])
  })
})

describe('when a plugin changes', () => {
  const statuses = (id) =>
    Promise.all(
      ['keyed', 'plain', 'docs'].map(async (name) => {
        const path = `${id}/${name}/${name === 'docs' ? 'list' : 'ping'}`
        return (await admin.post(path)).status
      }),
    )

  async function mounted(id) {
    await admin.call('system/plugin/write', manifest(id))
    await admin.mount(`${id}/keyed`, 'tool', crm(id))
    await admin.mount(`${id}/plain`, 'tool', { provider: id, export: 'open' })
    await admin.mount(`${id}/docs`, 'context', { provider: id })
    other.received.length = 0
  }
  const secretsSent = () => other.received.filter(({ headers }) => headers['x-tb-upstream-auth']).length

  it('disabling stops its mounts, even while it is down, and enabling brings them back', async () => {
    await mounted('off')
    await service.stop()
    expect(await admin.call('system/plugin/health', { id: 'off' })).toMatchObject({
      id: 'off',
      healthy: false,
    })
    expect((await update(admin, 'off', { enabled: false })).status).toBe(200)
    await service.start()
    expect(await statuses('off')).toEqual([503, 503, 503])
    expect((await admin.json('off/plain/~help')).cmds).toHaveLength(TOOLS.length)
    await update(admin, 'off', { enabled: true })
    expect(await statuses('off')).toEqual([200, 200, 200])
    expect((await admin.call('system/plugin/health', { id: 'off' })).healthy).toBe(true)
  })

  it('a mount stops when its export is gone', async () => {
    await mounted('shrunk')
    other.routes['/~describe'] = (_, response) =>
      sendJson(response, { protocolVersion: 'plugin/v2', exports: EXPORTS.slice(0, 1) })
    await update(admin, 'shrunk', { endpoint: other.url })
    Object.assign(other.routes, routes())
    expect(await statuses('shrunk')).toEqual([503, 200, 503])
  })

  it('a new plugin under an old id inherits no mount', async () => {
    await mounted('gone')
    await admin.call('system/plugin/delete', { id: 'gone' })
    expect(await statuses('gone')).toEqual([503, 503, 503])
    await admin.call('system/plugin/write', manifest('gone', { endpoint: other.url }))
    expect([await statuses('gone'), secretsSent()]).toEqual([[503, 503, 503], 0])
    await admin.mount('gone/keyed', 'tool', crm('gone'))
    expect(await statuses('gone')).toEqual([200, 503, 503])
  })

  it('secrets follow a move only by an update of someone who keeps secrets', async () => {
    const mover = await admin.issue(['system/plugin:admin', 'system/registry:admin'])
    await mounted('moved')
    expect((await update(mover, 'moved', { endpoint: other.url })).status).toBe(200)
    expect([await statuses('moved'), secretsSent()]).toEqual([[503, 200, 200], 0])
    await mounted('replaced')
    await admin.call('system/plugin/write', manifest('replaced', { endpoint: other.url }))
    expect([await statuses('replaced'), secretsSent()]).toEqual([[503, 200, 200], 0])
    await mounted('carried')
    await update(admin, 'carried', { endpoint: other.url })
    expect([await statuses('carried'), secretsSent()]).toEqual([[200, 200, 200], 1])
  })
})
