import * as z from 'zod'
import { hasMoreMembers, isObject } from '../json.ts'
import { SHOWN_PROBLEMS } from './problems.ts'

/** A value with fewer members cannot have enough faults to matter. */
const MANY_MEMBERS = 1000

/** Ends after more unfit members than an error names. zod would describe each of a million. */
function upToFaults<In, Out>(
  members: In[],
  tidy: (member: In) => Out,
  fits: (member: Out) => boolean,
): Out[] {
  const kept: Out[] = []
  let faults = 0
  for (const member of members) {
    kept.push(tidy(member))
    if (!fits(kept.at(-1) as Out) && ++faults > SHOWN_PROBLEMS) break
  }
  return kept
}

/** The value without nulls that mean nothing. Only a value that is refused anyway loses anything else. */
function tidied(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return tidied(schema.unwrap(), value)
  if (schema instanceof z.ZodPipe) return tidied(schema.in, value)
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const { element } = schema
    return upToFaults(
      value,
      (item) => tidied(element, item),
      (item) => z.validate(element, item),
    )
  }
  if (!isObject(value)) return value
  if (schema instanceof z.ZodRecord) {
    const { keyType, valueType } = schema
    return Object.fromEntries(
      upToFaults(
        Object.keys(value),
        (name) => [name, tidied(valueType, value[name])],
        ([name, member]) => z.validate(keyType, name) && z.validate(valueType, member),
      ),
    )
  }
  if (!(schema instanceof z.ZodObject)) return value
  const kept = { ...value }
  for (const [name, field] of Object.entries(schema.shape)) {
    if (kept[name] === null && !z.validate(field, null)) delete kept[name]
    else if (kept[name]) kept[name] = tidied(field, kept[name])
  }
  return kept
}

/**
 * `safeParse` for what others send. Clients in many languages, and models, write `null` for a field
 * that they have no value for, so it counts as left out unless the field gives `null` a meaning.
 */
export function parseSent<S extends z.ZodType>(schema: S, value: unknown): z.ZodSafeParseResult<z.output<S>> {
  const parsed = hasMoreMembers(value, MANY_MEMBERS) ? undefined : schema.safeParse(value)
  return parsed?.success ? parsed : schema.safeParse(tidied(schema, value))
}
