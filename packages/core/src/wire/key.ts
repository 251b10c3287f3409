import * as z from 'zod'
import { LIMITS } from '../limits.ts'
import { parsedString } from '../schema/zod.ts'
import { ACTIONS, parsePattern } from '../scope.ts'
import { description, nodePath, timestamp } from './common.ts'

/** How far a key can hand its rights on. `keys` counts all living descendants of one issued key. */
export const DELEGATION = { ttlSec: 86_400, depth: 4, keys: 200, scopes: 100 } as const

const pattern = parsedString(parsePattern).describe('A path; * matches one segment, ** any number')

const SCOPE_ENDING = new RegExp(`:(${ACTIONS.join('|')})(, ?(${ACTIONS.join('|')}))*$`)

/** A scope pasted here would be a pattern that matches nothing, and so hold nothing. */
const heldPattern = pattern.refine(
  (text) => !SCOPE_ENDING.test(text),
  'takes a path without actions; if a name does end like that, add "/**"',
)

const keyLimits = z.strictObject({
  perMinute: z.int().min(0).optional().describe('Calls in any 60 seconds'),
  total: z.int().min(0).optional().describe('Calls in all'),
})

export type KeyLimits = z.output<typeof keyLimits>

const scope = z.strictObject({
  pattern,
  actions: z.array(z.enum(ACTIONS)).min(1),
  effect: z.enum(['allow', 'deny']).optional(),
})

export const keyInput = z.strictObject({
  owner: z
    .string()
    .regex(/^[^\s\p{Cc}]{1,128}$/u, 'use up to 128 characters with no spaces, such as "agent:reader"')
    .describe('Such as user:ada or agent:reader'),
  scopes: z.array(scope).max(LIMITS.scopesPerKey),
  description: description.optional(),
  registerPaths: z
    .array(nodePath)
    .max(LIMITS.scopesPerKey)
    .optional()
    .describe('Mount only under these paths'),
  expiresAt: timestamp.optional(),
  limits: keyLimits.optional(),
  needsApproval: z
    .array(heldPattern)
    .max(LIMITS.scopesPerKey)
    .optional()
    .describe('Calls to these nodes or commands wait for an administrator'),
})

const { shape } = keyInput

/** `null` removes a field. */
export const keyPatch = z.strictObject({
  owner: shape.owner.optional(),
  scopes: shape.scopes.optional(),
  description: shape.description.nullable(),
  registerPaths: shape.registerPaths.nullable(),
  expiresAt: shape.expiresAt.nullable(),
  limits: shape.limits.nullable(),
  needsApproval: shape.needsApproval.nullable(),
  disabled: z.boolean().optional(),
})

export const delegateInput = z.strictObject({
  scopes: z.array(scope).max(DELEGATION.scopes),
  ttlSec: z.int().min(1).max(DELEGATION.ttlSec),
  limits: shape.limits,
  needsApproval: z.array(heldPattern).max(DELEGATION.scopes).optional(),
  description: shape.description,
})

export interface Key extends z.output<typeof keyInput> {
  id: string
  /** The key that delegated this one. */
  parentId?: string
  disabled?: boolean
  createdAt: string
}

export interface IssuedKey {
  key: Key
  /** Shown this once. */
  secret: string
}

/** What has been spent of one key's limits, by itself and its descendants. */
export interface Budget {
  keyId: string
  limits: KeyLimits
  used: Required<KeyLimits>
}

export interface Usage {
  /** Each budget that the key draws on: its own, then its ancestors'. */
  items: Budget[]
}
