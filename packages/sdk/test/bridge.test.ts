import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createToolBridge, MemoryObjectStore, MemoryStateStore, SqliteStateStore } from '@tool-bridge/sdk'
import { createStoreClient } from '@tool-bridge/sdk/store'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { tempDir } from '../../../scripts/testing/cli.ts'
import { TEST_ENV } from '../../../scripts/testing/host-process.ts'
import { useUpstream } from '../../../scripts/testing/upstream.ts'
import { embed } from './embedded.ts'

const upstream = useUpstream()
const encryptionKey = TEST_ENV.TB_SECRET_ENCRYPTION_KEY
const tools = [{ name: 'get', description: 'Echoes', method: 'GET', pathTemplate: '/' }]
const constant = (value) => ({ name: 'get', run: () => value })

describe('options', () => {
  it.each([
    [{ state: undefined }, 'state'],
    [{ objects: {} }, 'objects'],
    [{ uploadGrantTtlSec: 604_801 }, 'uploadGrantTtlSec'],
    [{ encryptionKey: 'short' }, 'encryptionKey'],
    [{ remoteAllowList: [] }, 'remoteAllowList'],
    [{ env: { TB_MAX_HOPS: '0' } }, 'TB_MAX_HOPS'],
  ])('%j is refused by name', (config, name) => {
    expect(() => createToolBridge({ state: new MemoryStateStore(), ...config })).toThrow(name)
  })

  it('takes the admin key from the environment, and says so when there is none', async () => {
    const { admin } = await embed({ adminSk: undefined, env: TEST_ENV })
    expect((await admin.get('~help')).status).toBe(200)
    const none = await embed({ adminSk: undefined })
    expect(await none.admin.get('~help')).toMatchObject({
      status: 503,
      text: expect.stringContaining('ADMIN_SK'),
    })
    expect((await none.admin.get('livez')).status).toBe(200)
  })

  it('sets secrets only with an encryption key', async () => {
    const set = async (config) =>
      (await embed(config)).admin.post('system/secret/set', { name: 'a', value: 'b' })
    expect((await set({})).body.code).toBe('unavailable')
    expect((await set({ encryptionKey })).status).toBe(200)
  })

  it('sends upstreams the secrets of the program’s own store', async () => {
    const secrets = { get: async (name) => `own-${name}`, set() {}, delete() {}, list: async () => [] }
    const { admin } = await embed({ secrets, allowInsecureHttp: 'loopback' })
    await admin.mount('api', 'http', { endpoint: upstream.url, tools, authRef: 'token' })
    expect((await admin.call('api/get')).headers.authorization).toBe('Bearer own-token')
  })

  it('limits upload grants', async () => {
    const { admin } = await embed({ objects: new MemoryObjectStore(), uploadGrantTtlSec: 86_400 })
    const { expiresAt } = await admin.call('system/store/create_upload', { contentType: 'a/b' })
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 3_600_000)).toBe(24)
  })

  it('reserves more roots', async () => {
    const { admin } = await embed({ reservedRoots: ['/Internal/'] })
    await expect(admin.mount('internal/a', 'directory')).rejects.toThrow('reserved')
    expect((await admin.mount('internals', 'directory')).path).toBe('internals')
  })
})

it("gives a result that JSON cannot hold as the tool's failure, also to a repeat", async () => {
  const { tb, admin } = await embed()
  tb.registerTool('row', constant({ id: 5n }))
  for (const _ of ['first', 'repeat']) {
    const { status, body } = await admin.post('row/get', {}, { 'idempotency-key': 'k' })
    expect([status, body.message]).toEqual([422, expect.stringContaining('BigInt')])
  }
})

it('leaves a regex with flags to zod', async () => {
  const { tb, admin } = await embed()
  const input = z.object({ code: z.string().regex(/^[a-f]+$/i) })
  tb.registerTool('hex', { name: 'get', input, run: ({ code }) => code })
  expect(await admin.call('hex/get', { code: 'ABC' })).toBe('ABC')
  expect((await admin.post('hex/get', { code: 'XYZ' })).status).toBe(400)
})

