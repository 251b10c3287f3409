import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { pipeline as pipe } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { invalid, isTbError, messageOf } from '@tool-bridge/core/errors'
import { LIMITS } from '@tool-bridge/core/limits'
import { nameOf } from '../../framework/input.ts'
import { splitLines } from '../../framework/lines.ts'
import { cannotWrite, writeWhole } from '../../framework/whole-file.ts'

// A backup file is gzipped lines: the pages, then their digest.

const DIGEST_LINE = /^\{"type":"digest","sha256":"([\da-f]{64})"\}$/

const chained = (digest: string, page: string): string =>
  createHash('sha256').update(digest).update(page).digest('hex')

async function* linesOf(pages: AsyncIterable<string>): AsyncGenerator<string> {
  let sha256 = ''
  for await (const page of pages) {
    sha256 = chained(sha256, page)
    yield `${page}\n`
  }
  yield `${JSON.stringify({ type: 'digest', sha256 })}\n`
}

/** Writes to standard output for `-`, or to a private file that appears whole or not at all. */
export async function writeBackup(file: string, pages: AsyncIterable<string>): Promise<void> {
  const gzip = createGzip({ level: 1 })
  if (file === '-') return pipeline(linesOf(pages), gzip, process.stdout, { end: false })
  if ((await stat(file).catch(() => undefined))?.isFile() === false)
    throw invalid(`${file} is not a file: name the file to write, or - for standard output`)
  await writeWhole(file, (draft) =>
    pipeline(linesOf(pages), gzip, createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true })),
  ).catch((error) => {
    throw isTbError(error) ? error : cannotWrite(file, error)
  })
}

/** Hands over each page of a file, and gives their digest. It throws if the file is damaged or cut short. */
export async function readBackup(file: string, take: (page: string) => Promise<unknown>): Promise<string> {
  const source = file === '-' ? process.stdin : createReadStream(file)
  let digest = ''
  let stated: string | undefined
  try {
    const bytes = pipe(source, createGunzip({ chunkSize: 256 * 1024 }), () => {})
    for await (const line of splitLines(bytes, LIMITS.mountBytes)) {
      if (stated) throw new Error('more follows its end')
      stated = DIGEST_LINE.exec(line)?.[1]
      if (stated) continue
      digest = chained(digest, line)
      await take(line)
    }
    if (!stated) throw new Error('it is cut short')
    if (stated !== digest) throw new Error('its content does not match its digest')
    return digest
  } catch (error) {
    if (isTbError(error)) throw error
    const fault = (error as NodeJS.ErrnoException).syscall
      ? 'cannot be read'
      : 'is damaged, or is not a backup'
    throw invalid(`${nameOf(file)} ${fault}: ${messageOf(error)}`, { hint: 'Nothing was changed.' })
  }
}
