import { createReadStream, createWriteStream } from 'node:fs'
import { access, constants, realpath, stat } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { invalid, messageOf, unavailable } from '@tool-bridge/core/errors'
import { reclaim } from '@tool-bridge/server/reclaim'
import { cannotWrite, writeWhole } from '../../framework/whole-file.ts'
import type { Progress } from './progress.ts'

const CHUNK_BYTES = 256 * 1024

async function* counted(chunks: AsyncIterable<Uint8Array>, progress?: Progress): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    progress?.add(chunk.length)
    reclaim(chunk.length)
    yield chunk
  }
}

/** The length of a readable file, or `undefined` for a pipe or `-`. */
export async function sizeOfFile(file: string): Promise<number | undefined> {
  if (file === '-') return undefined
  const [found] = await Promise.all([stat(file), access(file, constants.R_OK)]).catch((error) => {
    throw invalid(`cannot read ${file}: ${messageOf(error)}`)
  })
  if (found.isDirectory()) throw invalid(`${file} is a folder, not a file`)
  return found.isFile() ? found.size : undefined
}

/** A file, or standard input for `-`, read only as fast as it is sent. One that grows is read up to `size`. */
export function fileStream(file: string, progress?: Progress, size?: number): ReadableStream<Uint8Array> {
  let chunks: AsyncGenerator<Uint8Array> | undefined
  return new ReadableStream(
    {
      async pull(controller) {
        chunks ??= counted(
          file === '-'
            ? process.stdin
            : createReadStream(file, { highWaterMark: CHUNK_BYTES, end: size ? size - 1 : undefined }),
          progress,
        )
        const { done, value } = await chunks.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
      cancel: async () => void (await chunks?.return(undefined)),
    },
    { highWaterMark: 0 },
  )
}

async function* received(response: Response, progress?: Progress): AsyncGenerator<Uint8Array> {
  try {
    if (response.body) yield* counted(response.body, progress)
  } catch (error) {
    throw unavailable(`the download was cut short: ${messageOf(error)}`)
  }
}

/** Streams a download to standard output, or to a file that appears whole or not at all. */
export async function saveDownload(
  response: Response,
  file: string | undefined,
  progress?: Progress,
): Promise<void> {
  const chunks = received(response, progress)
  if (file === undefined) return pipeline(chunks, process.stdout, { end: false })
  const old = await stat(file).catch(() => undefined)
  if (old?.isDirectory()) throw invalid(`${file} is a folder: name the file to write`)
  // A device or a pipe cannot be replaced.
  if (old && !old.isFile()) return pipeline(chunks, createWriteStream(file))
  const target = old ? await realpath(file) : file
  await writeWhole(target, (draft) =>
    pipeline(chunks, createWriteStream(draft, { flags: 'wx', mode: old?.mode })),
  ).catch((error) => {
    throw error.syscall ? cannotWrite(file, error) : error
  })
}
