import { unavailable } from '@tool-bridge/core/errors'
import { MiB } from '@tool-bridge/core/limits'
import { LRUCache } from 'lru-cache'
import { sha256Hex } from '../crypto.ts'
import type { Eventually } from '../eventually.ts'
import type { Host } from '../ports/host.ts'

const CACHED_LENGTH = 8 * MiB
const UPLOAD_LENGTH = 4 * MiB

/** JSON that is ready to be stored under its digest. */
export interface Blob {
  digest: string
  text: string
}

export async function blobOf(value: object): Promise<Blob> {
  const text = JSON.stringify(value)
  return { digest: await sha256Hex(text), text }
}

/** Bulky, immutable JSON: from memory, else the host's cache, else the authority. */
export class Blobs {
  readonly #host: Host
  readonly #parsed = new LRUCache<string, object>({ maxSize: CACHED_LENGTH })

  constructor(host: Host) {
    this.#host = host
  }

  /** The value is shared between requests: never change it. */
  get<T extends object>(digest: string): Eventually<T> {
    return (this.#parsed.get(digest) as T | undefined) ?? this.#load<T>(digest)
  }

  async text(digest: string): Promise<string> {
    const cached = await this.#host.blobCache?.get(digest).catch(() => undefined)
    if (cached !== undefined) return cached
    const text = await this.#host.authority.getBlob(digest)
    if (text === undefined) throw unavailable('this node changed while it was being read')
    this.#offer({ digest, text })
    return text
  }

  /** Stores blobs. They are swept within hours unless a committed record names them. */
  async put(blobs: Blob[]): Promise<void> {
    let batch: [string, string][] = []
    let length = 0
    for (const [at, blob] of blobs.entries()) {
      batch.push([blob.digest, blob.text])
      length += blob.text.length
      if (length < UPLOAD_LENGTH && at < blobs.length - 1) continue
      await this.#host.authority.putBlobs(batch)
      batch = []
      length = 0
    }
    for (const blob of blobs) this.#offer(blob)
  }

  async #load<T extends object>(digest: string): Promise<T> {
    const text = await this.text(digest)
    const value = JSON.parse(text) as T
    this.#parsed.set(digest, value, { size: text.length })
    return value
  }

  /** The cache may refuse a write, for its quota or its rate; the authority still has the blob. */
  #offer({ digest, text }: Blob): void {
    const { blobCache } = this.#host
    if (blobCache) this.#host.waitUntil(blobCache.put(digest, text).catch(() => {}))
  }
}
