import * as z from 'zod'
import { NODE_KINDS } from '../help/model.ts'
import { description, jsonObject, nodePath } from './common.ts'

/** The `registeredBy` of a directory that exists only because nodes lie under it. */
export const AUTOMATIC = 'system:auto'

const virtualize = z.strictObject({
  hide: z.array(z.string()).optional(),
  rename: z.record(z.string(), z.string().min(1)).optional(),
  prefix: z.string().max(64).optional(),
  describe: z.record(z.string(), z.string()).optional(),
})

/** Each kind checks its own `config`. */
export const nodeInput = z.strictObject({
  path: nodePath,
  kind: z.enum(NODE_KINDS),
  description: description.default(''),
  config: jsonObject.optional(),
  virtualize: virtualize.optional(),
  pin: z.boolean().optional().describe('Withhold new and changed tools until they are accepted'),
})

/** `config` and `virtualize` are replaced whole; a `null` virtualize removes it. */
export const nodePatch = z.strictObject({
  description: description.optional(),
  config: jsonObject.optional(),
  virtualize: virtualize.nullable().optional(),
  pin: z.boolean().optional(),
})

export type NodeInput = z.input<typeof nodeInput>

export interface Node extends z.output<typeof nodeInput> {
  registeredBy: string
  createdAt: string
  updatedAt: string
  /** What the last probe or refresh had to repair or leave out. */
  warnings?: string[]
  /** Why the upstream cannot be reached. */
  failing?: string
  /** The upstream of a pinned node lists tools that differ from the accepted ones. */
  pendingTools?: true
  deviceId?: string
  online?: boolean
  lastSeenAt?: string
}
