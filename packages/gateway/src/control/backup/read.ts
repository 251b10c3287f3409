import type { BackupPart } from '@tool-bridge/core/commands/backup'
import { utf8 } from '@tool-bridge/core/encoding'
import { conflict, invalid } from '@tool-bridge/core/errors'
import { parseJson } from '@tool-bridge/core/json'
import { MiB } from '@tool-bridge/core/limits'
import { decodeCursor, encodeCursor } from '@tool-bridge/core/page'
import { VERSION } from '@tool-bridge/core/version'
import * as z from 'zod'
import type { Eventually } from '../../eventually.ts'
import type { Gateway } from '../../gateway.ts'
import type { StateWrite } from '../../ports/state-store.ts'
import type { RowPosition } from '../../services/tables.ts'
import type { Cursor, StoredRecord } from '../../state/protocol.ts'
import { BACKUP_FORMAT, type BackupPage, type Cell, cell, fromCell, toCell } from './pages.ts'
import { listObjects, readLarge, readSmall } from './read-objects.ts'
import { allShards, dataOf, type ShardName } from './shards.ts'

const BLOBS_LENGTH = 2 * MiB
const BLOBS_A_PART = 100

const objectKey = z
  .string()
  .min(1)
  .refine((key) => utf8(key).length <= 1024)
const since = z.object({ rev: z.int(), epoch: z.string() })

/** What is left to read. The client holds these, so the gateway keeps nothing between requests. */
const partShape = z.discriminatedUnion('read', [
  z.object({ read: z.literal('records'), after: z.string().optional(), since: since.optional() }),
  z.object({ read: z.literal('changes'), since }),
  z.object({ read: z.literal('blobs'), digests: z.array(z.hash('sha256')) }),
  z.object({
    read: z.literal('rows'),
    shard: z.tuple([z.string(), z.string()]),
    from: z.array(cell).optional(),
  }),
  z.object({ read: z.literal('listing'), cursor: z.string().optional() }),
  z.object({ read: z.literal('small'), keys: z.array(objectKey) }),
  z.object({
    read: z.literal('large'),
    key: objectKey,
    offset: z.int().min(0),
    etag: z.string().optional(),
    raw: z.boolean().optional(),
  }),
  z.object({ read: z.literal('end') }),
])

export type Part = z.output<typeof partShape>

export interface Reading {
  page?: BackupPage
  parts?: Part[]
}

async function start(gateway: Gateway): Promise<Reading> {
  const shards = (await allShards(gateway)).map((shard): Part => ({ read: 'rows', shard }))
  return {
    page: { type: 'header', format: BACKUP_FORMAT, version: VERSION, createdAt: new Date().toISOString() },
    // Objects come after the rows that name them, so one that is added meanwhile is merely spare.
    parts: [{ read: 'records' }, ...shards, { read: 'listing' }, { read: 'end' }],
  }
}

function withBlobs(records: StateWrite[], then: Part[]): Reading {
  const digests = [
    ...new Set(records.flatMap(([, json]) => (json && (JSON.parse(json) as StoredRecord).blobs) || [])),
  ]
  const parts: Part[] = []
  while (digests.length > 0) parts.push({ read: 'blobs', digests: digests.splice(0, BLOBS_A_PART) })
  return { page: { type: 'records', records }, parts: [...parts, ...then] }
}

/** Several pages of records are followed by what changed meanwhile, which makes them one moment's state. */
async function readRecords({ host }: Gateway, after?: string, since?: Cursor): Promise<Reading> {
  const { records, cursor, more } = await host.authority.snapshot(after)
  if (more)
    return withBlobs(records, [{ read: 'records', after: records.at(-1)?.[0], since: since ?? cursor }])
  return withBlobs(records, since ? [{ read: 'changes', since }] : [])
}

async function readChanges({ host }: Gateway, since: Cursor): Promise<Reading> {
  const delta = await host.authority.changes(since)
  if (delta) return withBlobs(delta.records, [])
  throw conflict('too much changed while the backup was being read; start it again')
}

async function readBlobs(gateway: Gateway, digests: string[]): Promise<Reading> {
  const blobs: [string, string][] = []
  let length = 0
  for (const [at, digest] of digests.entries()) {
    if (length > BLOBS_LENGTH)
      return { page: { type: 'blobs', blobs }, parts: [{ read: 'blobs', digests: digests.slice(at) }] }
    const text = await gateway.blobs.text(digest)
    length += text.length
    blobs.push([digest, text])
  }
  return { page: { type: 'blobs', blobs } }
}

async function readShard(gateway: Gateway, name: ShardName, from?: Cell[]): Promise<Reading> {
  const { version, next, ...read } = await dataOf(gateway, name).$read(from?.map(fromCell) as RowPosition)
  if (read.tables.length === 0) return {}
  const tables = read.tables.map((table) => ({ ...table, rows: table.rows.map((row) => row.map(toCell)) }))
  return {
    page: { type: 'rows', service: name[0], shard: name[1], first: !from, version, tables },
    parts: next && [{ read: 'rows', shard: name, from: next.map(toCell) }],
  }
}

function readingOf(gateway: Gateway, part: Part): Eventually<Reading> {
  switch (part.read) {
    case 'records':
      return readRecords(gateway, part.after, part.since)
    case 'changes':
      return readChanges(gateway, part.since)
    case 'blobs':
      return readBlobs(gateway, part.digests)
    case 'rows':
      return readShard(gateway, part.shard, part.from)
    case 'listing':
      return listObjects(gateway, part.cursor)
    case 'small':
      return readSmall(gateway, part.keys)
    case 'large':
      return readLarge(gateway, part)
    case 'end':
      return { page: { type: 'end' } }
  }
}

function parsePart(text: string): Part {
  const { data } = partShape.safeParse(parseJson(text, 'the part'))
  if (data) return data
  throw invalid('the part is not one that a backup gave out')
}

export async function readPart(gateway: Gateway, part: string | undefined): Promise<BackupPart> {
  const text = decodeCursor(part)
  const { page, parts = [] } = await (text ? readingOf(gateway, parsePart(text)) : start(gateway))
  return {
    page: page && JSON.stringify(page),
    parts: parts.map((next) => encodeCursor(JSON.stringify(next))),
  }
}
