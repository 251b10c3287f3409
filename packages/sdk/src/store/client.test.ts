import { expect, it } from 'vitest'
import { createStoreClient, parseStoreUri } from './index.ts'

const URI = `store://default/${'a'.repeat(22)}`
const SIGNED = 'https://bucket.example/b/k?X-Amz-Signature=s3cr3t'
const GRANT = { uploadId: 'u', transport: 'presigned-put', url: SIGNED, headers: {}, uploadToken: 't0ken' }

function clientOf(answers, sk = 'tbk_key') {
  const sent = []
  const fetch = (url, init) => {
    const name = new URL(url).pathname.split('/').at(-1)
    sent.push([name, init.headers.get('authorization')])
    const answer = answers[name] ?? { ok: true }
    return answer instanceof Response ? answer : Response.json(answer)
  }
  return { sent, store: createStoreClient({ baseUrl: 'https://tb.example', sk, fetch }) }
}

it('parses Store URIs and nothing else', () => {
  expect(parseStoreUri(URI)).toBe(URI)
  for (const text of [URI.slice(0, -1), `${URI}/x`, `${URI}\n`, URI.replace('default', 'other'), SIGNED, 7])
    expect(() => parseStoreUri(text)).toThrow(/^not a Store URI[^?]*$/)
})

it('asks for the key on each command, and drops fields that it does not know', async () => {
  let turn = 0
  const object = { uri: URI, size: 1, uploadToken: 'leak' }
  const { store, sent } = clientOf(
    { stat: object, list: { items: [object], x: 1 } },
    async () => `k${++turn}`,
  )
  expect(await store.stat(URI)).toEqual({ uri: URI, size: 1 })
  expect(await store.list()).toEqual({ items: [{ uri: URI, size: 1 }] })
  expect(sent.map(([, header]) => header)).toEqual(['Bearer k1', 'Bearer k2'])
})

it('aborts a failed upload, and keeps the signed URL out of the error', async () => {
  const { store, sent } = clientOf({
    create_upload: GRANT,
    k: new Response(`bad ${SIGNED} t0ken`, { status: 403 }),
  })
  const error = await store.upload({ body: 'hello' }).catch((error) => error)
  expect(error).toMatchObject({ code: 'permission_denied', status: 403 })
  expect(`${error.stack} ${JSON.stringify(error)}`).not.toMatch(/s3cr3t|t0ken/)
  expect(sent).toEqual([
    ['create_upload', 'Bearer tbk_key'],
    ['k', null],
    ['abort_upload', null],
  ])
})

it('completes a repeated upload whose bytes are in the bucket already', async () => {
  const answers = {
    create_upload: GRANT,
    k: new Response('', { status: 412 }),
    complete_upload: { uri: URI },
  }
  expect(await clientOf(answers).store.upload({ body: new Blob(['a']), idempotencyKey: 'k' })).toEqual({
    uri: URI,
  })
})

it.each([{ offset: 3, length: 0 }, { offset: -1 }, { offset: 0.5 }])(
  'refuses the range %j',
  async (range) => {
    await expect(clientOf({}).store.download(URI, { range })).rejects.toThrow('a range needs')
  },
)

it('sends nothing for a body that cannot work', async () => {
  const { store, sent } = clientOf({})
  await expect(store.upload({ body: '文', size: 1 })).rejects.toThrow('has 3 bytes')
  await expect(store.upload({ body: { a: 1 } })).rejects.toThrow('must be a Blob')
  expect(sent).toEqual([])
})
