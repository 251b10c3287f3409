import { parseScope } from '@tool-bridge/core/scope'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { Api } from '../../../scripts/testing/api.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { connectMcp } from '../../../scripts/testing/mcp-clients.ts'
import { ORDER_TOOLS, sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const upstream = useUpstream()
const shop = () => ({ endpoint: upstream.url, tools: ORDER_TOOLS })
const statuses = (replies) => replies.map(({ status }) => status).sort()
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)))
const runs = (mark) => upstream.received.filter(({ body }) => body.includes(`"${mark}"`)).length
const find = async (api) => (await api.post('shop/find', { id: 1 })).status

async function delegate(parent, scopes, fields) {
  const args = { scopes: scopes.map((text) => parseScope(text)), ttlSec: 3600, ...fields }
  const { key, secret } = await parent.call('system/self/delegate', args)
  return new Api(() => gateway.url, secret, key.id)
}

beforeAll(() => admin.mount('shop', 'http', shop()))

describe('budgets', () => {
  test('count exactly under concurrency, in either form, and over a restart', async () => {
    const agent = await admin.issue(['shop:call'], { limits: { total: 7 } })
    const replies = await times(30, (at) =>
      at % 2
        ? agent.post('SHOP/Create', { mark: 'b' })
        : agent.post('shop', { tool: 'create', arguments: { mark: 'b' } }),
    )
    expect(statuses(replies)).toEqual([...Array(7).fill(200), ...Array(23).fill(429)])
    expect(runs('b')).toBe(7)
    await gateway.restart('SIGKILL')
    expect((await agent.post('shop/create')).body).toMatchObject({
      reason: 'budget_exhausted',
      retryable: false,
    })
    expect((await agent.call('system/self/usage')).items[0].used.total).toBe(7)
    await admin.call('system/sk/update', { id: agent.id, patch: { limits: { total: 8 } } })
    expect([await find(agent), await find(agent)]).toEqual([200, 429])
  })

  test('a rate says when to come back, and a refused call costs nothing', async () => {
    const agent = await admin.issue(['shop:call'], { limits: { perMinute: 2 } })
    expect(statuses([await agent.post('shop/find', {}), await agent.post('shop/nothing')])).toEqual([
      400, 404,
    ])
    expect([await find(agent), await find(agent)]).toEqual([200, 200])
    const refused = await agent.post('shop/find', { id: 1 })
    expect(refused.body).toMatchObject({ code: 'rate_limited', retryable: true })
    expect(Number(refused.headers.get('retry-after'))).toSatisfy((seconds) => seconds > 1 && seconds <= 60)
  })

  test('hold over MCP and ~register', async () => {
    const agent = await admin.issue(['shop:call', 'mine/**:register'], { limits: { total: 2 } })
    const mcp = await connectMcp('2.x', { url: `${gateway.url}/~mcp`, sk: agent.sk })
    const viaMcp = () => mcp.call('tb_call', { path: 'shop/find', args: { id: 1 } })
    expect((await viaMcp()).isError).toBeFalsy()
    await agent.mount('mine/a', 'directory')
    expect((await agent.post('mine/b/~register', { kind: 'directory' })).status).toBe(429)
    expect((await viaMcp()).content[0].text).toContain('budget_exhausted')
  })
})

