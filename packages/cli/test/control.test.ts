import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { runTb, spawnTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ScriptedMcp, toolsNamed } from '../../../scripts/testing/mcp-scripted.ts'
import { useServer } from '../../../scripts/testing/mcp-servers.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway({}, 'node')
const other = useGateway({}, 'node')
const { admin } = gateway
const upstream = useUpstream()
const mcp = useServer(new ScriptedMcp())
const tb = (line, options) => runTb(line.split(' '), { baseUrl: gateway.url, sk: admin.sk, ...options })
const shop = (more) => ({ endpoint: upstream.url, tools: ORDER_TOOLS, ...more })

beforeAll(() =>
  admin.mount('shop/orders', 'http', shop({ headers: { 'X-Api-Key': 'hunter2', Accept: 'text/plain' } })),
)

test('a limited key delegates, asks for approval and is followed in the audit', async () => {
  const create =
    'sk create --owner agent:x --scope shop/**:call --rate 50 --budget 9 --needs-approval shop/*/create --json'
  const { key, secret } = (await tb(create)).json()
  expect((await tb(`sk update ${key.id} --budget 5 --json`)).json().limits).toEqual({
    perMinute: 50,
    total: 5,
  })
  const follower = spawnTb(['audit', '--follow', '--owner', 'agent:x'], {
    baseUrl: gateway.url,
    sk: admin.sk,
  })
  onTestFinished(() => follower.stop())
  const { secret: sk } = (await tb('sk delegate --scope shop/**:call --ttl 5m --json', { sk: secret })).json()
  const order = () => tb('call shop/orders/create {"to":"a\u202eb"} --idempotency-key once', { sk })
  const [id] = /ap_[\w-]+/.exec((await order()).stderr)
  expect((await tb(`approval get ${id}`)).stdout).toContain('"to": "a\\u202eb"')
  expect((await tb(`approval approve ${id}`)).code).toBe(0)
  expect([(await order()).code, (await order()).code, upstream.received.length]).toEqual([0, 0, 1])
  expect((await tb('sk usage', { sk })).stdout).toContain('2 of 5')
  await follower.waitFor(/approval_required[\s\S]*replayed[\s\S]*usage/)
  expect((await follower.stop()).stdout.trim().split('\n')).toHaveLength(5)
  expect((await tb('audit --stats')).stdout).toMatch(/3 +1 .* shop\/orders\/create/)
})

test('tool diff shows what tool accept publishes', async () => {
  const state = { tools: toolsNamed('a') }
  await tb(`tool mount pinned --url ${mcp.serve('pinned', { 'tools/list': () => state })} --pin`)
  state.tools = [{ ...state.tools[0], description: 'New' }]
  const { stdout, stderr } = await tb('tool diff pinned')
  expect(stdout).toBe('changed a (withheld)\n    + description: "New"\n')
  expect((await tb(/tb (tool accept .*)/.exec(stderr)[1])).stdout).toContain('1 changed')
})

