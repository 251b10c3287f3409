import { BYTES_TYPE } from '@tool-bridge/core/context/content-type'
import { invalid, isTbError, messageOf, rateLimited } from '@tool-bridge/core/errors'
import { randomToken } from '@tool-bridge/gateway/crypto'
import { logFault } from '@tool-bridge/gateway/log'
import { pour, type Sink } from '@tool-bridge/gateway/objects/body'
import { Bucket } from '@tool-bridge/gateway/objects/s3/bucket'
import { lostInTransit } from '@tool-bridge/gateway/outbound/failure'
import type { ObjectInfo, ObjectStore, PutOptions } from '@tool-bridge/gateway/ports/object-store'
import { SCRATCH } from '@tool-bridge/gateway/ports/object-store'
import type { S3Settings } from '@tool-bridge/gateway/settings'

/** R2 ends the message of an error with its code. */
const TOO_MANY_WRITES = /\(10058\)$/
const BAD_INPUT = /\((10012|10020|10023|100100)\)$/

async function guarded<T>(effect: 'read' | 'write', work: Promise<T>): Promise<T> {
  try {
    return await work
  } catch (error) {
    if (isTbError(error)) throw error
    const message = messageOf(error)
    if (TOO_MANY_WRITES.test(message)) throw rateLimited('R2 takes one write a second to the same object')
    if (BAD_INPUT.test(message)) throw invalid(`R2 refused it: ${message}`)
    logFault('r2_failed', error)
    throw lostInTransit(effect, "the gateway's object storage did not answer")
  }
}

const infoOf = (object: R2Object): ObjectInfo => ({
  key: object.key,
  size: object.size,
  etag: object.etag,
  updatedAt: object.uploaded.toISOString(),
  contentType: object.httpMetadata?.contentType ?? BYTES_TYPE,
  metadata: object.customMetadata ?? {},
  encoding: object.httpMetadata?.contentEncoding,
})

function foreignHeaders({ httpMetadata: given = {}, storageClass }: R2Object): Record<string, string> {
  const headers = {
    'cache-control': given.cacheControl,
    'content-disposition': given.contentDisposition,
    'content-language': given.contentLanguage,
    expires: given.cacheExpiry?.toISOString(),
    'storage-class': storageClass,
  }
  return Object.fromEntries(Object.entries(headers).filter((pair): pair is [string, string] => !!pair[1]))
}

const contentOf = ({ contentType, metadata = {}, headers = {} }: PutOptions): R2MultipartOptions => ({
  httpMetadata: {
    contentType,
    cacheControl: headers['cache-control'],
    contentDisposition: headers['content-disposition'],
    contentEncoding: headers['content-encoding'],
    contentLanguage: headers['content-language'],
    cacheExpiry: headers.expires ? new Date(headers.expires) : undefined,
  },
  customMetadata: metadata,
  storageClass: headers['storage-class'],
})

function r2Sink(bucket: R2Bucket, key: string, options: PutOptions): Sink<ObjectInfo | undefined> {
  const { contentType, metadata = {}, ifMatch, ifAbsent } = options
  const content = contentOf(options)
  const conditional = ifAbsent || ifMatch !== undefined
  const onlyIf = ifAbsent ? { etagDoesNotMatch: '*' } : { etagMatches: ifMatch }

  async function whole(body: Uint8Array | ReadableStream): Promise<ObjectInfo | undefined> {
    const object = await bucket.put(key, body, conditional ? { ...content, onlyIf } : content)
    return object ? infoOf(object) : undefined
  }

  async function assemble(target: string, parts: AsyncIterable<Uint8Array>): Promise<ObjectInfo> {
    const upload = await bucket.createMultipartUpload(target, content)
    try {
      const sent: R2UploadedPart[] = []
      for await (const part of parts) sent.push(await upload.uploadPart(sent.length + 1, part))
      return { ...infoOf(await upload.complete(sent)), contentType, metadata }
    } catch (error) {
      await upload.abort().catch(() => {})
      throw error
    }
  }

  return {
    whole,
    async inParts(parts) {
      if (!conditional) return assemble(key, parts)
      // A multipart upload takes no precondition, so the parts are joined elsewhere first.
      const scratch = `${SCRATCH}${randomToken()}`
      await assemble(scratch, parts)
      try {
        return await whole(((await bucket.get(scratch)) as R2ObjectBody).body)
      } finally {
        await bucket.delete(scratch).catch((error) => logFault('r2_failed', error))
      }
    },
  }
}

/** An R2 binding. With S3 credentials for the same bucket, it can presign. */
export function createR2ObjectStore(bucket: R2Bucket, credentials?: S3Settings): ObjectStore {
  const signer = credentials && new Bucket(credentials)
  return {
    async head(key) {
      const object = await guarded('read', bucket.head(key))
      return object ? infoOf(object) : undefined
    },
    async get(key, range) {
      const object = await guarded('read', bucket.get(key, range && { range }))
      return object ? { ...infoOf(object), body: object.body } : undefined
    },
    put: (key, body, options) => guarded('write', pour(body, options.size, r2Sink(bucket, key, options))),
    // Deleting twice does no harm, so it is as safe to retry as a read.
    delete: (key) => guarded('read', bucket.delete(key)),
    async list(prefix, options) {
      const page = await guarded(
        'read',
        bucket.list({ prefix, ...options, include: ['httpMetadata', 'customMetadata'] }),
      )
      return {
        objects: page.objects.map(infoOf),
        folders: page.delimitedPrefixes,
        ...(page.truncated && { cursor: page.cursor }),
      }
    },
    async foreignHeaders(key) {
      const object = await guarded('read', bucket.head(key))
      return object ? foreignHeaders(object) : {}
    },
    ...(signer && { presignGet: signer.presignGet.bind(signer), presignPut: signer.presignPut.bind(signer) }),
  }
}
