import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { runTb } from '../../../scripts/testing/cli.ts'
import { PATIENCE, RawDevice } from '../../../scripts/testing/device.ts'
import { everyUpstream } from '../../../scripts/testing/every-upstream.ts'
import { HOST } from '../../../scripts/testing/gateway.ts'
import { HostProcess } from '../../../scripts/testing/host-process.ts'

const FOLDER = join(import.meta.dirname, 'stored-data')
/** Each host opens its own data folder, and restores the other's backup. */
const ARCHIVES = readdirSync(FOLDER).flatMap((set) => [
  `${set}/${HOST}.tar.gz`,
  `${set}/${HOST === 'node' ? 'worker' : 'node'}.tb.gz`,
])

describe.each(ARCHIVES)('%s', (archive) => {
  const file = join(FOLDER, archive)
  const made = JSON.parse(readFileSync(file.replace(/\.\w+\.gz$/, '.json'), 'utf8'))
  const gateway = new HostProcess(HOST, { TB_LEASE_MS: '50' })
  const { admin } = gateway
  const buyer = gateway.as(made.buyerSk)
  const upstream = everyUpstream()
  const bytesAt = async ({ $ref }) => Buffer.from(await (await fetch($ref)).arrayBuffer())
  const lastAuthorization = () => upstream.received.at(-1).headers.authorization

  beforeAll(async () => {
    const isFolder = archive.endsWith('.tar.gz')
    if (isFolder) execFileSync('tar', ['-xzf', file, '-C', gateway.dataDir])
    await Promise.all([gateway.start(), upstream.start()])
    if (isFolder) return
    const restore = await runTb(['restore', file, '--yes'], { baseUrl: gateway.url, sk: admin.sk })
    expect(restore.code, restore.stderr).toBe(0)
  })
  afterAll(() => Promise.all([gateway.dispose(), upstream.stop()]))

  it('has its nodes, tool lists, notes and feedback', async () => {
    const { items } = await admin.call('system/registry/list')
    expect(Object.fromEntries(items.map(({ path, kind }) => [path, kind]))).toMatchObject({
      tools: 'directory',
      'tools/web': 'http',
      'tools/mcp': 'mcp',
      'tools/plug': 'tool',
      peer: 'remote',
      kb: 'context',
      skills: 'skillhub',
      'device/laptop/shell': 'device',
    })
    expect(items.find(({ path }) => path === 'tools/mcp').pin).toBe(true)
    expect((await admin.json('tools/mcp/~help')).cmds).toMatchObject([{ name: 'poke' }])
    expect(await admin.json('tools/web/~help')).toMatchObject({
      cmds: [{ name: 'prod', h: 'Poke the widget' }],
      note: 'Prod gently',
      feedback: [{ title: 'It creaks', score: 1 }],
    })
    expect(await admin.json(`tools/web/~feedback/${made.feedbackId}`)).toMatchObject({
      detail: 'Oil it first',
      up: 1,
    })
    const hits = await admin.call('~search', { query: 'widget', opts: { pathPrefix: 'tools' } })
    expect(hits.items[0]).toMatchObject({ path: 'tools/web', tool: { name: 'prod' } })
  })

  it('has its entries, its skill and its Store objects', async () => {
    const text = { content: '# Rotating keys, 漢字', metadata: { author: 'Zoë' } }
    expect(await admin.call('kb/get', { path: 'ops/Start.md' })).toMatchObject(text)
    expect((await admin.call('kb/get', { path: 'data.json' })).content).toEqual({ answer: 42 })
    expect(await bytesAt((await admin.call('kb/get', { path: 'dot.png' })).content)).toEqual(
      Buffer.of(255, 0),
    )
    const found = async () => (await admin.call('kb/search', { query: 'rotate' })).items.map(({ uri }) => uri)
    await expect.poll(found, PATIENCE).toEqual(['node://kb/ops/Start.md'])
    const script = await admin.call('skills/get', { id: 'forms', file: 'run.sh' })
    expect(script).toMatchObject({ content: 'echo filled', executable: true })
    expect(await admin.call('system/store/stat', { uri: made.small })).toMatchObject({
      filename: 'small.txt',
    })
    expect((await admin.get(made.share)).text).toBe('small')
    expect(String(await bytesAt(await admin.call('system/store/read', { uri: made.large })))).toBe(
      'x'.repeat(100_000),
    )
  })

  it('has its keys, budget, approval, stored reply and audit', async () => {
    expect((await gateway.as(made.revokedSk).get('~help')).status).toBe(401)
    expect((await buyer.get('tools/plug/~help')).status).toBe(404)
    const child = await gateway.as(made.childSk).call('system/self/usage')
    expect(child.items).toMatchObject([{ limits: { total: 10 }, used: { total: 2 } }])
    const approval = await admin.call('system/approval/get', { id: made.approvalId })
    expect(approval).toMatchObject({ status: 'pending', arguments: { held: true } })
    const replay = await buyer.post('tools/web/prod', { order: 1 }, { 'idempotency-key': 'order-1' })
    expect([replay.status, replay.body]).toEqual([200, { order: 1 }])
    const audit = await admin.call('system/audit/list', { owner: 'agent:buyer', pathPrefix: 'tools/mcp' })
    expect(audit.items).toMatchObject([{ path: 'tools/mcp/poke', approvalId: made.approvalId }])
  })

  it('sends its secrets to upstreams that have moved', async () => {
    const moves = { 'tools/web': { endpoint: upstream.url }, peer: { baseUrl: upstream.url } }
    for (const [path, move] of Object.entries(moves)) {
      const { config } = await admin.call('system/registry/get', { path })
      await admin.call('system/registry/update', { path, patch: { config: { ...config, ...move } } })
    }
    await admin.call('system/plugin/update', { id: 'plug', patch: { endpoint: `${upstream.url}/plugin` } })
    const secrets = {
      'tools/web/prod': 'sealed-value',
      'peer/desk/poke': 'sealed-value',
      'tools/plug/poke': made.pluginToken,
    }
    for (const [path, secret] of Object.entries(secrets)) {
      expect([await admin.call(path, { n: 1 }), lastAuthorization()]).toEqual([{ n: 1 }, `Bearer ${secret}`])
    }
  })

  it('keeps its device for the key that claimed it', async () => {
    expect((await admin.json('device/laptop/tools/~help')).cmds).toMatchObject([{ name: 'beep' }])
    const stranger = await admin.issue(['device/**:register'])
    await expect(RawDevice.connect(gateway.url, 'laptop', stranger)).rejects.toThrow(/conflict|409/)
    await RawDevice.connect(gateway.url, 'laptop', gateway.as(made.deviceSk))
  })

  it('removes what ran out while it lay there, and logs no fault', async () => {
    await expect.poll(async () => (await admin.get('scratch/~help')).status, PATIENCE).toBe(404)
    const stat = () => admin.post('system/store/stat', { uri: made.expired })
    await expect.poll(async () => (await stat()).status, PATIENCE).toBe(404)
    expect(gateway.output).not.toContain('"level":"error"')
  })
})
