import { fromBase64 } from '@tool-bridge/core/encoding'
import { invalid } from '@tool-bridge/core/errors'
import type { Gateway } from '../../gateway.ts'
import { requireObjects } from '../../objects/require.ts'
import { fromCell, type ObjectPiece, type PageOf, PIECE_BYTES } from './pages.ts'
import { dataOf } from './shards.ts'
import { stagedPage } from './stage.ts'

async function putRows(
  gateway: Gateway,
  { service, shard, first, version, ...page }: PageOf<'rows'>,
): Promise<void> {
  if (shard) await gateway.host.authority.addShard(service, shard)
  const tables = page.tables.map((table) => ({ ...table, rows: table.rows.map((row) => row.map(fromCell)) }))
  await dataOf(gateway, [service, shard]).$write({ version, tables }, first)
}

/** `more` gives the further pieces of a large object, which are streamed. */
async function putObject(
  gateway: Gateway,
  first: ObjectPiece,
  more: () => Promise<ObjectPiece | undefined>,
): Promise<void> {
  const { key, contentType, metadata, encoding } = first
  const bytes = fromBase64(first.base64)
  // Backups of 0.1.0 hold a small compressed object inflated, beside its stored size.
  const size = first.size <= PIECE_BYTES ? bytes.length : first.size
  const headers = encoding === undefined ? undefined : { 'content-encoding': encoding }
  let offset = bytes.length
  const stream = (): ReadableStream<Uint8Array> =>
    new ReadableStream({
      start: (controller) => controller.enqueue(bytes),
      async pull(controller) {
        if (offset >= size) return controller.close()
        const piece = await more()
        if (piece?.key !== key || piece.offset !== offset)
          throw invalid('the backup lacks a piece of an object')
        const next = fromBase64(piece.base64)
        offset += next.length
        controller.enqueue(next)
      },
    })
  await requireObjects(gateway).put(key, offset < size ? stream() : bytes, {
    contentType,
    metadata,
    headers,
    size,
  })
}

/** Writes the rows or objects of the staged page `at`, and gives the next page to apply. It can be repeated. */
export async function applyPage(gateway: Gateway, id: string, at: number): Promise<number> {
  let next = at + 1
  const page = await stagedPage(gateway, id, at)
  if (page.type === 'rows') await putRows(gateway, page)
  const more = async (): Promise<ObjectPiece | undefined> => {
    const further = await stagedPage(gateway, id, next++)
    return further.type === 'objects' ? further.objects[0] : undefined
  }
  if (page.type === 'objects') for (const object of page.objects) await putObject(gateway, object, more)
  return next
}
