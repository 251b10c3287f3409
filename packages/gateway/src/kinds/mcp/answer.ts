import { isJSONRPCErrorResponse, SERVER_INFO_META_KEY } from '@modelcontextprotocol/client'
import { isObject, type JsonObject, parseExact, tryParseJson } from '@tool-bridge/core/json'
import type { RpcMessage } from '@tool-bridge/core/mcp/protocol'
import { redactValue } from '../../outbound/redact.ts'
import type { Link, Refusal } from './link.ts'

export interface Answer extends Pick<RpcMessage, 'result' | 'error'> {
  /** The structured content as JSON, where it holds integers that parsing has rounded. */
  exactJson?: string
}

/** A result without the fields that belong to the hop between the gateway and the server. */
function withoutEnvelope({ resultType, ttlMs, cacheScope, _meta, ...result }: JsonObject): JsonObject {
  if (!isObject(_meta)) return result
  const { [SERVER_INFO_META_KEY]: _, ...meta } = _meta
  return Object.keys(meta).length > 0 ? { ...result, _meta: meta } : result
}

function mayBeRounded(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER
  return typeof value === 'object' && value !== null && Object.values(value).some(mayBeRounded)
}

function exactJsonOf(id: RpcMessage['id'], { json, stream }: Link): string | undefined {
  for (const text of [json ?? '', ...(stream?.texts() ?? [])]) {
    try {
      const message = parseExact(text) as RpcMessage | undefined
      if (message?.result && message.id === id) return JSON.stringify(message.result.structuredContent)
    } catch {}
  }
  return undefined
}

export function answerOf({ id, result, error }: RpcMessage, link: Link): Answer {
  const { secrets } = link.peer
  const answer = { result: result && withoutEnvelope(result), error }
  if (!error && !result?.isError) {
    return mayBeRounded(result?.structuredContent) ? { ...answer, exactJson: exactJsonOf(id, link) } : answer
  }
  // A server's report of a failure may quote the credential that it was sent.
  return redactValue(answer, secrets)
}

/** The stateless era sends some of its JSON-RPC errors with status 400 or 404. */
export function answerInRefusal({ response, text }: Refusal): Answer | undefined {
  const message = [400, 404].includes(response.status) && tryParseJson(text)
  return isJSONRPCErrorResponse(message) ? { error: message.error } : undefined
}