describe('delegation', () => {
  test('a child can do what it and all its ancestors allow at that moment', async () => {
    const parent = await admin.issue(['shop/find:call', 'shop/create:call'])
    const child = await delegate(parent, ['**:call,admin'])
    const grandchild = await delegate(child, ['shop/find:call', 'shop/cancel:call'])
    expect(await find(grandchild)).toBe(200)
    expect((await grandchild.post('shop/create')).status).toBe(404)
    expect((await grandchild.post('shop/cancel', { id: 1 })).status).toBe(404)
    expect((await child.post('system/sk/list')).status).toBe(404)
    const patch = (patch) => admin.call('system/sk/update', { id: parent.id, patch })
    await patch({ scopes: [], owner: 'agent:renamed' })
    expect(await find(grandchild)).toBe(404)
    expect((await grandchild.call('system/self/get')).owner).toBe('agent:renamed')
    await patch({ disabled: true })
    expect(await find(grandchild)).toBe(401)
    await admin.call('system/sk/delete', { id: parent.id })
    expect((await admin.post('system/sk/get', { id: grandchild.id })).status).toBe(404)
  })

  test("a child draws on its ancestors' budgets, and keeps to their register paths", async () => {
    const parent = await admin.issue(['**:call,register'], { limits: { total: 6 }, registerPaths: ['team'] })
    const [a, b] = [
      await delegate(parent, ['**:call,register']),
      await delegate(parent, ['**:call'], { limits: { total: 1 } }),
    ]
    expect((await a.post('other/x/~register', { kind: 'directory' })).status).toBe(403)
    expect([await find(b), await find(b)]).toEqual([200, 429])
    expect((await times(8, (at) => find(at % 2 ? a : parent))).sort()).toEqual([
      200, 200, 200, 429, 429, 429, 429, 429,
    ])
  })

  test('a child that has spent the budget can still be revoked', async () => {
    const parent = await admin.issue(['shop:call'], { limits: { total: 2 } })
    const child = await delegate(parent, ['shop:call'])
    expect([await find(child), await find(parent)]).toEqual([200, 429])
    await parent.call('System/Self/Revoke', { id: child.id })
    expect(await find(child)).toBe(401)
  })

  test('is bounded in time, depth and number', async () => {
    const end = new Date(Date.now() + 600_000).toISOString()
    const root = await admin.issue(['shop:call'], { expiresAt: end })
    const ask = (api, ttlSec = 3600) => api.post('system/self/delegate', { scopes: [], ttlSec })
    expect((await ask(root, 86_401)).status).toBe(400)
    const brief = await delegate(root, ['shop:call'], { ttlSec: 1 })
    await vi.waitFor(async () => expect(await find(brief)).toBe(401), { timeout: 20_000 })
    let key = root
    for (let depth = 0; depth < 4; depth++) key = await delegate(key, [])
    expect((await key.call('system/self/get')).expiresAt).toBe(end)
    expect((await ask(key)).status).toBe(403)
    for (let made = 4; made < 200; made += 4)
      expect(statuses(await times(4, () => ask(root)))).toEqual([200, 200, 200, 200])
    expect((await ask(root)).body.reason).toBe('too_many_keys')
    expect((await key.post('system/self/revoke', { id: root.id })).status).toBe(404)
    await root.call('system/self/revoke', { id: key.id })
    expect([await find(key), (await ask(root)).status]).toEqual([401, 200])
  })

  test("an admin's child makes no key that could outlive it", async () => {
    const child = await delegate(admin, ['**:admin'])
    await child.call('system/sk/list')
    expect((await child.post('system/sk/write', { owner: 'x', scopes: [] })).status).toBe(403)
    expect((await child.post('system/backup/begin')).status).toBe(403)
    const forever = { id: child.id, patch: { expiresAt: null } }
    expect(
      statuses([
        await child.post('system/sk/update', forever),
        await admin.post('system/sk/update', forever),
      ]),
    ).toEqual([400, 403])
  })
})

