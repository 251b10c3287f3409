import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client'
import { type JsonObject, parseExact } from '@tool-bridge/core/json'
import { nearest } from '@tool-bridge/core/nearest'
import { clip, quote } from '@tool-bridge/core/text'
import { type McpResult, mcpOfValue } from '@tool-bridge/core/tool'
import type { Eventually } from '../../eventually.ts'
import type { Relay } from '../../kinds/relay.ts'
import { publicError } from '../../log.ts'
import type { Call } from '../../pipeline/call.ts'
import { mcpOf, mcpOfFailure, type Result } from '../../pipeline/result.ts'

export interface ToolCall {
  name: string
  args: JsonObject
  /** The arguments again, where they hold integers that a JavaScript number would round. */
  exactArgs: JsonObject | undefined
}

/** What one `~mcp` URL offers to one caller. */
export interface Toolset {
  instructions: string
  /** The tools as a JSON array. */
  list(call: Call): Eventually<string>
  /** A `ProtocolError` that it throws fails the request; any other error becomes a result for the model. */
  call(call: Call, request: ToolCall): Promise<McpResult>
  /** The way to resources and prompts, if there are any and the caller may have them. */
  relay?(call: Call): Promise<Relay | undefined>
}

export function unknownTool(name: string, names: Iterable<string>): ProtocolError {
  const close = nearest(name, names).map(quote)
  const guess = close.length > 0 ? `. Did you mean ${close.join(' or ')}?` : ''
  return new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool ${quote(clip(name, 100))}${guess}`)
}

/** A result for an MCP client, to be serialised with every digit that the upstream gave. */
export function exactMcpOf(result: Result): McpResult {
  // A list or a number is structured too, so that a client can tell it from text that looks like one.
  const isData = !result.mcp && typeof result.value !== 'string'
  const mcp = isData ? { ...mcpOf(result), structuredContent: result.value ?? null } : mcpOf(result)
  const exact = result.json && mcp.structuredContent === result.value && parseExact(result.json)
  return exact ? { ...mcp, structuredContent: exact } : mcp
}

/** The gateway's own errors are text alone, as clients hold structured content to the tool's schema. */
export function failureOf(error: unknown): McpResult {
  return mcpOfFailure(error) ?? { ...mcpOfValue(JSON.stringify(publicError(error))), isError: true }
}
