import { utf8 } from '@tool-bridge/core/encoding'
import { invalid } from '@tool-bridge/core/errors'
import {
  type Checksum,
  type StoreDescriptor,
  UPLOAD_HEADER,
  type UploadGrant,
} from '@tool-bridge/core/store/wire'
import { parseReply } from '../client/failures.ts'
import { type ClientOptions, createTransport } from '../client/transport.ts'
import { followLink, redacted } from './link.ts'
import { descriptorOf } from './wire.ts'

export interface Upload {
  body: Blob | ArrayBuffer | ArrayBufferView | ReadableStream<Uint8Array> | string
  /** The default is a Blob's own type, else `application/octet-stream`. */
  contentType?: string
  filename?: string
  /** The length of a stream. With it, the bytes can go straight to the bucket. */
  size?: number
  checksum?: Checksum
  /** Sending the same upload again under this key gives the same object. */
  idempotencyKey?: string
  /** Deletes the object this long after it is ready. */
  ttlSec?: number
  /** Sends the bytes through the gateway, for a client that cannot reach the bucket. */
  transport?: 'relay'
  signal?: AbortSignal
}

const ABORT_MS = 5000

function measure(body: Upload['body']): { size?: number; type?: string } {
  if (typeof body === 'string') return { size: utf8(body).length, type: 'text/plain; charset=utf-8' }
  if (typeof body === 'object' && body !== null) {
    if ('byteLength' in body) return { size: body.byteLength }
    if ('getReader' in body) return {}
    if ('size' in body) return body
  }
  throw invalid('the body must be a Blob, bytes, a string or a ReadableStream')
}

/**
 * Uploads by whichever transport the gateway grants. `credentials` are headers for `create_upload`,
 * where the client has no `sk`; the later requests carry the grant's own token.
 */
export async function uploadWith(
  client: ClientOptions,
  upload: Upload,
  credentials?: Record<string, string>,
): Promise<StoreDescriptor> {
  const { body, filename, checksum, idempotencyKey, ttlSec, transport, signal } = upload
  const measured = measure(body)
  const size = upload.size ?? measured.size
  if (size !== (measured.size ?? size))
    throw invalid(`size is ${size}, but the body has ${measured.size} bytes`)
  const contentType = upload.contentType ?? (measured.type || 'application/octet-stream')
  const { request, baseUrl } = createTransport(client)
  const grant = await request<UploadGrant>('system/store/create_upload', {
    json: { contentType, filename, size, checksum, idempotencyKey, ttlSec, transport },
    headers: credentials,
    signal,
  })
  // The upload is complete from an earlier try. Without a checksum, only the relay can tell that these are its bytes.
  if (grant.descriptor && (checksum || grant.descriptor.size > grant.maxBytes))
    return descriptorOf(grant.descriptor)

  const { uploadId, uploadToken } = grant
  const token = { [UPLOAD_HEADER]: uploadToken }
  const finish = (command: string, signal: AbortSignal | undefined): Promise<StoreDescriptor> =>
    request(`system/store/${command}`, { json: { uploadId }, headers: token, anonymous: true, signal })
  const relayed = grant.transport === 'relay'
  // Fetch works out the length of anything but a stream.
  const length = measured.size === undefined ? size?.toString() : undefined
  const headers = { ...grant.headers, ...(relayed && token), 'content-length': length }
  try {
    const sent = followLink(client, grant.url, { method: 'PUT', headers, body: body as BodyInit, signal })
    if (relayed) return descriptorOf(parseReply(await (await sent).text(), baseUrl))
    await sent.then(
      (response) => response.text(),
      // An earlier try under the same idempotency key has put the bytes there.
      (error) => (error?.status === 412 ? undefined : Promise.reject(error)),
    )
    return descriptorOf(await finish('complete_upload', signal))
  } catch (error) {
    // Under an idempotency key the upload stays, for the next try.
    if (!idempotencyKey) await finish('abort_upload', AbortSignal.timeout?.(ABORT_MS)).catch(() => {})
    signal?.throwIfAborted()
    throw redacted(error, [uploadToken])
  }
}
