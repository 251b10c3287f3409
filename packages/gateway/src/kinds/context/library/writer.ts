import { isText } from '@tool-bridge/core/context/content-type'
import { CONTEXT_LIMITS } from '@tool-bridge/core/context/entry'
import { fromUtf8 } from '@tool-bridge/core/encoding'
import { conflict, isTbError, notFound, unsupported } from '@tool-bridge/core/errors'
import { stableStringify } from '@tool-bridge/core/json'
import { quote } from '@tool-bridge/core/text'
import type { Gateway } from '../../../gateway.ts'
import type { ObjectBody, ObjectInfo, ObjectStore, PutOptions } from '../../../ports/object-store.ts'
import { Turns } from '../../../turns.ts'
import { ByteReader } from '../storage/byte-reader.ts'
import type { Content } from '../storage/content.ts'
import { type Location, objectsAt } from '../storage/location.ts'
import {
  FIELDS,
  metadataOf,
  type StoredEntry,
  stampedMetadata,
  storedEntry,
  versionOf,
} from '../storage/stored.ts'
import type { EntryIndex } from './entry-index.ts'

export interface Patch {
  content?: Content
  contentType?: string
  metadata?: Record<string, string>
  ifVersion?: string
}

export interface Write extends Patch {
  content: Content
  contentType: string
  ifAbsent?: boolean
}

const UPDATE_ATTEMPTS = 3

const jsonField = (json: boolean): Record<string, string> => (json ? { [FIELDS.json]: '1' } : {})

const stale = (path: string): Error =>
  conflict(`the entry ${quote(path)} is not at the version that was expected`, {
    reason: 'version_mismatch',
    hint: 'Get it again, and write with its current version.',
  })

const taken = (path: string): Error =>
  conflict(`the entry ${quote(path)} exists`, {
    reason: 'already_exists',
    hint: 'Choose another path, or write without ifAbsent to replace it.',
  })

const compressed = (path: string): Error =>
  unsupported(`the entry ${quote(path)} is stored with a Content-Encoding, so it cannot be updated in part`, {
    reason: 'content_encoded',
    hint: 'Send its content too.',
  })

/** How many leading bytes are searched, at most. An object with a Content-Encoding has more than its size. */
function searchedBytes({ key, contentType, metadata }: ObjectInfo): number {
  if (FIELDS.json in metadata || isText(contentType, key)) return CONTEXT_LIMITS.searchedBytes
  return Math.min(Number(metadata[FIELDS.text]) || 0, CONTEXT_LIMITS.searchedBytes)
}

/**
 * Changes objects and their index together, one path at a time. Taking turns is what makes `ifVersion`
 * exact: a bucket's own precondition compares ETags, which miss a write of the same bytes. That
 * precondition is sent too, against writers that do not take turns.
 */
export class Writer {
  readonly #gateway: Gateway
  readonly #index: EntryIndex
  readonly #turns = new Turns()

  constructor(gateway: Gateway, index: EntryIndex) {
    this.#gateway = gateway
    this.#index = index
  }

  write(
    at: Location,
    path: string,
    { content, contentType, ifVersion, ifAbsent, ...given }: Write,
  ): Promise<StoredEntry> {
    const metadata = stampedMetadata(given.metadata, jsonField(content.json))
    return this.#inTurn(at, path, async (objects, key) => {
      const current = ifVersion === undefined ? undefined : await objects.head(key)
      if (ifVersion !== (current && versionOf(current))) throw stale(path)
      const options = { contentType, metadata, ifMatch: current?.etag, ifAbsent }
      const info = await objects.put(key, content.bytes, options)
      if (!info) throw ifAbsent ? taken(path) : stale(path)
      return this.#record(path, info, content)
    })
  }

  update(at: Location, path: string, patch: Patch): Promise<StoredEntry> {
    return this.#inTurn(at, path, async (objects, key) => {
      const isBlind = patch.ifVersion === undefined
      for (let attempt = 0; attempt < UPDATE_ATTEMPTS; attempt++) {
        const info = await this.#patch(objects, key, path, patch, true).catch((error) => {
          // A caller that names no version has asked for no more than the last write to win.
          if (!isBlind || !isTbError(error) || error.reason !== 'no_conditional_writes') throw error
          return this.#patch(objects, key, path, patch, false)
        })
        if (!info) continue
        if (patch.content) return this.#record(path, info, patch.content)
        await this.#read(objects, key, path)
        return storedEntry(path, info)
      }
      throw conflict(`the entry ${quote(path)} kept changing while it was updated`)
    })
  }

  delete(at: Location, path: string): Promise<void> {
    return this.#inTurn(at, path, async (objects, key) => {
      await objects.delete(key)
      this.#index.remove(path)
    })
  }

  /** Makes the index agree with the bucket about one path, and gives the object that is there. */
  reread(at: Location, path: string): Promise<ObjectInfo | undefined> {
    return this.#inTurn(at, path, (objects, key) => this.#read(objects, key, path))
  }

  #inTurn<T>(
    at: Location,
    path: string,
    work: (objects: ObjectStore, key: string) => Promise<T>,
  ): Promise<T> {
    return this.#turns.take(path, async () => work(await objectsAt(this.#gateway, at), at.prefix + path))
  }

  async #patch(
    objects: ObjectStore,
    key: string,
    path: string,
    { content, contentType, metadata, ifVersion }: Patch,
    guarded: boolean,
  ): Promise<ObjectInfo | undefined> {
    // Metadata can be changed only by writing the bytes again.
    const old = content ? undefined : await objects.get(key)
    const current = content ? await objects.head(key) : old
    if (!current) throw notFound(`there is no entry ${quote(path)}`)
    try {
      if (ifVersion !== undefined && ifVersion !== versionOf(current)) throw stale(path)
      // Whether such bytes arrive as stored or inflated depends on the store, the runtime and the encoding.
      if (current.encoding && !content) throw compressed(path)
      const becomesJson = content?.json && !/[/+]json\b/i.test(current.contentType)
      const json = content ? content.json : FIELDS.json in current.metadata
      const options: PutOptions = {
        contentType: contentType ?? (becomesJson ? 'application/json' : current.contentType),
        metadata: stampedMetadata({ ...metadataOf(current), ...metadata }, jsonField(json)),
        headers: await objects.foreignHeaders?.(key),
        size: old?.size,
        ifMatch: guarded ? current.etag : undefined,
      }
      return await objects.put(key, content?.bytes ?? (old as ObjectBody).body, options)
    } finally {
      if (old && !old.body.locked) await old.body.cancel()
    }
  }

  #record(path: string, info: ObjectInfo, { bytes }: Content): StoredEntry {
    return this.#index.put(path, info, fromUtf8(bytes.subarray(0, searchedBytes(info))))
  }

  async #read(objects: ObjectStore, key: string, path: string): Promise<ObjectInfo | undefined> {
    const object = await objects.get(key)
    if (!object) return void this.#index.remove(path)
    const known = this.#index.get(path)?.entry
    const isSame =
      known?.version === versionOf(object) &&
      known.contentType === object.contentType &&
      stableStringify(known.metadata) === stableStringify(metadataOf(object))
    const bytes = await ByteReader.over(object.body, (reader) =>
      reader.take(isSame ? 0 : searchedBytes(object)),
    )
    this.#index.put(path, object, isSame ? undefined : fromUtf8(bytes))
    return object
  }
}