describe('configuration as code', () => {
  const there = (line, options) => tb(line, { baseUrl: other.url, ...options })
  const apply = (config, flags = '') => there(`apply - --json${flags}`, { stdin: JSON.stringify(config) })
  const exported = async () => (await there('export')).json()

  test('an export holds no secret, and makes another gateway the same', async () => {
    await admin.call('system/annotation/set', { path: 'shop/orders/find', text: 'Ids are integers' })
    await admin.call('system/federation/add', { host: 'peer.example' })
    const { stdout, stderr } = await tb('export')
    expect(stdout).not.toContain('hunter2')
    const file = join(tempDir(), 'gateway.json')
    writeFileSync(file, `\ufeff// reviewed\r\n${stdout.replaceAll('\n', '\r\n')}`)
    expect((await tb(`apply ${file} --prune`)).stdout).toContain('No changes')

    const [variable] = /TB_VALUE_\w+/.exec(stderr)
    expect((await there(`apply ${file}`)).stderr).toContain(variable)
    const env = { [variable]: 'hunter2' }
    const before = await exported()
    expect((await there(`apply ${file} --dry-run`, { env })).stdout).toContain('+ node shop/orders')
    expect(await exported()).toEqual(before)
    expect((await there(`apply ${file} --prune`, { env })).code).toBe(0)
    expect((await there('export')).stdout).toBe(stdout)
    expect((await other.admin.call('shop/orders/find', { id: 1 })).headers['x-api-key']).toBe('hunter2')
  })

  test('a file written by hand converges, and pruning keeps what holds a child', async () => {
    const tools = [{ name: 'ping', method: 'get', pathTemplate: '/ping' }]
    const child = { path: 'Team/API', kind: 'http', config: { endpoint: upstream.url, tools } }
    await apply({ nodes: [{ path: 'team', kind: 'directory', description: 'Ours' }, child] })
    const { changes } = (await apply({ nodes: [child] }, ' --prune')).json()
    expect(changes.map(({ action, name }) => `${action} ${name}`)).toContain('delete team')
    expect((await apply({ nodes: [child] }, ' --prune')).json().changes).toEqual([])
    expect(await exported()).toMatchObject({ nodes: [{ path: 'team/api' }], federation: ['peer.example'] })
  })

  test('a step that fails undoes the ones before it', async () => {
    await other.admin.call('system/annotation/set', { path: 'team/api', text: 'Kept' })
    const before = await exported()
    const nodes = [
      { path: 'new/deep', kind: 'directory', description: 'New' },
      { path: 'team/api', kind: 'http', config: shop() },
      // A peer is tried only after its host has been allowed, and this one is no gateway.
      { path: 'z', kind: 'remote', config: { baseUrl: upstream.url } },
    ]
    const { error, hint } = (await apply({ nodes, federation: ['127.0.0.1'] }, ' --prune')).json()
    expect([error, hint]).toEqual([expect.stringContaining('node z'), expect.stringContaining('were undone')])
    expect(await exported()).toEqual(before)
    expect((await other.admin.get('new/~help')).status).toBe(404)
  })

  test('a failure leaves a pinned node as it was, or names it', async () => {
    const state = { tools: toolsNamed('a') }
    const node = {
      path: 'held',
      kind: 'mcp',
      config: { url: mcp.serve('held', { 'tools/list': () => state }) },
    }
    await apply({ nodes: [{ ...node, pin: true }] })
    state.tools = [{ ...state.tools[0], description: 'New' }]
    const peer = { path: 'z', kind: 'remote', config: { baseUrl: upstream.url } }
    await apply({ nodes: [node, peer], federation: ['127.0.0.1'] })
    expect((await there('tool diff held')).stdout).toContain('changed a (withheld)')

    // With no tools to go by, a note's place is tried only after the node has been written.
    state.tools = []
    const { hint } = (await apply({ nodes: [node], notes: [{ path: 'held/b', text: 'x' }] })).json()
    expect(hint).toContain('could not be undone: node held')
    await other.admin.call('system/registry/delete', { path: 'held' })
  })

  test('an export leaves out a note whose command has gone', async () => {
    await other.admin.mount('noted', 'http', shop())
    for (const name of ['find', 'create'])
      await other.admin.call('system/annotation/set', { path: `noted/${name}`, text: 'Mind' })
    await other.admin.call('noted/~register', {
      kind: 'http',
      config: shop(),
      virtualize: { hide: ['find'] },
    })
    const paths = (await exported()).notes.map(({ path }) => path)
    expect(paths.filter((path) => path.startsWith('noted/'))).toEqual(['noted/create'])
  })

  const good = { path: 'a', kind: 'directory', description: 'Fine' }
  test.each([
    [{}, 'none of'],
    [{ nodes: [good, good] }, 'twice'],
    [{ nodes: [good], note: [] }, 'note'],
    [
      { nodes: [good, { path: 'z', kind: 'mcp', config: { url: 'nope' } }], federation: ['x.example'] },
      'node z',
    ],
    [
      {
        nodes: [good, { path: 'z', kind: 'remote', config: { baseUrl: 'https://unlisted.example' } }],
        federation: ['x.example'],
      },
      'allow-list',
    ],
    [{ nodes: [good], notes: [{ path: 'nowhere', text: 'x' }] }, 'note nowhere'],
    [{ nodes: [good], notes: [{ path: 'a/nothing', text: 'x' }] }, 'note a/nothing'],
    [{ nodes: [{ path: 'z', kind: 'mcp', config: { url: { $env: 'TB_SK' } } }] }, 'TB_VALUE_'],
  ])('a bad file changes nothing: %j', async (config, cause) => {
    const before = await exported()
    expect((await apply(config, ' --prune')).json().error).toContain(cause)
    expect(await exported()).toEqual(before)
  })
})

test("approvals, budgets and retries hold for a peer's commands", async () => {
  await other.admin.call('system/secret/set', { name: 'peer', value: admin.sk })
  const peer = { path: 'peer', kind: 'remote', config: { baseUrl: gateway.url, skRef: 'peer' } }
  const stdin = JSON.stringify({ nodes: [peer], federation: ['127.0.0.1'] })
  expect((await tb('apply -', { baseUrl: other.url, stdin })).stderr).toBe('')
  const agent = await other.admin.issue(['peer/**:call'], {
    needsApproval: ['peer/shop/orders'],
    limits: { total: 1 },
  })
  const send = (key) => agent.post('peer/shop/orders/CREATE', {}, { 'idempotency-key': key })
  const approve = async (key) =>
    other.admin.call('system/approval/approve', { id: (await send(key)).body.approvalId })
  const before = upstream.received.length
  await approve('a')
  expect([(await send('a')).status, (await send('a')).status]).toEqual([200, 200])
  await approve('b')
  expect([(await send('b')).status, upstream.received.length - before]).toEqual([429, 1])
})
