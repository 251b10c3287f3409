import { beforeAll, describe, expect, test } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const { admin } = useGateway()
const upstream = useUpstream()
const http = (more) => ({ kind: 'http', config: { endpoint: upstream.url, tools: ORDER_TOOLS, ...more } })
const DIRECTORY = { kind: 'directory' }
const REGISTRAR = ['team/**:read,register', 'system/registry:read,register']

beforeAll(() => admin.call('system/secret/set', { name: 'token', value: 'hunter2' }))

/** The status of a write, which must be the same by every route and in any letter case. */
async function statusOf(key, path, node) {
  const statuses = [
    (await key.post(`${path.toUpperCase()}/~register`, node)).status,
    (await key.post('system/registry/write', { path, ...node })).status,
    (await key.post('SYSTEM/Registry', { tool: 'Write', arguments: { path: path.toUpperCase(), ...node } }))
      .status,
  ]
  expect(new Set(statuses).size).toBe(1)
  return statuses[0]
}

describe('the rules for writing a node', () => {
  test('reserved roots and kinds are refused even to the admin', async () => {
    for (const path of ['system/x', 'ui', 'healthz', 'readyz/x'])
      expect(await statusOf(admin, path, DIRECTORY)).toBe(403)
    expect(await statusOf(admin, 'team/keys', { kind: 'builtin' })).toBe(403)
    expect((await admin.post('system/registry/delete', { path: 'system/sk' })).status).toBe(403)
    expect(await statusOf(admin, 'systems', DIRECTORY)).toBe(200)
  })

  test('the target needs register, and must lie under registerPaths', async () => {
    const key = await admin.issue(REGISTRAR, { registerPaths: ['Team/a'] })
    expect(await statusOf(key, 'team/a/x', DIRECTORY)).toBe(200)
    expect(await statusOf(key, 'team/ab', DIRECTORY)).toBe(403)
    expect(await statusOf(await admin.issue(REGISTRAR), 'other', DIRECTORY)).toBe(403)
  })

  test("another key's node takes admin there", async () => {
    const [first, second] = await Promise.all([admin.issue(REGISTRAR), admin.issue(REGISTRAR)])
    expect(await statusOf(first, 'team/b/x', DIRECTORY)).toBe(200)
    expect(await statusOf(second, 'team/b/x', DIRECTORY)).toBe(409)
    expect((await second.post('system/registry/update', { path: 'team/b/x', patch: {} })).status).toBe(409)
    expect((await second.post('system/registry/delete', { path: 'team/b/x' })).status).toBe(409)
    expect(await statusOf(second, 'team/b', DIRECTORY)).toBe(200)
    expect(await statusOf(await admin.issue([...REGISTRAR, 'team/b/x:admin']), 'team/b/x', DIRECTORY)).toBe(
      200,
    )
  })

  test('of keys that race for a path, one gets it', async () => {
    const keys = await Promise.all(Array.from({ length: 8 }, () => admin.issue(REGISTRAR)))
    const replies = await Promise.all(keys.map((key) => key.post('team/race/~register', DIRECTORY)))
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)])
  })

  test('naming a secret takes admin on system/secret, on every write', async () => {
    const key = await admin.issue([...REGISTRAR, 'team/**:admin', 'system/registry:admin'])
    expect(await statusOf(key, 'team/c', http({ authRef: 'token' }))).toBe(403)
    expect(await statusOf(admin, 'team/c', http({ authRef: 'token' }))).toBe(200)
    for (const patch of [
      { description: 'mine' },
      { config: http({ authRef: 'token', endpoint: `${upstream.url}/mine` }).config },
    ]) {
      expect((await key.post('system/registry/update', { path: 'team/c', patch })).status).toBe(403)
    }
  })

  test('a loopback upstream takes admin on system/registry, however it is spelled', async () => {
    const key = await admin.issue(REGISTRAR)
    const { port } = new URL(upstream.url)
    for (const host of [
      '127.0.0.1',
      'localhost',
      'LOCALHOST.',
      '2130706433',
      '0x7f.1',
      '[::ffff:127.0.0.1]',
    ]) {
      expect(await statusOf(key, 'team/d', http({ endpoint: `http://${host}:${port}` }))).toBe(403)
    }
    expect(await statusOf(await admin.issue([...REGISTRAR, 'system/registry:admin']), 'team/d', http())).toBe(
      200,
    )
  })

  test('a key that may mount may unmount', async () => {
    const key = await admin.issue(['team/**:register'])
    await key.mount('team/e', 'directory')
    expect(await key.call('system/registry/delete', { path: 'team/e' })).toEqual({ ok: true })
    expect((await key.post('system/registry/list')).status).toBe(404)
  })
})