describe('a later run on the same state', () => {
  it('has what services kept, in a store of the program’s own and with no goodbye', async () => {
    const rows = new MemoryStateStore()
    const state = Object.fromEntries(
      ['get', 'put', 'delete', 'list'].map((name) => [name, rows[name].bind(rows)]),
    )
    const objects = new MemoryObjectStore()
    async function run() {
      const { url, admin } = await embed({ state, objects })
      return createStoreClient({ baseUrl: url, sk: admin.sk })
    }
    const { uri } = await (await run()).upload({ body: new Blob(['kept']), contentType: 'text/plain' })
    expect(await (await (await run()).download(uri)).text()).toBe('kept')
  })

  it('keeps the last good tools of a provider whose list fails, and says so', async () => {
    const state = new MemoryStateStore()
    const call = () => 'answered'
    const first = await embed({ state })
    first.tb.registerTool('db', { list: () => [{ name: 'query' }], call })
    await first.admin.call('db/query')
    await first.tb.close()
    const second = await embed({ state })
    second.tb.registerTool('db', { list: () => Promise.reject(new Error('not connected')), call })
    expect(await second.admin.json('db/~help')).toMatchObject({
      failing: 'not connected',
      cmds: [{ name: 'query' }],
    })
    expect(await second.admin.call('db/query')).toBe('answered')
  })

  it('keeps keys and mounts, and drops what the program no longer registers', async () => {
    const file = join(tempDir(), 'state.db')
    const state = new SqliteStateStore(file)
    const first = await embed({ state })
    for (const path of ['kept', 'old/gone']) first.tb.registerTool(path, constant('first'))
    const { sk } = await first.admin.issue(['**:read,call'])
    await first.admin.mount('mounted', 'directory')
    const before = await first.admin.call('system/registry/get', { path: 'kept' })
    await first.tb.close()
    expect((await first.admin.get('~help')).status).toBe(503)
    state.close()

    const second = await embed({ state: new SqliteStateStore(file), adminSk: undefined })
    second.tb.registerTool('kept', constant('second'))
    expect((await second.admin.post('kept/get', {}, { authorization: `Bearer ${sk}` })).body).toBe('second')
    const { children } = await second.admin.json('~tree?depth=1')
    expect(children.map(({ path }) => path)).toEqual(['kept', 'mounted', 'system'])
    expect(await second.admin.call('system/registry/get', { path: 'kept' })).toEqual(before)
  })
})

it('lets the process end by itself, silently, from the built package', async () => {
  const program = `
    import { createToolBridge, FileObjectStore, SqliteStateStore } from '@tool-bridge/sdk'
    const [folder, endpoint] = process.argv.slice(1)
    const state = new SqliteStateStore(folder + '/state.db')
    const tb = createToolBridge({ state, objects: new FileObjectStore(folder), adminSk: 'k', allowInsecureHttp: true })
    const post = (path, body) =>
      tb.fetch(new Request('http://local/' + path, { method: 'POST', headers: { authorization: 'Bearer k' }, body: JSON.stringify(body) }))
    const replies = [
      await post('api/~register', { path: 'api', kind: 'http', config: { endpoint, tools: ${JSON.stringify(tools)} } }),
      await post('api/get'),
      await post('ctx/~register', { path: 'ctx', kind: 'context', config: { provider: 'r2', ttl: 3600 } }),
      await post('ctx/write', { path: 'a.md', entry: { content: 'hi' } }),
    ]
    console.log(replies.map(({ status }) => status).join())`
  const args = ['--input-type=module', '-e', program, tempDir(), upstream.url]
  const output = await promisify(execFile)(process.execPath, args, {
    cwd: import.meta.dirname,
    timeout: 50_000,
  })
  expect(output).toEqual({ stdout: '200,200,200,200\n', stderr: '' })
})
