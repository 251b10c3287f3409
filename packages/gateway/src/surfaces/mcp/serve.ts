import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client'
import { isTbError } from '@tool-bridge/core/errors'
import { parseExact, parseJson } from '@tool-bridge/core/json'
import type { RpcMessage } from '@tool-bridge/core/mcp/protocol'
import type { Call } from '../../pipeline/call.ts'
import { resolve } from '../../pipeline/resolve.ts'
import { readTextBody } from '../http/body.ts'
import type { ControlRequest } from '../http/endpoint.ts'
import { CORS, MEDIA, respond } from '../http/respond.ts'
import { isId, isStateless, parseMessage } from './admit.ts'
import { answer, answerAlone, errorJson } from './answer.ts'
import { cancel } from './cancel.ts'
import { discoveryToolset } from './discovery.ts'
import type { Turn } from './methods.ts'
import { nativeToolset } from './native.ts'
import type { Toolset } from './toolset.ts'

const MAX_BATCH = 20

const isRequest = ({ id, method }: RpcMessage): boolean => id !== undefined && method !== undefined

/** Checks every message of a body, so that nothing runs unless all are sound. */
function turnsOf(body: unknown, text: string, headers: Headers, toolset: Toolset): Turn[] {
  const values = Array.isArray(body) ? body : [body]
  if (values.length === 0 || values.length > MAX_BATCH) {
    throw new ProtocolError(ProtocolErrorCode.InvalidRequest, `a batch holds 1 to ${MAX_BATCH} messages`)
  }
  const exact = [parseExact(text)].flat() as (RpcMessage | undefined)[]
  return values.map((value, at) => {
    const message = parseMessage(value)
    const stateless = isRequest(message) && isStateless(message, headers)
    if (stateless && Array.isArray(body)) {
      throw new ProtocolError(ProtocolErrorCode.InvalidRequest, 'this protocol revision has no batches')
    }
    return { toolset, message, exact: exact[at], stateless }
  })
}

/**
 * The request's own Idempotency-Key is never read: a client sends its configured headers with every
 * call, and they would all get the first one's result.
 */
export async function serve(call: Call, { request, path }: ControlRequest): Promise<Response> {
  const toolset = /^\/*$/.test(path) ? discoveryToolset : nativeToolset(await resolve(call, path))
  const text = await readTextBody(request)
  let body: unknown
  let turns: Turn[]
  try {
    body = parseJson(text, 'the request body')
    turns = turnsOf(body, text, request.headers, toolset)
  } catch (error) {
    const refusal = isTbError(error) ? new ProtocolError(ProtocolErrorCode.ParseError, error.message) : error
    const id = (body as RpcMessage | undefined)?.id
    return respond(errorJson(isId(id) ? id : null, refusal), MEDIA.json, 400)
  }
  for (const { message } of turns) {
    if (message.method === 'notifications/cancelled') await cancel(call, message.params?.requestId)
  }
  const requests = turns.filter(({ message }) => isRequest(message))
  if (!requests[0]) return new Response(null, { status: 202, headers: CORS })
  if (!Array.isArray(body)) return answerAlone(call, request, requests[0])
  const answers: string[] = []
  for (const turn of requests) answers.push((await answer(call.another(), turn)).json)
  return respond(`[${answers.join()}]`, MEDIA.json)
}
