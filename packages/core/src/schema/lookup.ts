import { dereference, type Schema } from '@cfworker/json-schema'
import type { JsonSchema } from '../tool.ts'

/** Each part of a schema under its URI. */
export type Lookup = ReturnType<typeof dereference>

/**
 * The characters of all URIs. Each repeats the names above it, so a long name or `$id` over many
 * parts multiplies. Past the `longest`, V8 hashes a string by its length alone.
 */
const URIS = { free: 100_000, perCharacter: 100, most: 8_000_000, longest: 16_000 }

export interface Indexed {
  /** A copy, since the library writes into the schemas that it is given. */
  root: Schema
  lookup: Lookup
  /** Those that were added to the lookup. */
  parts: Schema[]
}

export interface Place {
  lookup: Lookup
  base: URL
  pointer: string
}

/** Indexes a schema, by itself or at a place in another. It throws where that would cost out of proportion. */
export function indexSchema(schema: JsonSchema, place?: Place): Indexed {
  const root = structuredClone(schema) as Schema
  const lookup: Lookup = place?.lookup ?? Object.create(null)
  const parts: Schema[] = []
  let length = 0
  let allowed: number | undefined
  const count = (uri: string): void => {
    length += uri.length
    if (length > URIS.free) allowed ??= URIS.free + JSON.stringify(schema).length * URIS.perCharacter
    if (uri.length > URIS.longest || length > Math.min(allowed ?? URIS.free, URIS.most))
      throw new RangeError('the schema has too many parts, or names that are too long for so many')
  }
  const counting = new Proxy(lookup, {
    set(_, uri, part) {
      if (typeof uri === 'string') count(uri)
      if (typeof uri === 'string' && typeof part === 'object') parts.push(part)
      return Reflect.set(lookup, uri, part)
    },
  })
  dereference(root, counting, place?.base, place?.pointer)
  return { root, lookup, parts }
}