describe('approvals', () => {
  const decide = (api, verb, id) => api.post(`system/approval/${verb}`, { id })

  test('the approved call, and only it, runs exactly once', async () => {
    const agent = await admin.issue(['shop:call'], { needsApproval: ['shop/create'] })
    const other = await admin.issue(['shop:call'], { needsApproval: ['shop'] })
    const text = '{"mark":"a","n":12345678901234567891}'
    const { status, body } = await agent.post('shop/create', text)
    expect([status, body.reason, await find(agent)]).toEqual([403, 'approval_required', 200])
    const enveloped = '{"tool":"CREATE","arguments":{"n":12345678901234567891,"mark":"a"}}'
    expect((await agent.post('Shop', enveloped)).body.approvalId).toBe(body.approvalId)
    expect((await admin.call('system/approval/list')).items[0]).toMatchObject({
      id: body.approvalId,
      keyId: agent.id,
      path: 'shop/create',
      argumentsJson: text,
    })
    expect((await decide(admin, 'approve', body.approvalId)).body.status).toBe('approved')
    expect((await agent.post('shop/create', text.replace('891', '892'))).status).toBe(403)
    expect((await other.post('shop/create', text)).status).toBe(403)
    expect(statuses(await times(10, () => agent.post('shop', enveloped)))).toEqual([
      200,
      ...Array(9).fill(403),
    ])
    expect(runs('a')).toBe(1)
    expect((await decide(admin, 'approve', body.approvalId)).status).toBe(409)
  })

  test('an approval lapses when its command comes to mean something else', async () => {
    const tool = (name, pathTemplate) => ({ name, description: '', method: 'POST', pathTemplate })
    const mount = (tools, virtualize) =>
      admin.call('moved/~register', { kind: 'http', config: { endpoint: upstream.url, tools }, virtualize })
    const agent = await admin.issue(['moved:call'], { needsApproval: ['moved'] })
    const go = () => agent.post('moved/go')
    await mount([tool('go', '/preview')])
    await decide(admin, 'approve', (await go()).body.approvalId)
    await mount([tool('go', '/wipe')])
    expect((await go()).status).toBe(403)
    await mount([tool('other', '/preview')], { rename: { other: 'go' } })
    expect((await go()).status).toBe(403)
    await mount([tool('go', '/preview'), tool('other', '/wipe')])
    expect((await go()).body.url).toBe('/preview')
  })

  test('a rule written like a scope is refused, and a name that ends so can still be held', async () => {
    const key = { owner: 'agent:x', scopes: [], needsApproval: ['shop/create:Call'] }
    expect((await admin.post('system/sk/write', key)).body.message).toContain('a path without actions')
    await admin.mount('colons', 'http', { ...shop(), tools: [{ ...ORDER_TOOLS[0], name: 'files:read' }] })
    const agent = await admin.issue(['colons:call'], { needsApproval: ['colons/files:read/**'] })
    expect((await agent.post('colons/files:read', { id: 1 })).body.reason).toBe('approval_required')
  })

  test('nobody whom the rule binds can decide', async () => {
    const boss = await admin.issue(['**:call,admin'], { needsApproval: ['shop/**'] })
    const [child, sibling] = [await delegate(boss, ['**:call,admin']), await delegate(boss, ['**:admin'])]
    const { approvalId } = (await child.post('shop/create', { mark: 'r' })).body
    for (const api of [child, sibling, boss])
      expect((await decide(api, 'approve', approvalId)).status).toBe(403)
    await decide(admin, 'reject', approvalId)
    expect((await child.post('shop/create', { mark: 'r' })).body.reason).toBe('approval_rejected')
    expect(runs('r')).toBe(0)
  })

  test('a spent budget does not eat the approval', async () => {
    const agent = await admin.issue(['shop:call'], { needsApproval: ['**'], limits: { total: 0 } })
    await decide(admin, 'approve', (await agent.post('shop/find', { id: 1 })).body.approvalId)
    expect(await find(agent)).toBe(429)
    await admin.call('system/sk/update', { id: agent.id, patch: { limits: null } })
    expect([await find(agent), await find(agent)]).toEqual([200, 403])
  })

  test("covers ~register, and never shows a secret's value", async () => {
    const agent = await admin.issue(['**:admin,register'], { needsApproval: ['system/**'] })
    expect((await agent.post('held/~register', { kind: 'directory' })).body.reason).toBe('approval_required')
    const set = (value) => agent.post('system/secret/set', { name: 'k', value })
    const { body } = await decide(admin, 'approve', (await set('hunter2')).body.approvalId)
    expect(body.arguments).toEqual({ name: 'k', value: '(hidden)' })
    expect([(await set('other')).status, (await set('hunter2')).status]).toEqual([403, 200])
  })
})

