import { env } from 'cloudflare:workers'
import { objectStoreContract } from '@tool-bridge/gateway/objects/object-store.contract'
import { expect, it } from 'vitest'
import { createR2ObjectStore } from './r2.ts'

objectStoreContract('R2', () => createR2ObjectStore(env.TB_OBJECTS))

it('reports the limit of one write a second as a retryable 429', async () => {
  // The local R2 does not enforce the limit.
  const failure = new Error('put: Reduce your concurrent request rate for the same object. (10058)')
  const store = createR2ObjectStore({ put: () => Promise.reject(failure) })
  await expect(store.put('a', new Uint8Array(1), { contentType: 'text/plain' })).rejects.toMatchObject({
    status: 429,
    retryable: true,
    retryAfter: '1',
  })
})

it.each([1, 6_000_000])("rewrites %i bytes with another program's headers", async (size) => {
  const kept = {
    cacheControl: 'public, max-age=600',
    cacheExpiry: new Date('2100-01-01'),
    contentDisposition: 'attachment; filename="résumé 文.md"',
    contentLanguage: 'fr',
  }
  await env.TB_OBJECTS.put('served', 'x', { httpMetadata: { ...kept, contentEncoding: 'gzip' } })
  const store = createR2ObjectStore(env.TB_OBJECTS)
  const headers = await store.foreignHeaders('served')
  const { etag, encoding } = await store.head('served')
  expect(encoding).toBe('gzip')
  const body = new Blob([new Uint8Array(size)]).stream()
  await store.put('served', body, { contentType: 'text/plain', headers, ifMatch: etag })
  expect((await env.TB_OBJECTS.head('served')).httpMetadata).toEqual({ ...kept, contentType: 'text/plain' })
})

it('presigns only with S3 credentials', async () => {
  expect(createR2ObjectStore(env.TB_OBJECTS).presignPut).toBeUndefined()
  const credentials = { endpoint: 'https://r2.example', bucket: 'b', accessKeyId: 'id', secretAccessKey: 's' }
  const options = { contentType: 'image/png', size: 5, ifAbsent: true }
  const { url } = await createR2ObjectStore(env.TB_OBJECTS, credentials).presignPut('a b', 60, options)
  expect(url).toMatch(/^https:\/\/r2\.example\/b\/a%20b\?X-Amz-Expires=60&/)
  expect(new URL(url).searchParams.get('X-Amz-SignedHeaders')).toBe(
    'content-length;content-type;host;if-none-match',
  )
})
