// The published examples, with this test's own addresses and keys in place of their placeholders.
import { createS3ObjectStore, createToolBridge, MemoryObjectStore, MemoryStateStore } from '@tool-bridge/sdk'
import { uploadObject } from '@tool-bridge/sdk/device'
import { createStoreClient, parseStoreUri } from '@tool-bridge/sdk/store'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ADMIN_SK } from '../../../scripts/testing/host-process.ts'
import { describeWithS3 } from '../../../scripts/testing/s3.ts'
import { embed, listen } from './embedded.ts'

const SLOW = { timeout: 30_000 }
const remote = useGateway({}, 'node')
const photoBlob = new Blob(['a photo'])
afterEach(() => vi.unstubAllEnvs())

function capitalised() {
  const tb = createToolBridge({ state: new MemoryStateStore() })
  tb.registerTool('tools/echo', {
    List: () => [{ name: 'echo', description: '原样返回 text' }],
    Get: () => ({ name: 'echo' }),
    Call: (_name, args) => ({ content: { echoed: args.text } }),
  })
  return tb
}

function lowerCase() {
  vi.stubEnv('TB_ADMIN_SK', ADMIN_SK)
  const tb = createToolBridge({
    state: new MemoryStateStore(),
    objects: new MemoryObjectStore(),
    adminSk: process.env.TB_ADMIN_SK,
  })
  tb.registerTool(
    'tools/echo',
    {
      list: () => [{ name: 'echo', description: '原样返回 text' }],
      call: (_name, args) => ({ content: { echoed: args.text } }),
    },
    { description: '本地 echo 工具' },
  )
  return tb
}

async function storeExample(baseUrl) {
  const store = createStoreClient({ baseUrl, sk: async () => await Promise.resolve(ADMIN_SK) })
  const uploaded = await store.upload({ body: photoBlob, contentType: 'image/jpeg', filename: 'capture.jpg' })
  const uri = parseStoreUri(uploaded.uri)
  const response = await store.download(uri)
  expect(await new Response(response.body).text()).toBe('a photo')
}

it('serves a capitalised provider, and names the missing "objects" option', async () => {
  vi.stubEnv('TB_BOOTSTRAP_ADMIN_SK', ADMIN_SK)
  const { admin } = await listen(capitalised())
  expect((await admin.get('tools/echo/~help')).text).toContain('原样返回 text')
  expect(await admin.call('tools/echo', { tool: 'echo', arguments: { text: 'hi' } })).toEqual({
    echoed: 'hi',
  })
  expect(await admin.post('system/store/create_upload', { contentType: 'a/b' })).toMatchObject({
    body: { code: 'unavailable', message: expect.stringContaining('"objects"') },
  })
})

it('serves a provider and a Store', async () => {
  const { admin, url } = await listen(lowerCase())
  expect((await admin.get('tools/echo/~help')).text).toContain('本地 echo 工具')
  expect(await admin.call('tools/echo/echo', '{"text":"hi"}')).toEqual({ echoed: 'hi' })
  await storeExample(url)
})

it('connects, awaited, under the host name and with no admin key of its own', async () => {
  const conn = await capitalised().connect(remote.url, ADMIN_SK)
  onTestFinished(() => conn.close())
  const { mountPath } = await conn.ready
  expect(await remote.admin.call(`${mountPath}/tools/echo/echo`, { text: 'hi' })).toEqual({ echoed: 'hi' })
})

it('connects under an id, and stays on the tree offline after close', async () => {
  const conn = lowerCase().connect(remote.url, ADMIN_SK, { deviceId: 'my-service-01' })
  await conn.ready
  const call = () => remote.admin.post('device/my-service-01/tools/echo/echo', { text: 'hi' })
  expect((await call()).body).toEqual({ echoed: 'hi' })
  conn.close()
  await expect.poll(call, SLOW).toMatchObject({ status: 503, body: { retryable: true } })
})

it('offers later registrations, contexts, blocks and failures through a connection', async () => {
  const { tb } = await embed()
  const conn = tb.connect(remote.url, ADMIN_SK, { deviceId: 'later' })
  await conn.ready
  const content = [{ type: 'image', data: 'AA==', mimeType: 'image/png' }]
  tb.registerContext('Notes', { get: (path, { caller }) => ({ uri: path, content: caller.owner }) })
  tb.registerTool('art', {
    list: () => [{ name: 'draw' }, { name: 'fail' }],
    call: (name) => (name === 'draw' ? { content } : { content: 'no ink', isError: true }),
  })
  const post = (path, args) => remote.admin.post(`device/later/${path}`, args)
  await expect.poll(async () => (await post('art/draw')).body, SLOW).toEqual(content)
  expect(await post('art/fail')).toMatchObject({ status: 422, body: { message: 'no ink' } })
  expect((await post('notes/get', { path: 'a' })).body).toEqual({
    uri: 'node://device/later/notes/a',
    content: 'user:admin',
  })
  await tb.close()
  expect(conn.state).toBe('closed')
})

it('exports the uploads of a device from its root too', async () => {
  expect((await import('@tool-bridge/sdk')).uploadObject).toBe(uploadObject)
})

describeWithS3('an embedded gateway on S3', (s3) => {
  it('grants direct uploads', async () => {
    expect(() => createS3ObjectStore(s3.config, { allowInsecure: false })).toThrow('https')
    const objects = createS3ObjectStore({ ...s3.config, region: 'auto' }, { allowInsecure: true })
    const tb = createToolBridge({
      state: new MemoryStateStore(),
      objects,
      adminSk: ADMIN_SK,
      uploadGrantTtlSec: 900,
    })
    const { admin, url } = await listen(tb)
    const grant = await admin.call('system/store/create_upload', { contentType: 'a/b', size: 1 })
    expect(grant.transport).toBe('presigned-put')
    await storeExample(url)
  })
})
