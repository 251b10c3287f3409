import { conflict } from '@tool-bridge/core/errors'
import { stableStringify } from '@tool-bridge/core/json'

type Patch<T> = { [K in keyof T]?: T[K] | null }

/** A copy with the patch's fields. `null` removes a field. */
export function patched<T extends object>(base: T, patch: Patch<T>): T {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined)
  const entries = Object.entries({ ...base, ...Object.fromEntries(given) })
  return Object.fromEntries(entries.filter(([, value]) => value !== null)) as T
}

/** Refuses an edit that was made from values which have changed since. An absent flag equals `false`. */
export function checkExpected<T>(
  what: string,
  current: T,
  expected: { [K in keyof T]?: unknown } = {},
): void {
  const changed = (Object.keys(expected) as (keyof T)[]).filter(
    (name) => stableStringify(current[name] || null) !== stableStringify(expected[name] || null),
  )
  if (changed.length === 0) return
  throw conflict(`the ${changed.join(' and ')} of ${what} changed after you read it`, {
    reason: 'stale_edit',
    hint: 'Nothing was saved. Read it again, and redo your change.',
  })
}