describe('nodes', () => {
  test('come back as they were written', async () => {
    const node = await admin.mount('Orders/Ünï code', 'http', http().config)
    expect(node).toMatchObject({
      path: 'orders/ünï code',
      registeredBy: admin.id,
      config: { tools: ORDER_TOOLS },
    })
    const updated = await admin.call('system/registry/update', {
      path: node.path,
      patch: { description: 'New' },
    })
    expect(updated).toMatchObject({ description: 'New', createdAt: node.createdAt, config: node.config })
    const { cmds } = await admin.json('orders/u%CC%88nï%20CODE/~help')
    expect((await admin.post(cmds[0].path, { id: 1 })).status).toBe(200)
  })

  test('bring their ancestors, which go when empty', async () => {
    await admin.mount('a/b/c', 'directory')
    expect(await admin.call('system/registry/get', { path: 'a/b' })).toMatchObject({
      kind: 'directory',
      registeredBy: 'system:auto',
    })
    expect((await admin.post('system/registry/delete', { path: 'a/b' })).status).toBe(409)
    await admin.call('system/registry/delete', { path: 'a/b/c' })
    expect((await admin.get('a/~help')).status).toBe(404)
  })

  test('are listed in pages, within a prefix of whole segments', async () => {
    for (const path of ['p/a/x', 'p/a-b', 'p/b/y/z', 'pq']) await admin.mount(path, 'directory')
    const paths = []
    let cursor
    do {
      const page = await admin.call('system/registry/list', { prefix: 'p', opts: { limit: 2, cursor } })
      paths.push(...page.items.map(({ path }) => path))
      cursor = page.cursor
    } while (cursor)
    expect(paths).toEqual(['p', 'p/a', 'p/a/x', 'p/a-b', 'p/b', 'p/b/y', 'p/b/y/z'])
  })

  test('can be probed without being stored', async () => {
    const report = await admin.call('system/registry/probe', {
      path: 'trial',
      ...http(),
      virtualize: { hide: ['create', 'gone'] },
    })
    expect(report.commands.map(({ name }) => name)).toEqual(['find', 'Cancel'])
    expect(report.warnings).toEqual([expect.stringContaining('"gone"')])
    expect((await admin.get('trial/~help')).status).toBe(404)
  })

  test('are virtualized: hidden and old names are 404', async () => {
    const virtualize = {
      hide: ['Cancel'],
      rename: { find: 'get' },
      prefix: 'o_',
      describe: { find: 'Fetch it' },
    }
    await admin.mount('virtual', 'http', http().config, { virtualize })
    const { cmds } = await admin.json('virtual/~help')
    expect(cmds.map(({ name, h }) => [name, h])).toEqual([
      ['o_get', 'Fetch it'],
      ['o_create', 'Place an order'],
    ])
    expect((await admin.call('virtual/o_get', { id: 3 })).url).toBe('/orders/3')
    for (const tool of ['find', 'get', 'o_find', 'Cancel', 'o_Cancel']) {
      expect((await admin.post('virtual', { tool, arguments: { id: 1 } })).status).toBe(404)
    }
  })

  test.each([
    ['an unknown field', { config: { endpont: 'x' } }, 'config.endpont'],
    ['another config.kind', { config: { kind: 'mcp' } }, 'config.kind'],
    ['a missing secret', { config: { authRef: 'nope' } }, '"nope"'],
    ['a header with a line break', { config: { headers: { a: 'b\r\nc: d' } } }, 'config.headers.a'],
    ['a hide in the wrong case', { virtualize: { hide: ['cancel'] } }, 'spells "Cancel"'],
    ['a rename onto another tool', { virtualize: { rename: { find: 'create' } } }, 'would both be named'],
    ['a path that is not the URL’s', { path: 'elsewhere' }, 'elsewhere'],
  ])('with %s are refused', async (_, { config, ...more }, cause) => {
    const { status, body } = await admin.post('refused/~register', { ...http(config), ...more })
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)])
    expect((await admin.get('refused/~help')).status).toBe(404)
  })
})

describe('an update with expected values', () => {
  const scopesOn = (pattern) => [{ pattern, actions: ['read'] }]
  const key = async () => ({ id: (await admin.issue(['a:read'])).id })
  const node = async () => ({ path: (await admin.mount('edited', 'http', http().config)).path })

  test.each([
    ['sk', key, 'scopes', (n) => scopesOn(`b${n}`)],
    ['registry', node, 'config', (n) => http({ timeoutMs: 1000 + n }).config],
    ['registry', node, 'virtualize', (n) => ({ prefix: `p${n}` })],
  ])('of %s lets one of several editors through', async (name, make, field, edit) => {
    const which = await make()
    const get = () => admin.call(`system/${name}/get`, which)
    const update = (patch, expected) => admin.post(`system/${name}/update`, { ...which, patch, expected })
    const expected = { [field]: (await get())[field] ?? null }
    await update({ description: 'Another field' })
    const replies = await Promise.all([0, 1, 2, 3].map((n) => update({ [field]: edit(n) }, expected)))
    const statuses = replies.map(({ status }) => status)
    expect(statuses.toSorted()).toEqual([200, 409, 409, 409])
    expect((await update({ [field]: edit(4) }, expected)).body).toMatchObject({
      code: 'conflict',
      reason: 'stale_edit',
      message: expect.stringContaining(field),
    })
    expect(await get()).toMatchObject({
      description: 'Another field',
      [field]: edit(statuses.indexOf(200)),
    })
    expect((await update({}, { misspelt: null })).status).toBe(400)
  })

  test('tells nothing of a node to a key that may not change it', async () => {
    await admin.mount('team/guess', 'directory', undefined, { description: 'right' })
    const other = await admin.issue(['team/**:register', 'system/registry:register'])
    const guess = async (description) =>
      (
        await other.post('system/registry/update', {
          path: 'team/guess',
          patch: {},
          expected: { description },
        })
      ).text
    expect(await guess('right')).toBe(await guess('wrong'))
  })
})

test('secrets are listed by name and never returned', async () => {
  expect(await admin.call('system/secret/list')).toEqual({
    items: [{ name: 'token', updatedAt: expect.any(String) }],
  })
  await admin.call('system/secret/set', { name: 'brief', value: 'hunter3' })
  await admin.mount('guarded', 'http', http({ authRef: 'brief' }).config)
  expect((await admin.post('system/registry/get', { path: 'guarded' })).text).not.toContain('hunter3')
  await admin.call('system/secret/delete', { name: 'brief' })
  expect((await admin.post('guarded/create')).body).toMatchObject({
    retryable: false,
    message: expect.stringContaining('"brief"'),
  })
})
