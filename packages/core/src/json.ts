import { fromBase64, fromUtf8, toBase64Url, utf8 } from './encoding.ts'
import { invalid, messageOf } from './errors.ts'
import { LIMITS } from './limits.ts'

/** A parsed JSON object whose members are not checked yet. */
export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The items of what should be a list. Anything else has none. */
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** A member under a name that others chose, which may be one such as `constructor`. */
export function ownMember<T>(table: Record<string, T> | undefined, name: string): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined
}

function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (levels === 0) return true
  // Plain loops allocate nothing, and this runs over every body.
  if (Array.isArray(value)) {
    for (const item of value) if (nestsBeyond(item, levels - 1)) return true
  } else {
    for (const name in value) if (nestsBeyond((value as JsonObject)[name], levels - 1)) return true
  }
  return false
}

export function checkNesting(value: unknown, what: string): void {
  if (nestsBeyond(value, LIMITS.nesting)) throw invalid(`${what} nests deeper than ${LIMITS.nesting} levels`)
}

function leftAfter(value: unknown, allowed: number): number {
  if (typeof value !== 'object' || value === null) return allowed
  if (Array.isArray(value) && value.length > allowed) return -1
  let left = allowed
  for (const name in value) {
    left = leftAfter((value as JsonObject)[name], left - 1)
    if (left < 0) break
  }
  return left
}

/** Whether the items and fields of a value, at any depth, are more than `count`. */
export const hasMoreMembers = (value: unknown, count: number): boolean => leftAfter(value, count) < 0

/** Parses untrusted JSON. `what` names it in the error. */
export function parseJson(text: string, what: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw invalid(`${what} is not valid JSON: ${messageOf(error)}`)
  }
  // Each level takes two characters.
  if (text.length > 2 * LIMITS.nesting) checkNesting(value, what)
  return value
}

/** The value of a text, or `undefined` if it is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Spelled out, the digits let the engine skip through a text that has no such run. */
const LONG_RUN = new RegExp('\\d'.repeat(16))
const LONG_INTEGER = /[:[,]\s*-?\d{16}/
const { rawJSON, isRawJSON } = JSON as {
  rawJSON?(text: string): unknown
  isRawJSON?(value: unknown): boolean
}

/** An integer past 2^53, as `parseExact` gives it. */
export interface LongInteger {
  rawJSON: string
}

export const isLongInteger = (value: unknown): value is LongInteger => isRawJSON?.(value) === true

/**
 * Parses valid JSON again so that integers past 2^53 serialise with their own digits.
 * Gives `undefined` when a plain parse loses nothing.
 */
export function parseExact(text: string): unknown {
  if (!rawJSON || !LONG_RUN.test(text) || !LONG_INTEGER.test(text)) return undefined
  let lossy = false
  const value = JSON.parse(text, (_key, parsed, context?: { source?: string }) => {
    const source = context?.source
    if (typeof parsed !== 'number' || Number.isSafeInteger(parsed) || !source || !/^-?\d+$/.test(source)) {
      return parsed
    }
    lossy = true
    return rawJSON(source)
  })
  return lossy ? value : undefined
}

/** JSON with sorted keys, so that equal values give equal text. */
export function stableStringify(value: unknown, indent?: number): string {
  const sorted = (_key: string, member: unknown): unknown =>
    isObject(member) && !isLongInteger(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member
  return JSON.stringify(value, sorted, indent)
}

/** A value as base64url JSON, for a URL or a header. */
export const packJson = (value: unknown): string => toBase64Url(utf8(JSON.stringify(value)))

/** Throws on anything that is not base64 JSON. */
export const unpackJson = (text: string): unknown => JSON.parse(fromUtf8(fromBase64(text)))
