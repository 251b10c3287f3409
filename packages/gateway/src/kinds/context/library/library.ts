import type { SearchPage } from '@tool-bridge/core/context/entry'
import type { SearchInput } from '@tool-bridge/core/context/fields'
import { invalid, isTbError } from '@tool-bridge/core/errors'
import {
  decodeCursor,
  encodeCursor,
  type Page,
  type PageOpts,
  pageLimit,
  takePage,
} from '@tool-bridge/core/page'
import { logFault } from '../../../log.ts'
import type { ServiceContext, ServiceDefinition } from '../../../services/service.ts'
import { type Location, objectsAt } from '../storage/location.ts'
import type { StoredEntry } from '../storage/stored.ts'
import { Backlog } from './backlog.ts'
import { bucketPage } from './bucket-page.ts'
import { EntryIndex, type StoredHit } from './entry-index.ts'
import { Scanner } from './scanner.ts'
import { type Patch, type Write, Writer } from './writer.ts'

/** Where only the gateway writes, a walk finds nothing but what a crash left unindexed. */
const PRIVATE_RESCAN_FACTOR = 20
const READER_PATIENCE_MS = 2000
const RESCAN_PATIENCE_MS = 20_000

/** A cursor's position starts with where it points: into the index, the bucket's listing or the hits. */
const [IN_INDEX, IN_BUCKET, IN_HITS] = ['i', 'b', 'h']

function positionOf(opts: PageOpts | undefined, form: RegExp): string | undefined {
  const position = decodeCursor(opts?.cursor)
  if (position === undefined || form.test(position)) return position
  throw invalid('the cursor belongs to another list', { hint: 'List again without a cursor.' })
}

/** The one writer and the index of a place in a bucket, whichever mounts lead there. */
export class Library {
  readonly #context: ServiceContext
  readonly #index: EntryIndex
  readonly #backlog: Backlog
  readonly #writer: Writer
  readonly #scanner: Scanner

  constructor(context: ServiceContext) {
    this.#context = context
    this.#index = new EntryIndex(context.sql)
    this.#backlog = new Backlog(context.sql)
    this.#writer = new Writer(context.gateway, this.#index)
    this.#scanner = new Scanner(context, this.#index, this.#backlog, this.#writer)
  }

  /** Where others write too, or the index is behind, the bucket answers. */
  async list(at: Location, folder: string, opts?: PageOpts): Promise<Page<StoredEntry>> {
    const position = positionOf(opts, /^[ib]/)
    const limit = pageLimit(opts)
    const fromIndex = position ? position[0] === IN_INDEX : !at.shared && !(await this.#catchUp(at))
    if (fromIndex) {
      const children = this.#index.children(folder, position?.slice(1) ?? '')
      return takePage(children, limit, ({ path }) => IN_INDEX + path)
    }
    const known = (path: string, stamp: string): StoredEntry | undefined => {
      const row = this.#index.get(path)
      if (row?.stamp === stamp) return this.#backlog.isDoubted(path) ? undefined : row.entry
      // Once it is indexed, listing it costs no request of its own.
      this.#scanner.use(at)
      this.#backlog.doubt(path)
      return undefined
    }
    const objects = await objectsAt(this.#context.gateway, at)
    const options = { limit, cursor: position?.slice(1) }
    const { items, cursor } = await bucketPage(objects, at.prefix, folder, options, known)
    await this.#scanner.remind()
    return { items, cursor: cursor && encodeCursor(IN_BUCKET + cursor) }
  }

  async search(at: Location, { query, opts }: SearchInput): Promise<SearchPage<StoredHit>> {
    const offset = Number(positionOf(opts, /^h\d{1,9}$/)?.slice(1) ?? 0)
    const limit = pageLimit(opts)
    const hint = await this.#catchUp(at, offset === 0 && opts?.refresh)
    await this.#remindToRenew()
    const { hits, more } = this.#index.search(query, { limit, offset, matching: opts?.matching })
    const cursor = more ? encodeCursor(`${IN_HITS}${offset + limit}`) : undefined
    return { items: hits, cursor, ...(hint && { incomplete: true, hint }) }
  }

  write(at: Location, path: string, write: Write): Promise<StoredEntry> {
    return this.#changing(at, path, () => this.#writer.write(at, path, write))
  }

  update(at: Location, path: string, patch: Patch): Promise<StoredEntry> {
    return this.#changing(at, path, () => this.#writer.update(at, path, patch))
  }

  delete(at: Location, path: string): Promise<void> {
    return this.#changing(at, path, () => this.#writer.delete(at, path))
  }

  /** Indexes an object that was written past the library. The write stands even if this fails. */
  async notice(at: Location, path: string): Promise<void> {
    await this.#changing(at, path, () => this.#writer.reread(at, path)).catch((error) =>
      logFault('context_index_failed', error),
    )
  }

  /** Watches for a presigned upload that carries the mark `upload`. */
  async expect(at: Location, path: string, upload: string, expiry: number): Promise<void> {
    this.#scanner.use(at)
    this.#backlog.expect(path, upload, expiry)
    await this.#scanner.remind()
  }

  async rescan(at: Location): Promise<void> {
    await this.#catchUp(at, true)
  }

  async alarm(): Promise<void> {
    await this.#scanner.run({ patienceMs: RESCAN_PATIENCE_MS, walking: true })
    this.#index.renew()
    await this.#remindToRenew()
  }

  async #remindToRenew(): Promise<void> {
    if (this.#index.isOutdated) await this.#context.wakeBy(Date.now())
  }

  /** A change that failed in transit may still have reached the bucket. */
  async #changing<T>(at: Location, path: string, change: () => Promise<T>): Promise<T> {
    try {
      return await change()
    } catch (error) {
      if (isTbError(error) && error.status < 500) throw error
      this.#scanner.use(at)
      this.#backlog.doubt(path)
      throw error
    }
  }

  /** Works off the backlog for a moment, and tells why the index is still incomplete, if it is. */
  async #catchUp(at: Location, forced = false): Promise<string | undefined> {
    const scanner = this.#scanner
    const { walk, walkedAt, failure } = scanner.state
    const isRoutine = !forced && !at.shared && walkedAt !== undefined && !failure
    const rescanSec = this.#context.gateway.settings.contextRescanSec
    const dueAt = (walkedAt ?? 0) + rescanSec * 1000 * (isRoutine ? PRIVATE_RESCAN_FACTOR : 1)
    scanner.use(at)
    if (forced || (!walk && (walkedAt === undefined || Date.now() >= dueAt))) scanner.startWalk()
    const patienceMs = forced ? RESCAN_PATIENCE_MS : READER_PATIENCE_MS
    const caughtUp = await scanner.run({ patienceMs, askedAt: Date.now(), walking: !isRoutine })
    if (!caughtUp) return 'Some entries are still being indexed. Search again in a moment.'
    return scanner.state.failure && `Some entries could not be indexed: ${scanner.state.failure}`
  }
}

export const libraries: ServiceDefinition<Library> = {
  name: 'context',
  derived: true,
  migrations: [[...EntryIndex.schema, ...Backlog.schema, ...Scanner.schema], EntryIndex.totalsSchema],
  create: (context) => new Library(context),
}
