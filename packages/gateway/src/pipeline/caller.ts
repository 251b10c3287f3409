import { Access } from '@tool-bridge/core/access'
import { isWithin, type Path } from '@tool-bridge/core/path'
import type { Scope } from '@tool-bridge/core/scope'
import type { Key } from '@tool-bridge/core/wire/key'
import { LRUCache } from 'lru-cache'

/** Who is calling, and what they may do. */
export interface Caller {
  key: Key
  /** Access at the root. */
  access: Access
  /** The scopes behind `access`, as plain data: the key's own first. */
  layers: Scope[][]
  /** Equal for callers that see the same tree. */
  view: number
  /** The stored key and its ancestors, nearest first. A caller that no stored key stands for has none. */
  lineage?: Key[]
  /** The version of the records in which the lineage was last found good. */
  admittedAt?: number
}

const compiled = new LRUCache<string, Omit<Caller, 'key'>>({ max: 1000 })
let views = 0

/** With `above`, the caller may do only what those layers of scopes allow too. */
export function callerOf(key: Key, above: Scope[][] = []): Caller {
  const layers = [key.scopes, ...above]
  const text = JSON.stringify(layers)
  const shared = compiled.get(text) ?? { access: Access.of(...layers), view: views++, layers }
  compiled.set(text, shared)
  return { key, ...shared }
}

function narrowed(own: Path[] | undefined, above: Path[] | undefined): Path[] | undefined {
  if (!own || !above) return own ?? above
  const inside = (paths: Path[], bases: Path[]): Path[] =>
    paths.filter((path) => bases.some((base) => isWithin(path, base)))
  return [...new Set([...inside(own, above), ...inside(above, own)])]
}

/** The caller of a stored key. A delegated one acts for its ancestors' owner, within all that binds them. */
export function callerOfLineage(lineage: Key[]): Caller {
  const key = {
    ...(lineage[0] as Key),
    owner: (lineage.at(-1) as Key).owner,
    registerPaths: lineage.map(({ registerPaths }) => registerPaths).reduce(narrowed),
    expiresAt: lineage
      .flatMap(({ expiresAt }) => expiresAt ?? [])
      .sort((a, b) => Date.parse(a) - Date.parse(b))[0],
  }
  const above = lineage.slice(1).map(({ scopes }) => scopes)
  const { access, layers, view } = callerOf(key, above)
  return { key, access, layers, view, lineage, admittedAt: undefined }
}

/** The issued key from which a caller's own descends, or its own. */
export function rootKeyOf({ key, lineage }: Caller): Key {
  return lineage?.at(-1) ?? key
}
