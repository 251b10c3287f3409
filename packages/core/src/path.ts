import { invalid } from './errors.ts'
import { LIMITS } from './limits.ts'
import { clip, quote } from './text.ts'

/** A normalised path: lower case, NFC, no outer slashes. The root is `''`. */
export type Path = string

const PLAIN_SEGMENT = /^[\w-][\w.-]*$/
const PLAIN_PATH = /^\/?[\w-][\w.-]*(?:\/[\w-][\w.-]*)*$/
const FORBIDDEN = /[\p{Cc}\p{Cs}\u2028\u2029]/u

/** Folds a name to the form in which paths, scopes and commands are compared. */
export function fold(name: string): string {
  if (PLAIN_SEGMENT.test(name)) return name.toLowerCase()
  return name.normalize('NFC').toLowerCase().normalize('NFC')
}

function decodeSegment(raw: string, whole: string): string {
  if (PLAIN_SEGMENT.test(raw)) return raw
  const refuse = (why: string): Error => invalid(`invalid path ${quote(clip(whole, 120))}: ${why}`)
  let segment: string
  try {
    segment = decodeURIComponent(raw)
  } catch {
    throw refuse('it holds a broken percent escape')
  }
  if (segment === '') throw refuse('it holds an empty segment')
  if (segment === '.' || segment === '..') throw refuse(`it holds a "${segment}" segment`)
  if (segment.includes('/')) throw refuse('a segment holds an encoded slash')
  if (segment.startsWith('~')) throw refuse('a segment starts with "~"')
  if (FORBIDDEN.test(segment)) throw refuse('it holds a control character')
  return segment.normalize('NFC')
}

/** The decoded segments of a path, still spelled as the caller wrote them. */
export function spelledSegments(raw: string): string[] {
  let start = 0
  let end = raw.length
  while (raw[start] === '/') start++
  while (end > start && raw[end - 1] === '/') end--
  if (start >= end) return []
  const segments = raw.slice(start, end).split('/')
  return PLAIN_PATH.test(raw) ? segments : segments.map((segment) => decodeSegment(segment, raw))
}

export function parsePath(raw: string): Path {
  return spelledSegments(raw).map(fold).join('/')
}

/** A path that may be stored. Without `%` it parses to itself; without `*` a scope can name it. */
export function parseNodePath(raw: string): Path {
  const path = parsePath(raw)
  if (path.length > LIMITS.pathLength || segmentsOf(path).length > LIMITS.pathSegments) {
    throw invalid(`a path has at most ${LIMITS.pathLength} characters and ${LIMITS.pathSegments} segments`)
  }
  if (/[%*]/.test(path)) throw invalid(`invalid path ${quote(path)}: a node's path cannot hold "%" or "*"`)
  return path
}

export function segmentsOf(path: Path): string[] {
  return path === '' ? [] : path.split('/')
}

export function joinPath(base: Path, rest: Path): Path {
  return base === '' || rest === '' ? base + rest : `${base}/${rest}`
}

export function parentOf(path: Path): Path {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** Whether `path` is `base` or lies under it, by whole segments. */
export function isWithin(path: Path, base: Path): boolean {
  return base === '' || path === base || (path.startsWith(base) && path[base.length] === '/')
}

/** The part of `path` under `base`, which must contain it. */
export function relativeTo(path: Path, base: Path): Path {
  return base === '' ? path : path.slice(base.length + 1)
}

/** The URL path of a node, or of one of its commands or control endpoints. */
export function urlPath(path: Path, leaf = ''): string {
  return `/${joinPath(path, leaf).replace(/[^\w./~:@+,=-]+/g, encodeURIComponent)}`
}
