import { basename } from 'node:path'
import { contentTypeOf, isText } from '@tool-bridge/core/context/content-type'
import { invalid } from '@tool-bridge/core/errors'
import { formatBytes } from '@tool-bridge/core/limits'
import { listAll } from '@tool-bridge/sdk/client'
import { createStoreClient, type StoreClient, type StoreDescriptor } from '@tool-bridge/sdk/store'
import { arg, type Context, command, flag, formatTime, type Output } from '../../framework/index.ts'
import { keyOf } from '../../framework/target.ts'
import { withProgress } from './progress.ts'
import { fileStream, saveDownload, sizeOfFile } from './transfer.ts'

const uri = arg.required('The object, as store://default/<id>')

const storeOf = ({ target, globals }: Context): StoreClient =>
  createStoreClient({ baseUrl: target.baseUrl, sk: () => keyOf(target), timeoutMs: globals.timeout })

function show(out: Output, object: StoreDescriptor): void {
  out.result(object, () =>
    out.fields({
      uri: object.uri,
      filename: object.filename,
      type: object.contentType,
      size: formatBytes(object.size),
      sha256: object.checksum?.value,
      owner: object.owner,
      producer: object.producer,
      created: formatTime(object.createdAt),
      expires: formatTime(object.expiresAt),
    }),
  )
}

export const upload = command({
  args: { file: arg.required('The file; - is standard input') },
  flags: {
    contentType: flag.string("The media type; by default, that of the file's extension", 'type'),
    filename: flag.string("The name to download it under; by default, the file's own", 'name'),
    sha256: flag.string('Refuse the upload unless the bytes have this digest', 'hex'),
    ttl: flag.seconds('Delete the object after this long, 7d at most; by default it stays'),
    idempotencyKey: flag.string('Makes it safe to run this upload again', 'key'),
  },
  examples: ['tb store upload report.pdf', 'tar cz src | tb store upload - --filename src.tar.gz'],
  async run({ args: { file }, flags }, context) {
    const size = await sizeOfFile(file)
    const filename = flags.filename ?? (file === '-' ? undefined : basename(file))
    const object = await withProgress(size, (progress) =>
      storeOf(context).upload({
        body: fileStream(file, progress, size),
        size,
        filename,
        contentType: flags.contentType ?? contentTypeOf(filename ?? ''),
        checksum: flags.sha256 === undefined ? undefined : { algorithm: 'sha256', value: flags.sha256 },
        idempotencyKey: flags.idempotencyKey,
        ttlSec: flags.ttl,
        signal: context.signal,
      }),
    )
    show(context.out, object)
  },
})

export const ls = command({
  flags: { limit: flag.limit },
  async run({ flags }, context) {
    context.out.list(
      await listAll(storeOf(context).list, flags),
      {
        uri: (row) => row.uri,
        size: (row) => formatBytes(row.size),
        type: (row) => row.contentType,
        created: (row) => formatTime(row.createdAt),
        filename: (row) => row.filename,
      },
      'No objects yet.',
    )
  },
})

export const stat = command({
  args: { uri },
  run: async ({ args }, context) => show(context.out, await storeOf(context).stat(args.uri)),
})

export const get = command({
  args: { uri },
  flags: { out: flag.out('The file to write; by default, standard output') },
  examples: ['tb store get store://default/… --out report.pdf'],
  async run({ args, flags }, context) {
    const { out, signal } = context
    const file = flags.out === '-' ? undefined : flags.out
    if (out.json && file === undefined)
      throw invalid('--json needs --out <file>: the bytes cannot share standard output')
    const store = storeOf(context)
    const object = await store.stat(args.uri)
    const toTerminal = file === undefined && process.stdout.isTTY
    if (toTerminal && !isText(object.contentType, object.filename))
      throw invalid(`the object is ${object.contentType}, not text`, {
        hint: 'Pass --out <file>, or pipe it.',
      })
    const response = await store.download(args.uri, { signal })
    if (toTerminal) return out.raw(await response.text())
    await withProgress(object.size, (progress) => saveDownload(response, file, progress))
    if (file !== undefined) out.done({ ...object, out: file }, `Saved ${formatBytes(object.size)} to ${file}`)
  },
})

export const share = command({
  args: { uri },
  flags: { ttl: flag.seconds('How long the link works; 15m by default, 7d at most') },
  async run({ args, flags }, context) {
    const { out } = context
    const link = await storeOf(context).share(args.uri, { ttlSec: flags.ttl })
    out.result(link, () =>
      out.fields({ link: link.$ref, id: link.shareId, expires: formatTime(link.expiresAt) }),
    )
  },
})

export const revokeShare = command({
  args: { id: arg.required('The id that tb store share showed') },
  flags: { yes: flag.yes },
  async run({ args, flags }, context) {
    await context.confirm(`End the shared link ${args.id}?`, flags.yes)
    context.out.done(await storeOf(context).revokeShare(args.id), `Ended the shared link ${args.id}`)
  },
})

export const rm = command({
  args: { uri },
  flags: { yes: flag.yes },
  async run({ args, flags }, context) {
    await context.confirm(`Delete ${args.uri}? Its links will stop working.`, flags.yes)
    context.out.done(await storeOf(context).delete(args.uri), `Deleted ${args.uri}`)
  },
})
