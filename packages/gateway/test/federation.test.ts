import { beforeAll, describe, expect, it } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const env = { TB_REMOTE_ALLOWLIST: '127.0.0.1', TB_ALLOW_INSECURE_HTTP: 'true' }
const a = useGateway({ ...env, TB_INSTANCE_ID: 'a' })
const b = useGateway(env)
const c = useGateway(env)
const upstream = useUpstream()

async function federate(from, path, baseUrl, sk) {
  await from.admin.call('system/secret/set', { name: path, value: sk })
  await from.admin.mount(path, 'remote', { baseUrl, skRef: path })
}
const pathsIn = (tree) => [tree.path, ...(tree.children ?? []).flatMap(pathsIn)]
const names = (help) => help.cmds.map(({ name }) => name)
const hits = (page) => page.items.map(({ path, tool }) => `${path}/${tool.name}`)

async function mcp(api, path, method, params) {
  const message = { jsonrpc: '2.0', id: 1, method, params }
  const headers = { accept: 'application/json', 'content-type': 'application/json' }
  return (await api.post(path, message, headers)).body.result
}

beforeAll(async () => {
  const config = { endpoint: upstream.url, tools: ORDER_TOOLS }
  for (const path of ['shop/orders', 'shop/secrets']) await b.admin.mount(path, 'http', config)
  await b.admin.mount('kb', 'context', { provider: 'r2' })
  await c.admin.mount('depot', 'http', config)
  await federate(b, 'c', c.url, c.admin.sk)
  await federate(a, 'fed/b', b.url, b.admin.sk)
})

