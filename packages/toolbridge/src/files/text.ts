import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { invalid } from '@tool-bridge/core/errors'
import { parseJson } from '@tool-bridge/core/json'
import { formatBytes, LIMITS } from '@tool-bridge/core/limits'

const BOM = '\uFEFF'
// Fatal, so that an edit never writes back bytes that were misread.
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })

function decodeFile(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw invalid(stats ? 'is not a file' : 'does not exist')
  if (stats.size > LIMITS.mountBytes) throw invalid(`is larger than ${formatBytes(LIMITS.mountBytes)}`)
  const bytes = readFileSync(file)
  try {
    return decoder.decode(bytes)
  } catch {
    throw invalid('is not UTF-8 text; save it as UTF-8')
  }
}

const withoutBom = (text: string): string => (text.startsWith(BOM) ? text.slice(1) : text)

/** Errors here leave out the file's name, which the caller's `Place` adds. */
export const readText = (file: string): string => withoutBom(decodeFile(file))
export const readJson = (file: string): unknown => parseJson(readText(file), 'the file')

export const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')

/** Replaces a file in one step, keeping its BOM, its mode and any link to it. Says whether it changed. */
export function editFile(file: string, edit: (text: string) => string): boolean {
  const exists = existsSync(file)
  if (!exists && lstatSync(file, { throwIfNoEntry: false }))
    throw invalid('is a link to a file that does not exist')
  const before = exists ? decodeFile(file) : ''
  const after = (before.startsWith(BOM) ? BOM : '') + edit(withoutBom(before))
  if (after === before) return false
  const target = exists ? realpathSync(file) : file
  const mode = exists ? statSync(target).mode : undefined
  const draft = `${target}.${process.pid}.tmp`
  mkdirSync(dirname(target), { recursive: true })
  try {
    writeFileSync(draft, after, { mode, flag: 'wx', flush: true })
    if (mode !== undefined) chmodSync(draft, mode)
    renameSync(draft, target)
  } finally {
    rmSync(draft, { force: true })
  }
  return true
}

export function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end)
}
