import * as z from 'zod'
import { isTbError } from '../errors.ts'
import type { JsonSchema } from '../tool.ts'
import { type Problem, problemsError, SHOWN_PROBLEMS } from './problems.ts'
import { parseSent } from './sent.ts'

export function problemsOfZod(error: z.ZodError): Problem[] {
  return error.issues.flatMap((issue): Problem[] => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys
        .slice(0, SHOWN_PROBLEMS + 1)
        .map((key) => ({ path: [...issue.path, key], message: 'is not a known field' }))
    }
    const missing = issue.code === 'invalid_type' && issue.message.endsWith('received undefined')
    const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message
    return [{ path: issue.path, message: missing ? 'is required' : message.replace(/^Invalid input: /, '') }]
  })
}

/** Parses a value, or throws the error that names each bad field. */
export function parseWith<S extends z.ZodType>(schema: S, value: unknown, what: string): z.output<S> {
  const parsed = parseSent(schema, value)
  if (parsed.success) return parsed.data
  throw problemsError(what, problemsOfZod(parsed.error))
}

/** A string that one of our parsers normalises or refuses. */
export function parsedString<T>(parse: (text: string) => T): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    try {
      return parse(text)
    } catch (error) {
      if (!isTbError(error)) throw error
      context.addIssue({ code: 'custom', message: error.message })
      return z.NEVER
    }
  })
}

/** A `pattern` has no flags, and without them would refuse what the schema takes. */
const hasRegexFlags = ({ _zod }: z.core.$ZodType): boolean =>
  (_zod.def.checks ?? []).some((check) =>
    /[ims]/.test((check as z.core.$ZodCheckRegex)._zod.def.pattern?.flags ?? ''),
  )

/** The JSON Schema of what a caller sends. */
export function inputSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // These cost a reader tokens and tell nothing.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
      if (jsonSchema.format) delete jsonSchema.pattern
      if (hasRegexFlags(zodSchema)) for (const keyword of ['pattern', 'allOf']) delete jsonSchema[keyword]
    },
  })
  return rest
}
