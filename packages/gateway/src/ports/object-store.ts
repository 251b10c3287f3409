/** Objects under this prefix are work in progress. No mount reaches them, and backups leave them out. */
export const SCRATCH = 'tmp/'

export interface ObjectInfo {
  key: string
  size: number
  /** Opaque, and different after any write that changed the bytes. */
  etag: string
  updatedAt: string
  contentType: string
  metadata: Record<string, string>
  /** The `Content-Encoding` that another program gave it. Its body may then arrive inflated, past its `size`. */
  encoding?: string
}

export interface ObjectBody extends ObjectInfo {
  /** The bytes, or the part that was asked for; `size` is always the whole object's. Read it or cancel it. */
  body: ReadableStream<Uint8Array>
}

/** It must start inside the object and hold a byte at least. It may run past the end. */
export interface ByteRange {
  offset: number
  length: number
  /** For an object with an `encoding`: the bytes as they are stored. */
  raw?: boolean
}

export interface PutOptions {
  contentType: string
  metadata?: Record<string, string>
  /** Further headers, where the store has a place for them: `foreignHeaders`, or a `content-encoding`. */
  headers?: Record<string, string>
  /** The length of a streamed body. A body of another length leaves no object. */
  size?: number
  /** Write only over the object with this ETag. */
  ifMatch?: string
  /** Write only where there is no object. */
  ifAbsent?: boolean
}

export interface ListOptions {
  /** Fold deeper keys into `folders`. */
  delimiter?: '/'
  cursor?: string
  limit: number
}

export interface ObjectListing {
  /** Some backends list no content type or metadata. */
  objects: (Omit<ObjectInfo, 'contentType' | 'metadata'> & Partial<ObjectInfo>)[]
  /** Whole prefixes, ending in the delimiter. */
  folders: string[]
  cursor?: string
}

export interface PresignedPut {
  url: string
  /** The client must send these. */
  headers: Record<string, string>
}

/** Bytes under keys. A reader sees an object whole or not at all. */
export interface ObjectStore {
  head(key: string): Promise<ObjectInfo | undefined>
  get(key: string, range?: ByteRange): Promise<ObjectBody | undefined>
  /**
   * Gives `undefined` when a precondition fails, and throws 501 if the backend cannot enforce one.
   * A body that errors leaves the old object in place, and its error is the one thrown.
   */
  put(
    key: string,
    body: Uint8Array | ReadableStream<Uint8Array>,
    options: PutOptions,
  ): Promise<ObjectInfo | undefined>
  /** Deleting what is absent succeeds. */
  delete(key: string): Promise<void>
  list(prefix: string, options: ListOptions): Promise<ObjectListing>
  /** What other programs set on an object and a `put` would reset, such as `cache-control` or its tags. */
  foreignHeaders?(key: string): Promise<Record<string, string>>
  presignGet?(key: string, ttlSec: number): Promise<string>
  /** The URL holds the client to `contentType`, `size`, `metadata` and the preconditions. */
  presignPut?(key: string, ttlSec: number, options: PutOptions): Promise<PresignedPut>
}
