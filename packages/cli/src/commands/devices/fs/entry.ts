import type { BigIntStats } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { BYTES_TYPE, contentTypeOf, FOLDER_TYPE, plainText } from '@tool-bridge/core/context/content-type'
import { CONTEXT_LIMITS, type EntryMeta } from '@tool-bridge/core/context/entry'
import { fingerprint } from '@tool-bridge/core/encoding'
import { invalid } from '@tool-bridge/core/errors'
import { isObject, parseExact, parseJson } from '@tool-bridge/core/json'
import { quote } from '@tool-bridge/core/text'
import { isMissing } from './roots.ts'

export function statOf(file: string): Promise<BigIntStats | undefined> {
  return stat(file, { bigint: true }).catch((error) => (isMissing(error) ? undefined : Promise.reject(error)))
}

/** Opening a pipe or a device could block for good, so only regular files are entries. */
export async function fileStatOf(file: string, path: string): Promise<BigIntStats | undefined> {
  const stats = await statOf(file)
  if (!stats || stats.isFile()) return stats
  throw invalid(`${quote(path)} is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}`)
}

/** The `uri` is the plain path, which the gateway completes. */
export function metaOf(path: string, stats: BigIntStats, fallbackType = BYTES_TYPE): EntryMeta {
  const common = {
    version: fingerprint(`${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`),
    updatedAt: stats.mtime.toISOString(),
    metadata: {},
  }
  return stats.isDirectory()
    ? { uri: `${path}/`, contentType: FOLDER_TYPE, ...common }
    : { uri: path, contentType: contentTypeOf(path) ?? fallbackType, size: Number(stats.size), ...common }
}

/** The file's text, if it is text and small enough to send inline. Its bytes decide, whatever its name. */
export async function inlineText(file: string, stats: BigIntStats): Promise<string | undefined> {
  if (stats.size > CONTEXT_LIMITS.inlineBytes) return undefined
  return plainText(await readFile(file))
}

/** A file has no metadata, so this ending marks one that was written as a JSON value and not as text. */
const VALUE_END = ' \n'

export function textOfContent(content: unknown): string {
  return typeof content === 'string' ? content : JSON.stringify(content) + VALUE_END
}

/** A text is parsed only where writing the value gives the same bytes back, so nothing can be lost. */
export function contentOfText(text: string): unknown {
  if (!text.endsWith(VALUE_END)) return text
  try {
    const rounded = parseJson(text, 'the file')
    const value = parseExact(text) ?? rounded
    // It would pass for a link.
    return textOfContent(value) !== text || (isObject(value) && '$ref' in value) ? text : value
  } catch {
    return text
  }
}
