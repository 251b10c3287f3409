import { toBase64 } from '@tool-bridge/core/encoding'
import { conflict, unavailable } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import { bytesOf } from '../../bytes.ts'
import type { Gateway } from '../../gateway.ts'
import { requireObjects } from '../../objects/require.ts'
import type { ObjectBody, ObjectListing } from '../../ports/object-store.ts'
import { SCRATCH } from '../../ports/object-store.ts'
import { type ObjectPiece, PIECE_BYTES } from './pages.ts'
import type { Part, Reading } from './read.ts'

const OBJECTS_A_PAGE = 100
const LISTED = 1000

async function pieceOf(
  { key, contentType, metadata, encoding, size, body }: ObjectBody,
  offset: number,
): Promise<ObjectPiece> {
  const bytes = await bytesOf(body).catch(() => undefined)
  if (bytes?.length !== Math.min(size - offset, PIECE_BYTES))
    throw unavailable(`the object store did not give the bytes of ${quote(key)} as they are stored`)
  return { key, contentType, metadata, encoding, size, offset, base64: toBase64(bytes) }
}

/** SeaweedFS lists the object `a` as `a/` once there is an `a/b`, and cannot serve it under that name. */
async function keyOf(
  gateway: Gateway,
  { key, size, etag }: ObjectListing['objects'][number],
): Promise<string> {
  const bare = key.endsWith('/') && size > 0 ? await requireObjects(gateway).get(key.slice(0, -1)) : undefined
  await bare?.body.cancel()
  return bare?.etag === etag ? bare.key : key
}

/** Plans the reading of some objects: small ones together, large ones in pieces. */
export async function listObjects(gateway: Gateway, from: string | undefined): Promise<Reading> {
  const { objects = [], cursor } =
    (await gateway.host.objects?.list('', { cursor: from, limit: LISTED })) ?? {}
  const parts: Part[] = []
  let keys: string[] = []
  let room = 0
  for (const listed of objects.filter(({ key }) => !key.startsWith(SCRATCH))) {
    const { size } = listed
    const key = await keyOf(gateway, listed)
    if (size > PIECE_BYTES) {
      parts.push({ read: 'large', key, offset: 0 })
      continue
    }
    if (size >= room || keys.length === OBJECTS_A_PAGE) {
      keys = []
      room = PIECE_BYTES
      parts.push({ read: 'small', keys })
    }
    keys.push(key)
    room -= size
  }
  return { parts: cursor ? [...parts, { read: 'listing', cursor }] : parts }
}

export async function readSmall(gateway: Gateway, keys: string[]): Promise<Reading> {
  const objects: ObjectPiece[] = []
  const parts: Part[] = []
  for (const key of keys) {
    const object = await requireObjects(gateway).get(key)
    if (object && (object.size > PIECE_BYTES || (object.encoding && object.size > 0))) {
      await object.body.cancel()
      parts.push({ read: 'large', key, offset: 0 })
    } else if (object) objects.push(await pieceOf(object, 0))
  }
  return { page: { type: 'objects', objects }, parts }
}

export async function readLarge(gateway: Gateway, part: Part & { read: 'large' }): Promise<Reading> {
  const { key, offset, etag } = part
  const objects = requireObjects(gateway)
  const encoding = offset === 0 ? (await objects.head(key))?.encoding : undefined
  const raw = part.raw ?? encoding !== undefined
  const object = await objects.get(key, { offset, length: PIECE_BYTES, raw })
  if (etag && object?.etag !== etag) {
    await object?.body.cancel()
    throw conflict(`the object ${quote(key)} changed while it was being read; start the backup again`)
  }
  if (!object) return {}
  const next = offset + PIECE_BYTES
  return {
    page: { type: 'objects', objects: [await pieceOf({ ...object, encoding }, offset)] },
    parts: next < object.size ? [{ ...part, offset: next, etag: object.etag, raw }] : [],
  }
}