describe('through three gateways', () => {
  it('passes calls in both forms and any letter case', async () => {
    for (const node of ['fed/b/shop/orders', 'fed/b/c/depot']) {
      const direct = await a.admin.call(`${node.toUpperCase()}/Find`, { id: 7 })
      const enveloped = await a.admin.call(node, { tool: 'FIND', arguments: { id: 8 } })
      expect([direct.url, enveloped.url]).toEqual(['/orders/7', '/orders/8'])
    }
    const created = await a.admin.post(
      'fed/b/c/depot/create?select=body',
      '{"tool":"x","n":12345678901234567890}',
    )
    expect(created.body).toBe('{"tool":"x","n":12345678901234567890}')
  })

  it('rewrites help, the tree and the skill to local paths', async () => {
    const mount = await a.admin.json('fed/b/~help')
    expect(mount.node).toMatchObject({ path: 'fed/b', kind: 'remote' })
    expect(mount.children.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['fed/b/c', 'fed/b/shop', 'fed/b/system']),
    )
    const help = await a.admin.json('fed/b/c/depot/~help')
    expect(help.node).toMatchObject({ path: 'fed/b/c/depot', kind: 'http' })
    expect(help.cmds[0]).toMatchObject({
      path: '/fed/b/c/depot/find',
      signature: expect.stringContaining('id'),
    })
    expect(help.cmds[0].inputSchema).toBeUndefined()
    const full = await a.admin.json('fed/b/c/depot/~help?schemas=1')
    expect(full.cmds.map(({ inputSchema }) => inputSchema.type)).toEqual(['object', 'object', 'object'])
    const one = await a.admin.json('fed/b/c/depot/find/~help')
    expect(one.cmds).toMatchObject([{ inputSchema: { required: ['id'] }, h: ORDER_TOOLS[0].description }])
    for (const from of ['', 'fed/b'])
      expect(pathsIn(await a.admin.json(`${from}/~tree?depth=4`))).toContain('fed/b/c/depot')
    expect(await a.admin.json('fed/b/shop/~tree?depth=0')).toMatchObject({ truncated: true })
    expect((await a.admin.json('fed/b/shop/~tree?depth=1')).children[0].truncated).toBeUndefined()
    expect((await a.admin.get('fed/b/c/depot/~skill')).text).toContain('/fed/b/c/depot/find')
  })

  it("shows a peer's changes at once", async () => {
    await a.admin.json('fed/b/shop/~help')
    await b.admin.mount('shop/late', 'http', { endpoint: upstream.url, tools: ORDER_TOOLS.slice(0, 1) })
    await b.admin.call('system/annotation/set', { path: 'shop/late', text: 'Mind the gap' })
    expect((await a.admin.get('fed/b/shop/~help')).text).toContain('fed/b/shop/late')
    expect((await a.admin.json('fed/b/shop/late/~help')).note).toBe('Mind the gap')
    await b.admin.mount('shop/late', 'http', { endpoint: upstream.url, tools: ORDER_TOOLS })
    expect((await a.admin.post('fed/b/shop/late', { tool: 'create' })).status).toBe(200)
    await b.admin.call('system/registry/delete', { path: 'shop/late' })
    expect((await a.admin.get('fed/b/shop/late/~help')).status).toBe(404)
  })

  it('serves contexts, with local uris', async () => {
    await a.admin.call('fed/b/kb/write', { path: 'a.md', entry: { content: 'hello' } })
    const entry = await a.admin.call('fed/b/kb/get', { path: 'a.md' })
    expect(entry).toMatchObject({ uri: 'node://fed/b/kb/a.md', content: 'hello' })
    await a.admin.post('fed/b/kb/write', '{"path":"n.json","entry":{"content":[12345678901234567890]}}')
    for (const _ of ['first', 'replayed']) {
      const { text } = await a.admin.post('fed/b/kb/get', { path: 'n.json' }, { 'idempotency-key': 'long' })
      expect(text).toContain('[12345678901234567890]')
    }
  })

  it('serves MCP clients', async () => {
    const key = await a.admin.issue(['fed/b/shop/orders:call', 'fed/b/c/depot/find:call'])
    const { tools } = await mcp(key, 'fed/~mcp', 'tools/list')
    expect(tools.map(({ name }) => name).sort()).toEqual([
      'b__c__depot__find',
      ...['Cancel', 'create', 'find'].map((name) => `b__shop__orders__${name}`),
    ])
    const native = await mcp(key, 'fed/b/c/depot/~mcp', 'tools/call', { name: 'find', arguments: { id: 1 } })
    const args = { path: 'fed/b/c/depot/find', args: { id: 2 } }
    const generic = await mcp(key, '~mcp', 'tools/call', { name: 'tb_call', arguments: args })
    expect([native, generic].map((result) => result.structuredContent.url)).toEqual([
      '/orders/1',
      '/orders/2',
    ])
  })

  it('searches the peers, within the local scopes', async () => {
    const key = await a.admin.issue([
      'fed/**:call',
      '!fed/b/shop/secrets:read',
      '!fed/b/shop/orders/cancel:call',
    ])
    const search = (opts) =>
      key.call('~search', { query: 'cancel order', opts: { matching: 'all', ...opts } })
    await expect.poll(async () => (await search()).partial, { timeout: 30_000 }).toBeUndefined()
    expect(hits(await search({ limit: 1 }))).toEqual(['fed/b/c/depot/Cancel'])
    expect(hits(await search({ pathPrefix: 'fed/b/shop' }))).toEqual([])
    await a.admin.call('system/annotation/set', { path: 'fed/b/c/depot/cancel', text: 'Ours' })
    expect((await search({ limit: 1 })).items[0].note).toBe('Ours')
    expect((await search({ detail: 'full' })).items[0].tool.inputSchema).toBeDefined()
  })

  it('mounts one subtree of a peer', async () => {
    await federate(a, 'part', `${b.url}/shop`, b.admin.sk)
    expect(pathsIn(await a.admin.json('part/~tree'))).toEqual(['part', 'part/orders', 'part/secrets'])
    expect((await a.admin.call('part/orders/find', { id: 1 })).url).toBe('/orders/1')
    const page = await a.admin.call('~search', { query: 'cancel', opts: { pathPrefix: 'part' } })
    expect(hits(page).sort()).toEqual(['part/orders/Cancel', 'part/secrets/Cancel'])
    await a.admin.call('system/registry/delete', { path: 'part' })
  })
})

