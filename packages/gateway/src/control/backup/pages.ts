import { fromBase64, toBase64 } from '@tool-bridge/core/encoding'
import { parseJson } from '@tool-bridge/core/json'
import { MiB } from '@tool-bridge/core/limits'
import { parseWith } from '@tool-bridge/core/schema/zod'
import * as z from 'zod'
import type { SqlValue } from '../../ports/sql.ts'

export const BACKUP_FORMAT = 1

/** An object of up to this size is one piece. */
export const PIECE_BYTES = 3 * MiB

export const cell = z.union([z.string(), z.number(), z.null(), z.object({ base64: z.string() })])

/** An object, or the piece of a large one that starts at `offset`. */
const objectPiece = z.object({
  key: z.string().min(1),
  contentType: z.string(),
  metadata: z.record(z.string(), z.string()),
  encoding: z.string().optional(),
  size: z.int().min(0),
  offset: z.int().min(0),
  base64: z.string(),
})

const page = z.discriminatedUnion('type', [
  z.object({ type: z.literal('header'), format: z.int(), version: z.string(), createdAt: z.string() }),
  // A later entry for a key replaces an earlier one, and `null` deletes it.
  z.object({ type: z.literal('records'), records: z.array(z.tuple([z.string(), z.string().nullable()])) }),
  z.object({ type: z.literal('blobs'), blobs: z.array(z.tuple([z.string(), z.string()])) }),
  z.object({
    type: z.literal('rows'),
    service: z.string(),
    shard: z.string(),
    first: z.boolean(),
    version: z.int().min(1),
    tables: z.array(
      z.object({ name: z.string(), columns: z.array(z.string()), rows: z.array(z.array(cell)) }),
    ),
  }),
  z.object({ type: z.literal('objects'), objects: z.array(objectPiece) }),
  z.object({ type: z.literal('end') }),
])

export type BackupPage = z.output<typeof page>
export type PageOf<Type extends BackupPage['type']> = Extract<BackupPage, { type: Type }>
export type ObjectPiece = z.output<typeof objectPiece>
export type Cell = z.output<typeof cell>

export const parsePage = (text: string): BackupPage =>
  parseWith(page, parseJson(text, 'a page of the backup'), 'page of the backup')

export const toCell = (value: SqlValue): Cell =>
  value instanceof Uint8Array ? { base64: toBase64(value) } : value
export const fromCell = (value: Cell): SqlValue =>
  typeof value === 'object' && value !== null ? fromBase64(value.base64) : value
