import { beforeAll, describe, expect, test } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const { admin } = useGateway()
const BYTES = Buffer.from([0x89, 0x50, 0, 0xff, 0xfe, 13, 10])
const upstream = useUpstream({
  '/denied': ({ url, headers }, response) => sendJson(response, { url, got: headers.authorization }, 401),
})

const string = { type: 'string' }
const strings = { type: 'array', items: string }
const binary = { type: 'string', format: 'binary' }
const object = (properties, required?) => ({ type: 'object', properties, required })
const post = (operationId, content, required = true) => ({
  post: { operationId, requestBody: { required, content } },
})
const secured = (operationId, ...security) => ({ get: { operationId, security } })

const OPENAPI = {
  openapi: '3.0.3',
  paths: {
    '/find/{ids}': {
      parameters: [{ name: 'ids', in: 'path', style: 'matrix', schema: { type: 'array' } }],
      get: {
        operationId: 'find',
        parameters: [
          { name: 'filter', in: 'query', style: 'deepObject', schema: { type: 'object' } },
          { name: 'free', in: 'query', schema: { type: 'object' } },
          { name: 'X-Tags', in: 'header', schema: strings },
          { name: 'theme', in: 'cookie', schema: string },
        ],
      },
    },
    '/rename/{name}': post('rename', {
      'application/json': { schema: object({ name: string, why: string }, ['name', 'why']) },
    }),
    '/optional': post(
      'optional',
      { 'application/merge-patch+json': { schema: object({ a: string, b: string }, ['a']) } },
      false,
    ),
    '/list': post('list', { 'application/json': { schema: strings } }),
    '/xml': post('xml', { 'application/xml': { schema: object({ a: string }) } }),
    '/form': post('form', {
      'application/x-www-form-urlencoded': {
        schema: object({ text: string, tags: strings, meta: { type: 'object' } }),
        encoding: { meta: { style: 'deepObject' } },
      },
    }),
    '/message': post('message', {
      'application/json': { schema: object({ text: string, meta: { type: 'object' } }) },
      'multipart/form-data': { schema: object({ text: string, files: { type: 'array', items: binary } }) },
    }),
    '/raw': post('raw', { 'image/*': { schema: binary } }),
    '/bearer': secured('bearer', { token: [] }),
    '/header': secured('header', { header: [] }),
    '/both': secured('both', { header: [], query: [] }),
    '/open': secured('open'),
    '/denied': {
      ...secured('basic', { basic: [] }),
      put: { operationId: 'query', security: [{ query: [] }] },
    },
  },
  security: [{ query: [] }],
  components: {
    securitySchemes: {
      token: { type: 'oauth2' },
      basic: { type: 'http', scheme: 'basic' },
      header: { type: 'apiKey', in: 'header', name: 'X-Key' },
      query: { type: 'apiKey', in: 'query', name: 'key' },
    },
  },
}

const field = (name, more) => ({ name, in: 'formData', type: 'string', ...more })
const SWAGGER = {
  swagger: '2.0',
  paths: {
    '/form': {
      post: {
        operationId: 'form',
        parameters: [
          field('a', { required: true }),
          field('b', strings),
          field('c', { ...strings, in: 'query', collectionFormat: 'multi' }),
        ],
      },
    },
    '/file': { post: { operationId: 'file', parameters: [field('doc', { type: 'file' })] } },
    '/raw': {
      put: {
        operationId: 'raw',
        consumes: ['application/octet-stream'],
        parameters: [{ name: 'x', in: 'body', schema: binary }],
      },
    },
  },
}

async function mount(path, secret?, more?) {
  if (secret) await admin.call('system/secret/set', { name: path, value: secret })
  return admin.mount(path, 'http', {
    openapi: OPENAPI,
    endpoint: upstream.url,
    authRef: secret && path,
    ...more,
  })
}

/** What the upstream got for a call. */
async function sent(path, args?) {
  const before = upstream.received.length
  const { text } = await admin.post(path, args)
  expect(upstream.received.length, text).toBe(before + 1)
  return upstream.received.at(-1)
}

const formOf = ({ bytes, headers }) =>
  new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData()

async function upload(bytes) {
  const grant = await admin.call('system/store/create_upload', {
    contentType: 'image/png',
    filename: 'a.png',
  })
  await fetch(grant.url, {
    method: 'PUT',
    headers: { ...grant.headers, 'x-tb-store-upload': grant.uploadToken },
    body: bytes,
  })
  return grant.objectUri
}

let uri: string
beforeAll(async () => {
  await mount('api')
  await mount('keyed', 'ann:pa55 wörd')
  await admin.mount('old', 'http', { openapi: SWAGGER, endpoint: upstream.url })
  uri = await upload(BYTES)
})

describe('parameters', () => {
  test('go where and how the document says', async () => {
    const args = { ids: [1, 2], filter: { a: { b: 'c' } }, 'X-Tags': ['x', 'y'], theme: 'a; b=c' }
    expect(await sent('api/find', args)).toMatchObject({
      url: '/find/;ids=1,2?filter%5Ba%5D%5Bb%5D=c',
      headers: { 'x-tags': 'x,y', cookie: 'theme=a%3B%20b%3Dc' },
    })
    expect((await sent('api/find', '{"ids":[12345678901234567890]}')).url).toBe(
      '/find/;ids=12345678901234567890',
    )
  })

  test.each([
    [{ 'X-Tags': ['a\r\nb: c'] }, 'X-Tags: goes in a header'],
    [{ free: { key: 'mine' } }, 'key: is set by the mount'],
    [{ filtre: {} }, 'filtre: is not allowed'],
  ])('refuse %j', async (args, message) => {
    const { status, body } = await admin.post('keyed/find', { ids: [1], ...args })
    expect([status, body.message]).toEqual([400, expect.stringContaining(message)])
  })
})