describe('safe retries', () => {
  const send = (api, key, args, path = 'shop/create') => api.post(path, args, { 'idempotency-key': key })

  test('a call runs once, and repeats get its reply, over a restart too', async () => {
    const agent = await admin.issue(['shop:call'], { limits: { total: 1 } })
    const replies = await times(12, () => send(agent, 'one', { mark: 'i' }))
    await gateway.restart('SIGKILL')
    replies.push(await send(agent, 'one', { tool: 'Create', arguments: { mark: 'i' } }, 'shop'))
    expect(new Set(replies.map(({ status, text }) => status + text))).toEqual(
      new Set([200 + replies[0].text]),
    )
    expect((await send(agent, 'one', { mark: 'j' })).status).toBe(409)
    expect([runs('i'), runs('j')]).toEqual([1, 0])
  })

  test('keys are apart, but a delegation is one', async () => {
    const [a, b] = [await admin.issue(['shop:call']), await admin.issue(['shop:call'])]
    const child = await delegate(a, ['shop:call'])
    const replies = [
      await send(a, 'k', { mark: 'f' }),
      await send(b, 'k', { mark: 'f' }),
      await send(child, 'k', { mark: 'f' }),
    ]
    expect([replies.map(({ status }) => status), runs('f')]).toEqual([[200, 200, 409], 2])
  })

  test('a failure is kept, unless the call certainly did not run', async () => {
    const answers = [429, 500]
    upstream.routes['/orders'] = (_, response) => sendJson(response, {}, answers.shift() ?? 200)
    const replies = [await send(admin, 'e', {}), await send(admin, 'e', {}), await send(admin, 'e', {})]
    delete upstream.routes['/orders']
    expect(replies.map(({ status }) => status)).toEqual([429, 503, 503])
    expect(replies[2].body.reason).toBe('outcome_unknown')
  })

  test('a write that was redirected to a busy page is not sent again', async () => {
    upstream.routes['/orders'] = (_, response) => response.writeHead(303, { location: '/busy' }).end()
    upstream.routes['/busy'] = (_, response) => sendJson(response, {}, 429)
    const replies = [await send(admin, 'r', { mark: 'r' }), await send(admin, 'r', { mark: 'r' })]
    delete upstream.routes['/orders']
    expect(replies.map(({ body }) => body.reason)).toEqual(['outcome_unknown', 'outcome_unknown'])
    expect(runs('r')).toBe(1)
  })

  test('the call outlives a caller that leaves', async () => {
    const { promise: go, resolve } = Promise.withResolvers()
    upstream.routes['/orders'] = (_, response) => go.then(() => sendJson(response, { late: true }))
    const leaving = new AbortController()
    const init = {
      method: 'POST',
      body: '{"mark":"l"}',
      headers: { 'idempotency-key': 'l' },
      signal: leaving.signal,
    }
    const first = admin.send('shop/create', init).catch(() => 'left')
    await vi.waitFor(() => expect(runs('l')).toBe(1), { timeout: 20_000 })
    leaving.abort()
    expect(await first).toBe('left')
    await admin.json('~help')
    resolve()
    expect([(await send(admin, 'l', { mark: 'l' })).body, runs('l')]).toEqual([{ late: true }, 1])
    delete upstream.routes['/orders']
  })

  test('a large reply and a new key come back whole', async () => {
    const args = { text: '文😀'.repeat(250_000) }
    const { text } = await send(admin, 'big', args)
    expect(text.length > 750_000 && text === (await send(admin, 'big', args)).text).toBe(true)
    const issue = () => send(admin, 'key', { owner: 'x', scopes: [] }, 'system/sk/write')
    expect((await issue()).body.secret).toBe((await issue()).body.secret)
  })
})
