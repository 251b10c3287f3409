import { existsSync } from 'node:fs'
import { mkdtemp, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import type { contextCommands } from '@tool-bridge/core/commands/context'
import { BYTES_TYPE, contentTypeOf, isText, plainText } from '@tool-bridge/core/context/content-type'
import { CONTEXT_LIMITS, type EntryMeta } from '@tool-bridge/core/context/entry'
import { entryPathFault, parseEntryPath, parseFolderPath } from '@tool-bridge/core/context/entry-path'
import { conflict, invalid, isTbError, TbError, unlessHidden } from '@tool-bridge/core/errors'
import { formatBytes, MiB } from '@tool-bridge/core/limits'
import { counted } from '@tool-bridge/core/text'
import { followLink } from '@tool-bridge/sdk/store'
import { type Context, readBytes } from '../../framework/index.ts'
import { inParallel } from '../../framework/parallel.ts'
import { filesUnder, type LocalFile, someOf } from './local-folder.ts'
import { type Progress, withProgress } from './progress.ts'
import { fileStream, saveDownload, sizeOfFile } from './transfer.ts'

/** Text up to this size goes in one `write`, however much JSON has to escape. */
const WRITE_BYTES = 2 * MiB

export interface Sending {
  ns: string
  /** `put` writes small text in one request and replaces what is there. */
  mode: 'put' | 'upload' | 'overwrite'
  contentType?: string
  metadata?: Record<string, string>
  ifVersion?: string
  hidden: boolean
}

type Source = Pick<LocalFile, 'path' | 'file' | 'size'>
type Sent = Pick<EntryMeta, 'uri'> & Partial<EntryMeta>

/** A provider without the verb answers 404, as a namespace that is not there does. */
async function explainNoUpload(error: unknown, ns: string, { client }: Context): Promise<never> {
  if (!isTbError(error) || error.status !== 404) throw error
  const help = await client.helpPage(ns).catch(unlessHidden)
  if (!help?.cmds.some(({ name }) => name === 'write')) throw error
  throw invalid(`${ns} takes no uploads`, {
    hint: `It takes UTF-8 text of up to ${formatBytes(WRITE_BYTES)}, through tb ctx put.`,
  })
}

async function sendFile(
  how: Sending,
  { path, file, size }: Source,
  progress: Progress,
  context: Context,
): Promise<Sent> {
  const { mode, metadata, ifVersion } = how
  const verbs = context.client.at<typeof contextCommands>(how.ns)
  const type = how.contentType ?? contentTypeOf(path) ?? contentTypeOf(file)
  const writeBytes = ifVersion === undefined ? WRITE_BYTES : CONTEXT_LIMITS.writeBytes
  const mayBeText = size <= writeBytes && (type === undefined || isText(type))
  const content = mayBeText && (mode === 'put' || !type) ? plainText(await readBytes(file)) : undefined
  const contentType = type ?? (content === undefined ? BYTES_TYPE : 'text/plain')
  const { signal } = context
  if (mode === 'put' && content !== undefined) {
    const written = await verbs.write(
      { path, entry: { content, contentType, metadata, ifVersion } },
      { signal },
    )
    progress.add(size)
    return written
  }
  if (ifVersion !== undefined)
    throw invalid(`--if-version works only for text of up to ${formatBytes(writeBytes)}`)

  const grant = await verbs
    .create_upload({ path, contentType, metadata, overwrite: mode !== 'upload' }, { signal })
    .catch((error) => explainNoUpload(error, how.ns, context))
  const headers = { ...grant.headers, 'content-length': String(size) }
  const body = size === 0 ? '' : fileStream(file, progress, size)
  const reply = await followLink({}, grant.url, { method: 'PUT', headers, body, signal }).catch((error) => {
    throw error.status === 412
      ? conflict(`${grant.uri} exists`, { hint: 'Pass --force to replace it.' })
      : error
  })
  // The gateway's relay answers with the entry, and a bucket with nothing. A peer's relay gives its own uri.
  return { contentType, size, ...(await reply.json().catch(() => ({}))), uri: grant.uri }
}

async function sendFolder(how: Sending, folder: string, prefix: string, context: Context): Promise<void> {
  if (how.ifVersion !== undefined) throw invalid('--if-version is for one entry, not a folder')
  const found = await filesUnder(folder, how.hidden, context.out)
  const files = found.map((file) => ({ ...file, path: parseEntryPath(prefix + file.path) }))
  const total = files.reduce((sum, { size }) => sum + size, 0)
  const failures: [string, TbError][] = []
  const sent = await withProgress(total, (progress) =>
    inParallel(files, (file) =>
      sendFile(how, file, progress, context).catch((error) => {
        // Any other failure would meet every file.
        if (!isTbError(error) || !['invalid_argument', 'conflict', 'rate_limited'].includes(error.code))
          throw error
        failures.push([file.path, error])
        return []
      }),
    ),
  )
  const items = sent.flat()
  const [, first] = failures[0] ?? []
  if (!first)
    return context.out.done(
      { items },
      `Sent ${counted(items.length, 'file')} (${formatBytes(total)}) to ${how.ns}`,
    )
  const causes = someOf(failures.map(([path, { message }]) => `${path}: ${message}`))
  const summary = `sent ${items.length} of ${files.length} files; the others failed:`
  throw new TbError(first.code, [summary, ...causes].join('\n'), { hint: first.hint })
}

/** A bucket must be told the length first, so what comes through a pipe is kept on disk for a moment. */
async function spooled<T>(pipe: string, use: (file: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'tb-'))
  try {
    const file = join(folder, 'input')
    await saveDownload(new Response(fileStream(pipe)), file)
    return await use(file)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Sends a file, a folder, or standard input where `source` is `-` or absent. */
export async function send(
  how: Sending,
  source: string | undefined,
  entry: string | undefined,
  context: Context,
): Promise<void> {
  const given = source ?? '-'
  if (given !== '-' && (await stat(given).catch(() => undefined))?.isDirectory()) {
    return sendFolder(how, given, parseFolderPath(entry === '.' ? '' : (entry ?? '')), context)
  }
  const isSlip = source === undefined && entry !== undefined && (process.stdin.isTTY || entryPathFault(entry))
  if (isSlip && existsSync(entry)) {
    throw invalid(`${entry} stands where the entry's path goes`, { hint: `To send it, pass --file ${entry}` })
  }
  const isPipe = (await sizeOfFile(given)) === undefined
  const isFolder = entry === undefined || entry.endsWith('/')
  if (isPipe && isFolder) throw invalid('name the entry to write, such as notes/hello.md')
  const path = parseEntryPath(isFolder ? parseFolderPath(entry ?? '') + basename(given) : entry)
  if (source === undefined && process.stdin.isTTY) throw noContent()

  async function sendOne(file: string): Promise<void> {
    const { size } = await stat(file)
    if (source === undefined && size === 0) throw noContent()
    const sent = await withProgress(size, (progress) =>
      sendFile(how, { path, file, size }, progress, context),
    )
    report(sent, context)
  }
  return isPipe ? spooled(given, sendOne) : sendOne(given)
}

/** A pipe that is empty by mistake must not wipe an entry. */
export const noContent = (): TbError =>
  invalid('no content was given', {
    hint: "Pass --file, or pipe it in. For an empty entry, put --content ''.",
  })

export function report(entry: Sent, { out }: Context): void {
  out.done(entry, `Wrote ${entry.uri}${entry.version ? ` (version ${entry.version})` : ''}`)
}
