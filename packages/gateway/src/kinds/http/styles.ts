import { tooLarge } from '@tool-bridge/core/errors'
import { hasMoreMembers, isLongInteger, isObject } from '@tool-bridge/core/json'
import { formatBytes, MiB } from '@tool-bridge/core/limits'
import { isJsonType, type Serialization } from '@tool-bridge/core/wire/http-tool'

// How values are written in a URL, a header or a form: OpenAPI's `style` and `explode`.

export type Pair = [name: string, value: string]
type Encode = (text: string) => string

const DELIMITERS: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' }
/** A name is written again for each of its items, so a small body could make a huge request. */
const WRITTEN_LENGTH = 16 * MiB
const MAX_MEMBERS = 100_000
/** `&`, `#` and `+` stay escaped even where reserved characters are allowed: they would end or change the value. */
const RESERVED = /%(24|2C|2F|3A|3B|3D|3F|40|5B|5D)/g

/** A long integer that keeps its digits is an object too, though it stands for a number. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && !isLongInteger(value)
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))
export const percentEncode: Encode = (text) => encodeURIComponent(text.toWellFormed())
export const verbatim: Encode = (text) => text

const present = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, member]) => member !== null)

/** The items of a list, or an object's names and values, which `explode` joins with `=`. */
function itemsOf(value: unknown, explode: boolean, encode: Encode): string[] {
  const write = (item: unknown): string => encode(textOf(item))
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(write)
  if (!isRecord(value)) return [write(value)]
  return present(value).flatMap((entry) => (explode ? entry.map(write).join('=') : entry.map(write)))
}

/** A value in a path or a header. */
export function inline(name: string, given: unknown, how: Serialization, encode: Encode): string {
  const { style = 'simple', explode = false, contentType } = how
  const value = isJsonType(contentType) ? JSON.stringify(given) : given
  const items = itemsOf(value, explode, encode)
  if (style === 'label') return `.${items.join(explode ? '.' : ',')}`
  if (style !== 'matrix') return items.join(style in DELIMITERS ? encode(DELIMITERS[style] as string) : ',')
  if (!explode) return `;${encode(name)}=${items.join(',')}`
  return items.map((item) => (isRecord(value) ? `;${item}` : `;${encode(name)}=${item}`)).join('')
}

function deepPairs(name: string, value: unknown, encodeName: Encode, encode: Encode): Pair[] {
  if (!Array.isArray(value) && !isRecord(value)) return [[name, encode(textOf(value))]]
  return present(value).flatMap(([key, member]) =>
    deepPairs(name + encodeName(`[${key}]`), member, encodeName, encode),
  )
}

/** A value in a query, a cookie or a form. Each name is encoded once, and its pairs share the text. */
export function pairsOf(
  name: string,
  given: unknown,
  how: Serialization,
  encodeName = percentEncode,
): Pair[] {
  if (given === null || given === undefined) return []
  const { style = 'form', explode = style === 'form', allowReserved, contentType } = how
  const value = isJsonType(contentType) ? JSON.stringify(given) : given
  if (hasMoreMembers(value, MAX_MEMBERS))
    throw tooLarge(`an argument in a query or a form has at most ${MAX_MEMBERS} members`)
  const encode: Encode = allowReserved
    ? (text) => encodeName(text).replace(RESERVED, decodeURIComponent)
    : encodeName
  const under = (key: string, items: string[]): Pair[] => {
    const encoded = encodeName(key)
    return items.map((item) => [encoded, item])
  }
  if (style === 'deepObject') return deepPairs(encodeName(name), value, encodeName, encode)
  if (explode && isRecord(value))
    return present(value).flatMap(([key, member]) => under(key, itemsOf([member].flat(), false, encode)))
  const items = itemsOf(value, false, encode)
  if (explode || items.length === 0) return under(name, items)
  return under(name, [items.join(style in DELIMITERS ? encodeName(DELIMITERS[style] as string) : ',')])
}

export function checkWrittenLength(length: number): void {
  if (length > WRITTEN_LENGTH)
    throw tooLarge(`the arguments would make a query or a form of more than ${formatBytes(WRITTEN_LENGTH)}`)
}

export function joinPairs(pairs: Pair[], separator = '&'): string {
  checkWrittenLength(pairs.reduce((sum, [name, value]) => sum + name.length + value.length, 0))
  return pairs.map((pair) => pair.join('=')).join(separator)
}