describe('local scopes', () => {
  it('hold a per-command deny in both forms and any letter case', async () => {
    const key = await a.admin.issue(['fed/**:read,call', '!fed/b/shop/orders/cancel:call'])
    const before = upstream.received.length
    for (const name of ['Cancel', 'cancel', 'CANCEL', '%43ancel']) {
      expect((await key.post(`fed/b/shop/orders/${name}`, { id: 1 })).status).toBe(403)
      const tool = decodeURIComponent(name)
      expect((await key.post('fed/b/Shop/orders', { tool, arguments: { id: 1 } })).status).toBe(403)
    }
    expect((await key.post('fed/b/shop', { tool: 'orders/cancel', arguments: { id: 1 } })).status).toBe(404)
    expect(upstream.received.length).toBe(before)
    expect(names(await key.json('fed/b/shop/orders/~help'))).toEqual(['find', 'create'])
  })

  it("need the remote command's own action, whatever the mount's key may do", async () => {
    const key = await a.admin.issue(['fed/**:read,call,register'])
    const scopes = [{ pattern: '**', actions: ['admin'] }]
    for (const [path, args] of [
      ['system/sk/write', { owner: 'agent:x', scopes }],
      ['c/system/sk/write', { owner: 'agent:x', scopes }],
      ['system/registry/write', { path: 'x', kind: 'directory' }],
      ['kb/write', { path: 'b.md', entry: { content: '' } }],
    ])
      expect((await key.post(`fed/b/${path}`, args)).status, path).toBe(403)
    const { cmds } = await key.json('fed/b/system/self/~help')
    expect((await key.post('fed/b/system/self/delegate', { scopes, ttlSec: 60 })).status).toBe(403)
    expect(cmds.every(({ effect }) => effect === 'read')).toBe(true)
    expect((await a.admin.post('fed/b/system/sk/list')).status).toBe(200)
  })

  it('make a hidden path the same 404 as a missing one', async () => {
    const key = await a.admin.issue(['fed/**:read,call', '!fed/b/shop/secrets/**:read'])
    for (const ask of [
      (name) => key.get(`fed/b/shop/${name}/~help`),
      (name) => key.post(`fed/b/shop/${name}/find`),
    ]) {
      const [hidden, missing] = [await ask('secrets'), await ask('secretz')]
      expect([hidden.status, hidden.text]).toEqual([404, missing.text])
      expect(missing.text).not.toContain('secret')
    }
    expect((await key.get('fed/b/shop/order/~help')).body.hint).toContain('/fed/b/shop/orders')
    expect(pathsIn(await key.json('fed/b/~tree?depth=3'))).not.toContain('fed/b/shop/secrets')
  })

  it('let a narrow key walk down from the root', async () => {
    const key = await a.admin.issue(['fed/b/c/depot/find:call'])
    const paths = pathsIn(await key.json('~tree?depth=6')).filter((path) => path.startsWith('fed'))
    expect(paths).toEqual(['fed', 'fed/b', 'fed/b/c', 'fed/b/c/depot'])
    expect((await key.json('fed/b/~help')).node).toEqual({
      path: 'fed/b',
      kind: 'directory',
      description: '',
    })
    expect(names(await key.json('fed/b/c/depot/~help'))).toEqual(['find'])
    expect((await key.post('fed/b/c/depot/create')).status).toBe(404)
    expect((await key.post('fed/b/c/depot/find', {})).body).toMatchObject({
      code: 'invalid_argument',
      hint: expect.stringContaining('/fed/b/c/depot/find/~help'),
    })
  })

  it("add to the peer's own limits on the mount's key", async () => {
    const limited = await b.admin.issue(['shop/orders:read', 'shop/orders/find:call'])
    await federate(a, 'narrow', b.url, limited.sk)
    expect((await a.admin.post('narrow/shop/orders/create')).status).toBe(403)
    expect((await a.admin.post('narrow/shop/orders/find', { id: 1 })).status).toBe(200)
    await b.admin.call('system/sk/delete', { id: limited.id })
    const refused = await a.admin.post('narrow/shop/orders/find', { id: 1 })
    expect([refused.status, refused.body.retryable]).toEqual([503, false])
    await a.admin.call('system/registry/delete', { path: 'narrow' })
  })
})

