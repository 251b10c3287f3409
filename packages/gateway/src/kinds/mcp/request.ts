import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type JSONRPCMessage,
  METHOD_NOT_FOUND,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/client'
import { toolError, unavailable } from '@tool-bridge/core/errors'
import { isObject, type JsonObject } from '@tool-bridge/core/json'
import type { RpcMessage } from '@tool-bridge/core/mcp/protocol'
import { sleep } from '../../sleep.ts'
import { CLIENT_INFO, type Session } from './connect.ts'
import type { Lane } from './lane.ts'
import type { Link } from './link.ts'
import { type Mirror, mirroredHeaders } from './mirrors.ts'

// One request on an open session. It needs the SDK's transport but no `Client`, which numbers its requests
// from zero, drops the fields that it does not know, and costs more to make than the rest of a call.

/** A server may ask to be asked again with a state of its own, this often and at this pace. */
const ROUNDS = { most: 10, paceMs: 250 }

export interface McpRequest {
  method: string
  params: JsonObject
  mirrors?: Mirror[]
  onToolsChanged?(): void
}

/** Requests share a session, so their ids must differ from each other's and from the handshake's. */
let lastId = 100

function messageOf({ way, version }: Session, method: string, params: JsonObject): RpcMessage {
  const id = ++lastId
  const meta: JsonObject = isObject(params._meta) ? { ...params._meta } : {}
  // Progress is asked for even when nobody listens, since it keeps a long call alive.
  meta.progressToken = id
  if (way === 'stateless') {
    meta[PROTOCOL_VERSION_META_KEY] = version
    meta[CLIENT_INFO_META_KEY] = CLIENT_INFO
    meta[CLIENT_CAPABILITIES_META_KEY] = {}
  }
  return { jsonrpc: '2.0', id, method, params: Object.assign({}, params, { _meta: meta }) }
}

function hearProgress(link: Link, { progress, total, message }: JsonObject): void {
  if (typeof progress !== 'number') return
  link.watch.extend()
  link.call.options.onProgress?.({
    progress,
    total: typeof total === 'number' ? total : undefined,
    message: typeof message === 'string' ? message : undefined,
  })
}

/** The gateway offers a server nothing but to answer its pings. */
function replyTo({ id, method }: RpcMessage): JSONRPCMessage {
  const outcome =
    method === 'ping' ? { result: {} } : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } }
  return { jsonrpc: '2.0', id, ...outcome } as JSONRPCMessage
}

function sendOnce(link: Link, lane: Lane, session: Session, request: McpRequest): Promise<RpcMessage> {
  if (link.watch.cancelled) throw unavailable('the request was stopped before it was sent')
  const { mirrors } = request
  const sent = messageOf(session, request.method, request.params)
  const headers =
    mirrors && session.way === 'stateless' ? mirroredHeaders(mirrors, request.params.arguments) : undefined
  return new Promise((resolve, reject) => {
    lane.onmessage = (received) => {
      const message = received as RpcMessage
      const { id, method, params } = message
      if (method === undefined) {
        if (id === sent.id) resolve(message)
      } else if (id !== undefined) lane.send(replyTo(message)).catch(() => {})
      else if (method === 'notifications/tools/list_changed') request.onToolsChanged?.()
      else if (method === 'notifications/progress' && params && params.progressToken === sent.id)
        hearProgress(link, params)
    }
    lane.send(sent as JSONRPCMessage, { headers }).catch(reject)
  })
}

/** Gives the server's response as it came. */
export async function sendRequest(
  link: Link,
  lane: Lane,
  session: Session,
  request: McpRequest,
): Promise<RpcMessage> {
  let response = await sendOnce(link, lane, session, request)
  for (let round = 1; response.result?.resultType === 'input_required'; round++) {
    const { inputRequests, requestState } = response.result
    if (round > ROUNDS.most || requestState === undefined || Object.keys(inputRequests ?? {}).length > 0)
      throw toolError('the upstream asks its client for more input, which the gateway cannot give')
    link.watch.extend()
    await sleep(ROUNDS.paceMs)
    response = await sendOnce(link, lane, session, {
      ...request,
      params: { ...request.params, requestState },
    })
  }
  return response
}
