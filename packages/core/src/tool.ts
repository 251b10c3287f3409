import { isObject, type JsonObject } from './json.ts'

export const EFFECTS = ['read', 'write', 'destructive'] as const
export type Effect = (typeof EFFECTS)[number]

/** A JSON Schema. The gateway keeps it opaque. */
export type JsonSchema = JsonObject

export interface ToolSpec {
  name: string
  description?: string
  inputSchema?: JsonSchema
  outputSchema?: JsonSchema
  effect?: Effect
  confirm?: boolean
  /** The result in brief, where no schema is promised. */
  returns?: string
  /** An MCP tool's other fields, such as `title` and `annotations`, kept to give back to MCP clients. */
  mcp?: JsonObject
}

/** An MCP content block. */
export interface ContentBlock extends JsonObject {
  type: string
}

/** What an MCP server answers to `tools/call`. */
export interface McpResult {
  content: ContentBlock[]
  structuredContent?: unknown
  isError?: boolean
  _meta?: JsonObject
}

/** What a plugin or an in-process provider answers to a call. */
export interface ToolResult {
  content: unknown
  structuredContent?: unknown
  isError?: boolean
}

export interface EffectHints {
  readOnlyHint?: boolean
  destructiveHint?: boolean
}

/** A tool that states neither hint has no known effect. */
export function effectOfHints(hints: EffectHints | undefined): Effect | undefined {
  if (hints?.readOnlyHint === true) return 'read'
  if (hints?.destructiveHint === true) return 'destructive'
  return hints?.readOnlyHint === false || hints?.destructiveHint === false ? 'write' : undefined
}

export function hintsOfEffect(effect: Effect | undefined): EffectHints | undefined {
  return effect && { readOnlyHint: effect === 'read', destructiveHint: effect === 'destructive' }
}

export function needsConfirmation(tool: Pick<ToolSpec, 'effect' | 'confirm'>): boolean {
  return tool.confirm ?? tool.effect === 'destructive'
}

export function textOfBlocks(blocks: readonly ContentBlock[]): string {
  return blocks
    .filter(({ type }) => type === 'text')
    .map(({ text }) => String(text))
    .join('\n')
}

/** The bare value of an MCP result: structured content, else its text, else its blocks. */
export function valueOfMcp(result: McpResult): unknown {
  if (result.structuredContent !== undefined) return result.structuredContent
  const allText = result.content.every((block) => block.type === 'text')
  return allText ? textOfBlocks(result.content) : result.content
}

/** A bare value as an MCP result. `json` is its serialisation, where that is at hand. */
export function mcpOfValue(value: unknown, json?: string): McpResult {
  const text = typeof value === 'string' ? value : (json ?? JSON.stringify(value ?? null))
  return { content: [{ type: 'text', text }], ...(isObject(value) && { structuredContent: value }) }
}
