import { createHash, randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { runTb, spawnTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { TEST_ENV } from '../../../scripts/testing/host-process.ts'
import { ORDER_TOOLS, sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const upstream = useUpstream()
const plugin = useUpstream({
  '/healthz': (_, response) => sendJson(response, { healthy: true }),
  '/~describe': (_, response) =>
    sendJson(response, { protocolVersion: 'plugin/v2', exports: [{ id: 'docs', profile: 'context/v1' }] }),
})
const OLD_KEY = TEST_ENV.TB_SECRET_ENCRYPTION_KEY
const NEW_KEY = Buffer.alloc(32, 9).toString('base64url')
const TARGET_SK = 'tbk_the-admin-of-the-target-gateway'
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 })

test('a backup that is interrupted leaves no file', async () => {
  const dir = tempDir()
  const asked = Promise.withResolvers()
  upstream.routes['/system/backup/read'] = asked.resolve
  const backup = spawnTb(['backup', join(dir, 'backup.gz')], { baseUrl: upstream.url, sk: TARGET_SK })
  await asked.promise
  await backup.stop()
  expect(readdirSync(dir)).toEqual([])
})

describe.each([
  ['node', 'worker'],
  ['worker', 'node'],
])('from %s to %s', { timeout: 240_000 }, (from, to) => {
  const source = useGateway({}, from)
  const target = useGateway({ TB_BOOTSTRAP_ADMIN_SK: TARGET_SK, TB_SECRET_ENCRYPTION_KEY: NEW_KEY }, to)
  const admin = target.as(TARGET_SK)
  const atSource = (...args) => runTb(args, { baseUrl: source.url, sk: source.admin.sk })
  const atTarget = (...args) => runTb(args, { baseUrl: target.url, sk: TARGET_SK })
  const put = (api, path, content) =>
    api.call('kb/write', { path, entry: { content, metadata: { by: 'é' } } })
  const order = (api) => api.post('shop/create', {}, { 'idempotency-key': 'paid' })
  let pluginToken: string
  const expectPluginToken = async (api) =>
    expect((await api.call('wiki/list')).headers.authorization).toBe(`Bearer ${pluginToken}`)

  test('a backup carries everything, and a bad one changes nothing', async () => {
    const dir = tempDir()
    const [file, bad, big] = ['backup.gz', 'bad.gz', 'big.bin'].map((name) => join(dir, name))
    const bytes = randomBytes(7_000_000)
    writeFileSync(big, bytes)
    await source.admin.call('system/secret/set', { name: 'token', value: 's3cret' })
    await source.admin.mount('shop', 'http', { endpoint: upstream.url, tools: ORDER_TOOLS, authRef: 'token' })
    await source.admin.mount('kb', 'context', { provider: 'r2' })
    await put(source.admin, 'notes/zebra.md', 'Zebras have stripes')
    await put(source.admin, 'empty.md', '')
    pluginToken = (await source.admin.call('system/plugin/write', { id: 'p', endpoint: plugin.url }))
      .pluginToken
    await source.admin.mount('wiki', 'context', { provider: 'p' })
    await source.admin.call('shop/~feedback', { title: 'Works', detail: 'Well' })
    const { uri } = (await atSource('store', 'upload', big, '--json')).json()
    const agent = await source.admin.issue(['shop:call'], { limits: { total: 2 } })
    const paid = await order(agent)
    const held = await source.admin.issue(['shop:call'], { needsApproval: ['shop'] })
    const { approvalId } = (await held.post('shop/create')).body
    await source.admin.call('system/approval/approve', { id: approvalId })
    expect((await atSource('backup', file)).code).toBe(0)
    expect(statSync(file).mode & 0o777).toBe(0o600)
    const whole = readFileSync(file)
    const text = gunzipSync(whole).toString()
    for (const secret of ['s3cret', agent.sk, OLD_KEY, pluginToken]) expect(text.includes(secret)).toBe(false)

    await admin.mount('kb', 'context', { provider: 'r2' })
    await put(admin, 'stranger.md', 'Only here')
    const stranger = await admin.issue(['**:read'])
    expect((await atTarget('restore', file)).stderr).toContain('another encryption key')
    target.env.TB_SECRET_ENCRYPTION_KEY_PREVIOUS = OLD_KEY
    await target.restart()
    const lines = text.split('\n')
    for (const damaged of [
      whole.subarray(0, whole.length - 5),
      gzipSync(lines.slice(0, -2).join('\n'), { level: 0 }),
      gzipSync(text.replace('agent:test', 'agent:evil'), { level: 0 }),
      '{"nodes":[]}',
    ]) {
      writeFileSync(bad, damaged)
      expect((await atTarget('restore', bad)).stderr).toContain('is damaged')
    }
    expect((await stranger.call('kb/get', { path: 'stranger.md' })).content).toBe('Only here')

    expect(await atTarget('restore', file)).toMatchObject({ code: 0, stderr: '' })
    target.env.TB_SECRET_ENCRYPTION_KEY_PREVIOUS = ''
    await target.restart()
    await expectPluginToken(admin)
    const moved = target.as(agent.sk)
    expect((await order(moved)).text).toBe(paid.text)
    expect((await moved.call('shop/find', { id: 1 })).headers.authorization).toBe('Bearer s3cret')
    expect((await moved.post('shop/find', { id: 1 })).status).toBe(429)
    expect((await target.as(held.sk).post('shop/create')).body.approvalId).toBe(approvalId)
    expect((await stranger.get('~help')).status).toBe(401)
    expect((await target.admin.get('~help')).status).toBe(200)
    expect(sha256((await atTarget('store', 'get', uri)).bytes)).toBe(sha256(bytes))
    expect(await admin.call('kb/get', { path: 'notes/zebra.md' })).toMatchObject({ metadata: { by: 'é' } })
    expect((await admin.call('kb/get', { path: 'empty.md' })).content).toBe('')
    expect((await admin.post('kb/get', { path: 'stranger.md' })).status).toBe(404)
    await eventually(async () =>
      expect((await admin.call('kb/search', { query: 'stripes' })).items).toHaveLength(1),
    )
    expect((await admin.call('~search', { query: 'cancel an order' })).items[0].path).toBe('shop')
    expect((await admin.json('shop/~feedback')).items).toMatchObject([{ title: 'Works' }])
    const audited = async (filter) => (await admin.call('system/audit/list', filter)).items
    expect(await audited({ keyId: agent.id, pathPrefix: 'shop/create' })).toHaveLength(2)
    expect(await audited({ pathPrefix: 'system/backup/restore' })).not.toEqual([])
  })

  test('a rotation keeps secrets, links and stored replies working', async () => {
    const big = join(tempDir(), 'a.txt')
    writeFileSync(big, 'shared')
    const { uri } = (await atSource('store', 'upload', big, '--json')).json()
    const { $ref } = await source.admin.call('system/store/share', { uri })
    const first = await order(source.admin)
    const works = async () => {
      expect((await source.admin.call('shop/find', { id: 1 })).headers.authorization).toBe('Bearer s3cret')
      expect((await order(source.admin)).text).toBe(first.text)
      await expectPluginToken(source.admin)
    }
    Object.assign(source.env, {
      TB_SECRET_ENCRYPTION_KEY: NEW_KEY,
      TB_SECRET_ENCRYPTION_KEY_PREVIOUS: OLD_KEY,
    })
    await source.restart()
    await works()
    expect(await (await fetch($ref)).text()).toBe('shared')
    expect((await atSource('secret', 'rotate', '--json')).json()).toEqual({ resealed: 2 })
    source.env.TB_SECRET_ENCRYPTION_KEY_PREVIOUS = ''
    await source.restart()
    await works()
  })
})