describe('as an ordinary invocation', () => {
  const CREATE = 'fed/b/shop/orders/create'

  it('is held for approval, and audited', async () => {
    const key = await a.admin.issue(['fed/**:call'], { needsApproval: ['fed/b/shop/orders/create'] })
    const { approvalId } = (await key.post('fed/b/shop/orders', { tool: 'CREATE' })).body
    await a.admin.call('system/approval/approve', { id: approvalId })
    expect((await key.post(CREATE)).status).toBe(200)
    const records = async () => (await a.admin.call('system/audit/list', { keyId: key.id })).items
    await expect.poll(records, { timeout: 30_000 }).toMatchObject([{ path: CREATE }, { path: CREATE }])
  })

  it('runs once for an idempotency key, and spends a budget', async () => {
    const before = upstream.received.length
    for (const _ of [1, 2]) await a.admin.post(CREATE, {}, { 'idempotency-key': 'once' })
    expect(upstream.received.length).toBe(before + 1)
    const key = await a.admin.issue(['fed/**:call'], { limits: { total: 1 } })
    expect([(await key.post(CREATE)).status, (await key.post(CREATE)).status]).toEqual([200, 429])
  })

  it('takes feedback, which goes with the mount', async () => {
    await federate(a, 'noted', b.url, b.admin.sk)
    await a.admin.call('noted/shop/orders/~feedback', { title: 'Ids start at 1', detail: 'Not at 0' })
    expect((await a.admin.json('noted/shop/orders/~help')).feedback).toMatchObject([
      { title: 'Ids start at 1' },
    ])
    expect((await a.admin.json('noted/shop/secrets/~feedback')).items).toEqual([])
    await a.admin.call('system/registry/delete', { path: 'noted' })
    await federate(a, 'noted', b.url, b.admin.sk)
    expect((await a.admin.json('noted/shop/orders/~feedback')).items).toEqual([])
    await a.admin.call('system/registry/delete', { path: 'noted' })
  })
})

describe('faults', () => {
  it('ends a loop', async () => {
    await federate(c, 'a', a.url, a.admin.sk)
    const looped = await a.admin.post('fed/b/c/a/fed/b/shop/orders/find', { id: 1 })
    expect([looped.status, looped.body]).toMatchObject([503, { reason: 'federation_loop', retryable: false }])
    const paths = pathsIn(await a.admin.json('~tree?depth=8'))
    expect(paths.filter((path) => path.startsWith('fed/b/c/a'))).toEqual(['fed/b/c/a'])
    const search = () => a.admin.call('~search', { query: 'cancel order' })
    await expect.poll(async () => (await search()).partial, { timeout: 30_000 }).toBeUndefined()
    expect((await a.admin.get('~help', { 'x-tb-via': 'x,a' })).status).toBe(503)
  })

  it('stops at the hop limit', async () => {
    const call = (via) => a.admin.post('fed/b/shop/orders/find', { id: 1 }, { 'x-tb-via': via })
    expect((await call('w, x, y')).status).toBe(200)
    expect((await call('w, x, y, z')).body).toMatchObject({ reason: 'hop_limit', retryable: false })
  })

  it('keeps the rest working when a peer is dead', async () => {
    await c.stop()
    const failed = await a.admin.post('fed/b/c/depot/find', { id: 1 })
    expect([failed.status, failed.body.retryable]).toEqual([503, true])
    expect((await a.admin.get('fed/b/c/~help')).status).toBe(503)
    const tree = await a.admin.json('fed/b/~tree?depth=3')
    expect(tree.children.find(({ path }) => path === 'fed/b/c')).toMatchObject({ truncated: true })
    const page = await a.admin.call('~search', { query: 'cancel order' })
    expect([page.partial, hits(page)]).toEqual([true, expect.arrayContaining(['fed/b/shop/orders/Cancel'])])
    await expect
      .poll(async () => (await b.admin.call('system/status/get')).failing)
      .toMatchObject([{ path: 'c' }])

    const blind = await a.admin.issue(['fed/**:read,call', '!fed/b/c/**:read'])
    expect((await blind.get('fed/b/c/~help')).text).toBe((await blind.get('fed/b/d/~help')).text)
  })
})