describe('bodies', () => {
  test('take a clashing field under body, with or without the others', async () => {
    for (const args of [{ why: 'w', body: { name: 'new' } }, { body: { why: 'w', name: 'new' } }]) {
      expect(await sent('api/rename', { name: 'old', ...args })).toMatchObject({
        url: '/rename/old',
        body: '{"why":"w","name":"new"}',
      })
    }
  })

  test('with no declared fields take a clashing one under body too', async () => {
    const content = { 'application/json': { schema: { type: 'object' } } }
    const parameters = [{ name: 'name', in: 'path' }]
    const openapi = { openapi: '3.0.3', paths: { '/docs/{name}': { parameters, ...post('save', content) } } }
    await admin.mount('free', 'http', { openapi, endpoint: upstream.url })
    const body = async (args) => JSON.parse((await sent('free/save', { name: 'doc', ...args })).body)
    expect(await body({ age: 3, body: { name: 'Ada' } })).toEqual({ age: 3, name: 'Ada' })
    expect(await body({ body: 'text' })).toEqual({ body: 'text' })
    expect(await body({ body: { body: { a: 1 } } })).toEqual({ body: { a: 1 } })
  })

  test('that are optional may be left out, but not half given', async () => {
    expect((await sent('api/optional')).body).toBe('')
    expect((await sent('api/optional', { a: '1' })).headers['content-type']).toBe(
      'application/merge-patch+json',
    )
    expect((await admin.post('api/optional', { b: '1' })).status).toBe(400)
  })

  test('that are no JSON object come from body', async () => {
    expect((await sent('api/list', { body: ['a'] })).body).toBe('["a"]')
    expect(await sent('api/xml', { body: '<a/>' })).toMatchObject({
      body: '<a/>',
      headers: { 'content-type': 'application/xml' },
    })
  })

  test('are forms', async () => {
    expect((await sent('api/form', { text: 'a&b', tags: ['x', 'y'], meta: { k: 'v' } })).body).toBe(
      'text=a%26b&tags=x&tags=y&meta%5Bk%5D=v',
    )
    expect(await sent('old/form', { a: 'é', b: ['x', 'y'], c: ['1', '2'] })).toMatchObject({
      url: '/form?c=1&c=2',
      body: 'a=%C3%A9&b=x,y',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    })
  })

  test('turn multipart when a file is given', async () => {
    expect((await sent('api/message', { text: 'hi' })).body).toBe('{"text":"hi"}')
    const form = await formOf(await sent('api/message', { text: 'hé', meta: { a: 1 }, files: [uri, uri] }))
    expect([form.get('text'), form.get('meta'), form.getAll('files').length]).toEqual(['hé', '{"a":1}', 2])
    for (const file of [form.get('files'), (await formOf(await sent('old/file', { doc: uri }))).get('doc')]) {
      expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual([
        'a.png',
        'image/png',
        BYTES,
      ])
    }
  })

  test('stream a large file, with its length', async () => {
    const bytes = Buffer.alloc(40 << 20, BYTES)
    const large = await upload(bytes)
    const raw = await sent('api/raw', { body: large })
    expect([raw.headers['content-length'], raw.bytes.equals(bytes)]).toEqual([String(bytes.length), true])
    const form = await formOf(await sent('api/message', { files: [large, uri], text: '' }))
    expect(form.getAll('files').map(({ size }) => size)).toEqual([bytes.length, BYTES.length])
  }, 120_000)

  test("are the bytes of the caller's own object, and of nobody else's", async () => {
    expect(await sent('api/raw', { body: uri })).toMatchObject({
      bytes: BYTES,
      headers: { 'content-type': 'image/png' },
    })
    expect((await sent('old/raw', { body: uri })).bytes).toEqual(BYTES)
    const before = upstream.received.length
    const other = await admin.issue(['**:read,call'])
    expect((await other.post('api/raw', { body: uri })).status).toBe(404)
    expect(upstream.received).toHaveLength(before)
  })
})

describe('the secret', () => {
  test('goes as each scheme says, and not to an open operation', async () => {
    await mount('plain', 'to+ken')
    expect((await sent('plain/bearer')).headers.authorization).toBe('Bearer to+ken')
    expect((await sent('plain/header')).headers['x-key']).toBe('to+ken')
    expect((await sent('plain/query')).url).toBe('/denied?key=to%2Bken')
    expect((await sent('keyed/basic')).headers.authorization).toBe(
      `Basic ${Buffer.from('ann:pa55 wörd').toString('base64')}`,
    )
    expect(JSON.stringify(await sent('plain/open'))).not.toContain('ken')
  })

  test('stays out of errors', async () => {
    expect((await admin.post('keyed/basic')).body.upstream.body.got).toBe('Basic [redacted]')
    expect((await admin.post('keyed/query')).body.upstream.body.url).toBe('/denied?key=[redacted]')
  })

  test('has a field for each of several schemes', async () => {
    await mount('fields', JSON.stringify({ header: 'h-1', query: 'q-1', username: 'a', password: 'b' }))
    expect(await sent('fields/both')).toMatchObject({ url: '/both?key=q-1', headers: { 'x-key': 'h-1' } })
    expect((await sent('fields/basic')).headers.authorization).toBe('Basic YTpi')
    await expect(mount('lone', 'one', { operations: ['both'] })).rejects.toThrow('needs a field for each')
  })

  test('follows authHeader and authScheme where the mount has them', async () => {
    await mount('stated', 'token', { authScheme: 'Bot' })
    expect((await sent('stated/header')).headers.authorization).toBe('Bot token')
  })
})
