import {
  CLIENT_CAPABILITIES_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  SUPPORTED_PROTOCOL_VERSIONS,
  UnsupportedProtocolVersionError,
} from '@modelcontextprotocol/client'
import { isObject } from '@tool-bridge/core/json'
import {
  decodeHeaderValue,
  nameOfRequest,
  type RpcMessage,
  STATELESS_VERSION,
  versionOfRequest,
} from '@tool-bridge/core/mcp/protocol'
import { clip } from '@tool-bridge/core/text'

const HEADER_MISMATCH = -32020

export const isId = (id: unknown): id is string | number => typeof id === 'string' || typeof id === 'number'

export function parseMessage(value: unknown): RpcMessage {
  if (isObject(value) && value.jsonrpc === '2.0') {
    const { id, method, params = {} } = value
    if (
      typeof method === 'string'
        ? (isId(id) || id === undefined) && isObject(params)
        : 'result' in value || 'error' in value
    ) {
      return value as unknown as RpcMessage
    }
  }
  throw new ProtocolError(ProtocolErrorCode.InvalidRequest, 'the body is not a JSON-RPC 2.0 message')
}

function unsupported(version: unknown): Error {
  const supported = [STATELESS_VERSION, ...SUPPORTED_PROTOCOL_VERSIONS]
  return new UnsupportedProtocolVersionError({ supported, requested: clip(String(version), 40) })
}

/** A proxy may route by these headers, so they must say what the body says. */
function checkMirror(header: string, given: string | undefined | null, inBody: unknown): void {
  if (given !== inBody)
    throw new ProtocolError(HEADER_MISMATCH, `the ${header} header is missing or differs from the body`)
}

/** Whether a request is of the stateless era. It throws for one that fits neither. */
export function isStateless(message: RpcMessage, headers: Headers): boolean {
  const stated = headers.get('mcp-protocol-version')
  const version = versionOfRequest(message)
  if (version === undefined && stated !== STATELESS_VERSION) {
    if (stated === null || message.method === 'initialize' || SUPPORTED_PROTOCOL_VERSIONS.includes(stated))
      return false
    throw unsupported(stated)
  }
  const meta = message.params?._meta
  if (version === undefined || !isObject(meta) || !isObject(meta[CLIENT_CAPABILITIES_META_KEY])) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      "_meta must name the protocol version and the client's capabilities",
    )
  }
  checkMirror('MCP-Protocol-Version', stated, version)
  if (version !== STATELESS_VERSION) throw unsupported(version)
  checkMirror('Mcp-Method', headers.get('mcp-method'), message.method)
  const name = nameOfRequest(message)
  if (name !== undefined) checkMirror('Mcp-Name', decodeHeaderValue(headers.get('mcp-name') ?? ''), name)
  return true
}
