import { invalid } from '@tool-bridge/core/errors'
import type { Page, PageOpts } from '@tool-bridge/core/page'
import { parseStoreUri } from '@tool-bridge/core/store/uri'
import type { StoreDescriptor, StoreRef, StoreShare } from '@tool-bridge/core/store/wire'
import type { Ok } from '@tool-bridge/core/wire/common'
import { type ClientOptions, createTransport } from '../client/transport.ts'
import { followLink } from './link.ts'
import { type Upload, uploadWith } from './upload.ts'
import { descriptorOf, only } from './wire.ts'

export interface Cancellable {
  signal?: AbortSignal
}

export interface DownloadOptions extends Cancellable {
  /** Without `length`, it runs to the end. */
  range?: { offset: number; length?: number }
}

export interface StoreClient {
  upload(upload: Upload): Promise<StoreDescriptor>
  /** The response's body is left unread, so it can be streamed. */
  download(uri: string, options?: DownloadOptions): Promise<Response>
  stat(uri: string, options?: Cancellable): Promise<StoreDescriptor>
  list(options?: PageOpts & Cancellable): Promise<Page<StoreDescriptor>>
  /** A short-lived link. Whoever holds it can read the object. */
  read(uri: string, options?: Cancellable): Promise<StoreRef>
  share(uri: string, options?: { ttlSec?: number } & Cancellable): Promise<StoreShare>
  revokeShare(shareId: string, options?: Cancellable): Promise<Ok>
  delete(uri: string, options?: Cancellable): Promise<Ok>
}

/** `timeoutMs` bounds each command, and not the transfer of bytes. */
export function createStoreClient(client: ClientOptions): StoreClient {
  const { request } = createTransport(client)
  const call = <T>(command: string, json: object, options?: Cancellable): Promise<T> =>
    request(`system/store/${command}`, { json, signal: options?.signal })

  const read: StoreClient['read'] = async (uri, options) => {
    const ref = await call<StoreRef>('read', { uri: parseStoreUri(uri) }, options)
    return only(ref, ['$ref', 'uri', 'contentType', 'size', 'expiresAt'])
  }

  return {
    read,
    upload: (upload) => uploadWith(client, upload),
    async download(uri, { range, signal } = {}) {
      const { offset = 0, length = 1 } = range ?? {}
      // HTTP ignores a range that it cannot read, and gives the whole.
      if (![offset, length - 1].every((bound) => Number.isSafeInteger(bound) && bound >= 0))
        throw invalid('a range needs a whole offset of 0 or more, and a whole length of 1 or more')
      const { $ref } = await read(uri, { signal })
      const last = range?.length === undefined ? '' : range.offset + range.length - 1
      const headers = { accept: '*/*', range: range && `bytes=${range.offset}-${last}` }
      return followLink(client, $ref, { headers, signal })
    },
    stat: async (uri, options) => descriptorOf(await call('stat', { uri: parseStoreUri(uri) }, options)),
    async list({ cursor, limit, signal } = {}) {
      const page = await call<Page<StoreDescriptor>>('list', { opts: { cursor, limit } }, { signal })
      return { ...only(page, ['cursor']), items: page.items.map(descriptorOf) }
    },
    async share(uri, options) {
      const share = await call<StoreShare>(
        'share',
        { uri: parseStoreUri(uri), ttlSec: options?.ttlSec },
        options,
      )
      return only(share, ['$ref', 'uri', 'shareId', 'expiresAt'])
    },
    revokeShare: (shareId, options) => call('revoke_share', { shareId }, options),
    delete: async (uri, options) => call('delete', { uri: parseStoreUri(uri) }, options),
  }
}
