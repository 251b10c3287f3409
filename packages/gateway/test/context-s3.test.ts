import { gzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { describeWithS3 } from '../../../scripts/testing/s3.ts'
import { useUpstream } from '../../../scripts/testing/upstream.ts'
import { Bucket } from '../src/objects/s3/bucket.ts'
import { createS3ObjectStore } from '../src/objects/s3/store.ts'
import { contextVerbs } from './support/context-verbs.ts'

describeWithS3('contexts in an S3 bucket', (s3) => {
  const gateway = useGateway({ TB_CONTEXT_RESCAN_SEC: '3' })
  const { admin } = gateway
  const config = (prefix, more = {}, endpoint = s3.config.endpoint) => {
    const { bucket, region } = s3.config
    return { provider: 's3', authRef: 's3', providerConfig: { endpoint, bucket, region, prefix }, ...more }
  }
  const mount = (path, more?) => admin.mount(path, 'context', config(path, more))
  const bucket = () => createS3ObjectStore(s3.config, { allowInsecure: true })
  const putOutside = (key, text, metadata?) =>
    bucket().put(key, Buffer.from(text), { contentType: 'binary/octet-stream', metadata })
  const search = (ns, query, opts?) => admin.call(`${ns}/search`, { query, opts })
  const uris = ({ items }) => items.map(({ uri }) => uri)

  beforeAll(() => admin.call('system/secret/set', { name: 's3', value: JSON.stringify(s3.config) }))

  describe('the verbs', () => contextVerbs(admin, mount))

  test("others' writes are read and listed at once, and indexed on demand or in time", async () => {
    await putOutside('shared/old.md', 'An aardvark', { author: 'ann' })
    await putOutside('shared-not/other.md', 'An aardvark')
    await mount('shared')
    expect(await admin.call('shared/get', { path: 'old.md' })).toMatchObject({
      content: 'An aardvark',
      metadata: { author: 'ann' },
    })
    await vi.waitFor(
      async () => expect(uris(await search('shared', 'aardvark'))).toEqual(['node://shared/old.md']),
      30_000,
    )

    await bucket().delete('shared/old.md')
    await putOutside('shared/new.md', 'Two aardvarks')
    expect(uris(await admin.call('shared/list'))).toEqual(['node://shared/new.md'])
    expect(uris(await search('shared', 'aardvark', { refresh: true }))).toEqual(['node://shared/new.md'])

    const { version } = await admin.call('shared/get', { path: 'new.md' })
    await putOutside('shared/new.md', 'A badger')
    expect(
      (await admin.post('shared/update', { path: 'new.md', patch: { content: '', ifVersion: version } }))
        .status,
    ).toBe(409)
    await vi.waitFor(async () => expect(uris(await search('shared', 'badger'))).toHaveLength(1), 30_000)
  })

  test("a folder's name is no entry, and an empty object is one", async () => {
    await putOutside('folders/guides/a.md', 'A guide')
    await putOutside('folders/empty.md', '')
    await mount('folders')
    expect((await admin.post('folders/get', { path: 'guides' })).status).toBe(404)
    expect(await admin.call('folders/get', { path: 'empty.md' })).toMatchObject({ size: 0, content: '' })
  })

  test('text that another writer compressed is searched whole, and inline only while it is small', async () => {
    const headers = { 'content-type': 'text/markdown', 'content-encoding': 'gzip' }
    const putGzipped = (key, text) =>
      new Bucket(s3.config).send('PUT', key, { headers, body: gzipSync(text) })
    const text = `${'Some words. '.repeat(500)}An okapi`
    await putGzipped('gzipped/small.md', text)
    await putGzipped('gzipped/large.md', 'Some words. '.repeat(100_000))
    await mount('gzipped')
    expect(uris(await search('gzipped', 'okapi', { refresh: true }))).toEqual(['node://gzipped/small.md'])
    expect(Object.keys((await admin.call('gzipped/get', { path: 'large.md' })).content)).toEqual(['$ref'])

    const update = await admin.post('gzipped/update', { path: 'small.md', patch: { metadata: { a: 'b' } } })
    expect(update.status).toBe(501)
    expect((await admin.call('gzipped/get', { path: 'small.md' })).content).toBe(text)
  })

  test("an update keeps another program's headers and tags, and a write starts afresh", async () => {
    const headers = {
      'cache-control': 'public, max-age=600',
      'content-disposition': Buffer.from('attachment; filename="résumé 文.md"').toString('latin1'),
      'content-language': 'fr',
      expires: 'Fri, 01 Jan 2100 00:00:00 GMT',
    }
    const outside = new Bucket(s3.config)
    const stored = async () => Object.fromEntries((await outside.send('HEAD', 'served/cv.md')).headers)
    const tags = async () => (await outside.send('GET', 'served/cv.md', { query: { tagging: '' } })).text()
    await outside.send('PUT', 'served/cv.md', {
      headers: { ...headers, 'x-amz-tagging': 'kept%20for=a%2Bb%3D%C3%A9&empty=' },
      body: Buffer.from('Bonjour'),
    })
    await mount('served')
    for (const patch of [{ metadata: { a: 'b' } }, { content: 'Salut' }]) {
      await admin.call('served/update', { path: 'cv.md', patch })
      expect(await stored()).toMatchObject({ ...headers, 'x-amz-meta-a': 'b', 'x-amz-tagging-count': '2' })
      expect(await tags()).toContain('<Key>kept for</Key><Value>a+b=é</Value>')
    }
    await admin.call('served/write', { path: 'cv.md', entry: { content: 'Hello' } })
    expect(await stored()).not.toHaveProperty('cache-control')
    expect(await tags()).not.toContain('<Tag>')
  })

  test('links go straight to the bucket', async () => {
    await mount('direct')
    const { url } = await admin.call('direct/create_upload', { path: 'a.png', contentType: 'image/png' })
    await putOutside('direct/a.png', 'x')
    const { content } = await admin.call('direct/get', { path: 'a.png' })
    expect([url, content.$ref].map((link) => new URL(link).origin)).toEqual(Array(2).fill(s3.config.endpoint))
  })

  test('a skill hub works there too, with a description too long for metadata', async () => {
    await admin.mount('hub', 'skillhub', config('hub'))
    const description = '处理文档'.repeat(250)
    const files = [
      { path: 'SKILL.md', content: `---\nname: docs\ndescription: ${description}\n---\n` },
      { path: 'logo.png', content: '/wAB', encoding: 'base64' },
    ]
    await admin.call('hub/publish', { files })
    expect((await admin.call('hub/list')).items).toMatchObject([{ id: 'docs', description }])
    expect((await search('hub', '文档')).items).toMatchObject([{ id: 'docs' }])
    const { content } = await admin.call('hub/get', { id: 'docs', file: 'logo.png' })
    expect(Buffer.from(await (await fetch(content.$ref)).arrayBuffer()).toString('base64')).toBe('/wAB')
  })

  test.each([
    ['{"accessKeyId":"test-access-key","secretAccessKey":"hunter2"}', '403'],
    ['hunter2', 'accessKeyId'],
  ])('the credentials %s are refused at the mount, and not repeated', async (value, cause) => {
    await admin.call('system/secret/set', { name: 'bad', value })
    const reply = await admin.post('bad/~register', {
      kind: 'context',
      config: config('x', { authRef: 'bad' }),
    })
    expect(reply.body.message).toContain(cause)
    expect(reply.text).not.toContain('hunter2')
  })

  describe("as the gateway's own bucket", () => {
    const owner = useGateway()
    test("an s3 mount of it cannot reach the Store's bytes", async () => {
      Object.assign(owner.env, s3.env)
      await owner.restart()
      await owner.admin.call('system/secret/set', { name: 's3', value: JSON.stringify(s3.config) })
      const status = async (prefix) =>
        (await owner.admin.post('own/~register', { kind: 'context', config: config(prefix) })).status
      expect([await status(undefined), await status('store/'), await status('docs')]).toEqual([403, 403, 200])
    })
  })
})

describe('a faulty bucket', () => {
  const { admin } = useGateway()
  const MODIFIED = 'Fri, 01 Jan 2027 00:00:00 GMT'
  const listed = (key) =>
    `<Contents><Key>${key}</Key><ETag>"e"</ETag><LastModified>${MODIFIED}</LastModified></Contents>`
  const text = (_, response) =>
    response
      .writeHead(200, {
        etag: '"e"',
        'last-modified': MODIFIED,
        'content-type': 'text/plain',
        'content-length': 5,
      })
      .end('words')
  let release = () => {}
  const held = new Promise<void>((resolve) => {
    release = resolve
  })
  // Like any path without a route, a probe of conditional writes gets 200.
  const upstream = useUpstream({
    '/b': (_, response) =>
      response.end(
        `<ListBucketResult>${['a.txt', 'locked.txt', 'slow.txt'].map(listed).join('')}</ListBucketResult>`,
      ),
    '/b/a.txt': text,
    '/b/locked.txt': (_, response) => response.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>'),
    '/b/slow.txt': (request, response) => held.then(() => text(request, response)),
  })
  beforeAll(async () => {
    await admin.call('system/secret/set', { name: 's3', value: '{"accessKeyId":"a","secretAccessKey":"b"}' })
    const providerConfig = { endpoint: upstream.url, bucket: 'b' }
    await admin.mount('faulty', 'context', { provider: 's3', authRef: 's3', providerConfig })
  })
  const reads = (path) =>
    upstream.received.filter(({ url, method }) => method === 'GET' && url === path).length

  test('an incomplete index says so, and a rescan reads only what it lacks', async () => {
    const search = (opts?) => admin.call('faulty/search', { query: 'words', opts })
    expect(await search()).toMatchObject({
      incomplete: true,
      hint: expect.stringContaining('still being indexed'),
    })
    release()
    const page = await search({ refresh: true })
    expect(page).toMatchObject({ incomplete: true, hint: expect.stringContaining('AccessDenied') })
    expect([page.items.length, reads('/b/a.txt')]).toEqual([2, 1])
  })

  test('one that ignores conditional writes is not trusted with them', async () => {
    const path = 'a.txt'
    const { version } = await admin.call('faulty/get', { path })
    const refused = [
      await admin.post('faulty/write', { path, entry: { content: 'x', ifVersion: version } }),
      await admin.post('faulty/write', { path, entry: { content: 'x', ifAbsent: true } }),
      await admin.post('faulty/create_upload', { path, contentType: 'text/plain' }),
    ]
    expect(refused.map(({ body }) => body.reason)).toEqual(Array(3).fill('no_conditional_writes'))
    expect((await admin.post('faulty/update', { path, patch: { content: 'x' } })).status).toBe(200)
  })
})
