import * as z from 'zod'
import { LIMITS } from '../limits.ts'
import { parseNodePath, parsePath } from '../path.ts'
import { parsedString } from '../schema/zod.ts'
import { EFFECTS } from '../tool.ts'

export const path = parsedString(parsePath)
export const nodePath = parsedString(parseNodePath)
export const description = z.string().max(LIMITS.descriptionLength)
export const jsonObject = z.record(z.string(), z.unknown())
export const effect = z.enum(EFFECTS)

/** An ISO 8601 time with its zone, stored as UTC. */
export const timestamp = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString())

export const secretName = z
  .string()
  .regex(
    /^[\w][\w.:@/-]{0,127}$/,
    'use up to 128 letters, digits and "_.:@/-", starting with a letter or digit',
  )

type Fields<Shape> = Partial<Record<keyof Shape, unknown>>
type Expected<Shape> = z.ZodOptional<z.ZodType<Fields<Shape>, Fields<Shape>>>

/** The precondition of an update, for the fields that `patch` can change. */
export const expectedOf = <Shape extends z.ZodRawShape>(patch: z.ZodObject<Shape>): Expected<Shape> =>
  z
    .partialRecord(patch.keyof(), z.unknown())
    .optional()
    .describe(
      'Fields as get gave them, null for an absent one. If any differs now, the answer is 409',
    ) as unknown as Expected<Shape>

export const pageOpts = z.strictObject({
  cursor: z.string().optional(),
  limit: z.int().min(1).optional(),
})

/** Upstreams may add fields of their own, so unknown ones are dropped and not refused. */
export const toolSpec = z.object({
  name: z.string().min(1).max(512),
  description: z.string().optional(),
  inputSchema: jsonObject.optional(),
  outputSchema: jsonObject.optional(),
  effect: effect.optional(),
  confirm: z.boolean().optional(),
  returns: z.string().optional(),
  mcp: jsonObject.optional(),
})

export interface Ok {
  ok: true
}
