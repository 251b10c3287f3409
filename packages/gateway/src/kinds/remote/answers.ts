import { unavailable } from '@tool-bridge/core/errors'
import { descriptionText, NODE_KINDS } from '@tool-bridge/core/help/model'
import { isCommandName } from '@tool-bridge/core/names'
import { describeProblems } from '@tool-bridge/core/schema/problems'
import { problemsOfZod } from '@tool-bridge/core/schema/zod'
import { ACTIONS } from '@tool-bridge/core/scope'
import { effect, jsonObject, nodePath, path, toolSpec } from '@tool-bridge/core/wire/common'
import * as z from 'zod'

// What is believed of a peer's answers. An odd member is dropped, so that it cannot spoil the rest.

/** More than a page of the protocol holds. Refusing a member costs far more than reading one. */
const MAX_ODD_MEMBERS = 1000

const notHtbp = (why: string): Error =>
  unavailable(`the peer's answer is not HTBP: ${why}`, { retryable: false })

export function soundMembers<S extends z.ZodType>(schema: S, members: unknown[]): z.output<S>[] {
  let odd = 0
  return members.flatMap((member) => {
    const parsed = schema.safeParse(member)
    if (parsed.success) return [parsed.data]
    if (++odd > MAX_ODD_MEMBERS) throw notHtbp(`a list has more than ${MAX_ODD_MEMBERS} faulty members`)
    return []
  })
}

const optional = <S extends z.ZodType>(schema: S) => schema.optional().catch(undefined)
const sound = <S extends z.ZodType>(schema: S) =>
  z.array(z.unknown()).transform((members) => soundMembers(schema, members))

const text = z.string().transform(descriptionText)
const commandName = z.string().refine(isCommandName)
const action = z.enum(ACTIONS)

const summary = z.object({
  path: nodePath,
  kind: z.enum(NODE_KINDS).catch('directory'),
  description: text.catch(''),
  presence: optional(z.object({ state: z.enum(['online', 'stale', 'offline']), lastSeenAt: optional(text) })),
})

const command = z.object({
  name: commandName,
  path: optional(path),
  scope: action,
  h: optional(z.string()),
  signature: optional(text),
  inputSchema: optional(jsonObject),
  outputSchema: optional(jsonObject),
  returns: optional(text),
  effect: optional(effect),
  confirm: optional(z.boolean()),
})

export const helpAnswer = z.object({
  node: summary.extend({ path: optional(nodePath) }),
  cmds: sound(command),
  children: sound(summary).catch([]),
  note: optional(text),
  failing: optional(text),
  cursor: optional(z.string()),
})

/** One level of a tree. Its reader parses the children in turn. */
export const treeAnswer = summary.extend({
  children: z.array(z.unknown()).catch([]),
  truncated: optional(z.boolean()),
})

const hit = z.object({
  path: nodePath,
  tool: toolSpec.omit({ mcp: true }).extend({ name: commandName, description: optional(text) }),
  signature: optional(text),
  scope: action.default('call'),
  note: optional(text),
  relevance: z.object({ matchedTermCount: z.int().min(0), totalTermCount: z.int().min(1) }),
})

export const searchAnswer = z.object({
  items: sound(hit),
  cursor: optional(z.string()),
  partial: optional(z.boolean()),
})

export type PeerNode = Omit<z.output<typeof summary>, 'path'>
export type PeerCommand = z.output<typeof command>
export type PeerHelp = z.output<typeof helpAnswer>
export type PeerHit = z.output<typeof hit>

export function believe<S extends z.ZodType>(schema: S, value: unknown): z.output<S> {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  throw notHtbp(describeProblems(problemsOfZod(parsed.error)))
}
