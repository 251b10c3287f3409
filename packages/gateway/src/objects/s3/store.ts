import { invalid, unavailable, unsupported } from '@tool-bridge/core/errors'
import type { ByteRange, ObjectListing, ObjectStore, PutOptions } from '../../ports/object-store.ts'
import type { S3Settings } from '../../settings.ts'
import { pour } from '../body.ts'
import { Bucket, readXml, refusal, type S3Fetch } from './bucket.ts'
import { foreignHeaders } from './foreign-headers.ts'
import { bareEtag, infoOf } from './headers.ts'
import { type Conditions, isProbeKey, probeOnce } from './probe.ts'
import { s3Sink } from './write.ts'
import { elements, textOf } from './xml.ts'

export interface S3Options {
  /** Permits an endpoint on plain http. */
  allowInsecure?: boolean
  /** Replaces the global `fetch`. It must send a streamed body with the `content-length` that it is given. */
  fetch?: S3Fetch
}

const REQUIRED = ['endpoint', 'bucket', 'accessKeyId', 'secretAccessKey'] as const

function checkConfig(config: S3Settings, { allowInsecure }: S3Options): void {
  const missing = REQUIRED.filter((name) => !config[name])
  if (missing.length > 0) throw invalid(`the S3 configuration lacks ${missing.join(', ')}`)
  if (!/^https?:\/\/[^?#@]+$/i.test(config.endpoint) || !URL.canParse(config.endpoint))
    throw invalid('the S3 endpoint must be an http(s) URL with no user, query or fragment')
  if (!allowInsecure && !/^https:/i.test(config.endpoint))
    throw invalid('the S3 endpoint must use https, unless allowInsecure or TB_ALLOW_INSECURE_HTTP is true')
}

function listingOf(xml: string): ObjectListing {
  if (!xml.includes('<ListBucketResult'))
    throw unavailable('the endpoint did not answer with an S3 listing', { retryable: false })
  const objects = elements(xml, 'Contents').map((entry) => ({
    key: textOf(entry, 'Key') ?? '',
    size: Number(textOf(entry, 'Size')),
    etag: bareEtag(textOf(entry, 'ETag')),
    updatedAt: new Date(textOf(entry, 'LastModified') ?? 0).toISOString(),
  }))
  return {
    objects: objects.filter(({ key }) => !isProbeKey(key)),
    folders: elements(xml, 'CommonPrefixes').map((entry) => textOf(entry, 'Prefix') ?? ''),
    ...(textOf(xml, 'IsTruncated') === 'true' && { cursor: textOf(xml, 'NextContinuationToken') }),
  }
}

const rangeHeader = ({ offset, length }: ByteRange): string => `bytes=${offset}-${offset + length - 1}`

/** An S3-compatible bucket. Before its first conditional write, it checks that the backend enforces them. */
export function createS3ObjectStore(config: S3Settings, options: S3Options = {}): ObjectStore {
  checkConfig(config, options)
  const bucket = new Bucket(config, options.fetch)
  const conditionsAt = probeOnce(bucket)

  async function requireConditions(
    key: string,
    { ifMatch, ifAbsent }: PutOptions,
  ): Promise<Conditions | undefined> {
    if (ifMatch === undefined && !ifAbsent) return undefined
    const conditions = await conditionsAt(key)
    if (conditions !== 'ignored') return conditions
    throw unsupported(
      'this bucket ignores conditional writes, so it cannot keep one write from undoing another',
      {
        reason: 'no_conditional_writes',
        hint: 'Write without a precondition, or use a backend that enforces If-Match and If-None-Match.',
      },
    )
  }

  const store: ObjectStore = {
    async head(key) {
      const response = await bucket.send('HEAD', key, { accept: [404] })
      await response.body?.cancel()
      return response.ok ? infoOf(key, response.headers) : undefined
    },

    async get(key, range) {
      const headers = range && { range: rangeHeader(range) }
      // No runtime inflates a reply that does not say that it is compressed.
      const query = range?.raw ? { 'response-content-encoding': 'identity' } : undefined
      const response = await bucket.send('GET', key, { query, headers, accept: [404] })
      if (response.status === 404) {
        const xml = await readXml(response)
        if (textOf(xml, 'Code') === 'NoSuchBucket') throw refusal('GET', 404, xml)
        return undefined
      }
      const info = infoOf(key, response.headers)
      // SeaweedFS answers a GET of a folder's name as if it were an empty object. Its HEAD knows better.
      if (info.size === 0 && !(await store.head(key))) return void (await response.body?.cancel())
      if (range && response.status !== 206 && (range.offset > 0 || range.length < info.size)) {
        await response.body?.cancel()
        throw unsupported('this bucket ignores Range')
      }
      return { ...info, body: response.body ?? new Blob().stream() }
    },

    async put(key, body, put) {
      const conditions = await requireConditions(key, put)
      if (put.ifMatch !== undefined && conditions === 'lenient' && !(await store.head(key))) return undefined
      const written = await pour(body, put.size, s3Sink(bucket, key, put))
      const { contentType, metadata = {} } = put
      return written && { key, ...written, updatedAt: new Date().toISOString(), contentType, metadata }
    },

    async delete(key) {
      await readXml(await bucket.send('DELETE', key, { accept: [404] }))
    },

    async list(prefix, { delimiter, cursor, limit }) {
      const query = {
        'list-type': '2',
        'max-keys': String(limit),
        prefix,
        ...(delimiter && { delimiter }),
        ...(cursor && { 'continuation-token': cursor }),
      }
      return listingOf(await readXml(await bucket.send('GET', '', { query })))
    },

    foreignHeaders: (key) => foreignHeaders(bucket, key),

    presignGet: (key, ttlSec) => bucket.presignGet(key, ttlSec),

    async presignPut(key, ttlSec, put) {
      await requireConditions(key, put)
      return bucket.presignPut(key, ttlSec, put)
    },
  }
  return store
}
