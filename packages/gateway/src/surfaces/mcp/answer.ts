import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client'
import { isObject } from '@tool-bridge/core/json'
import type { RpcError, RpcMessage } from '@tool-bridge/core/mcp/protocol'
import type { Cancellation } from '../../cancellation.ts'
import { publicError } from '../../log.ts'
import type { Call, Progress } from '../../pipeline/call.ts'
import { MEDIA, respond } from '../http/respond.ts'
import { onCancel } from './cancel.ts'
import { mayTakeLong, resultOf, type Turn } from './methods.ts'
import { Outlet } from './outlet.ts'

export interface Answer {
  json: string
  status: number
}

export function errorJson(id: RpcMessage['id'], thrown: unknown): string {
  let error: RpcError
  if (thrown instanceof ProtocolError)
    error = { code: thrown.code, message: thrown.message, data: thrown.data }
  else {
    const data = publicError(thrown)
    const message = data.hint ? `${data.message}. ${data.hint}` : data.message
    error = { code: ProtocolErrorCode.InternalError, message, data }
  }
  return JSON.stringify({ jsonrpc: '2.0', id: id ?? null, error })
}

/** Never rejects. */
export async function answer(call: Call, turn: Turn): Promise<Answer> {
  const { id } = turn.exact ?? turn.message
  try {
    return {
      json: `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${await resultOf(call, turn)}}`,
      status: 200,
    }
  } catch (error) {
    const unknown =
      turn.stateless && error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound
    return { json: errorJson(id, error), status: unknown ? 404 : 200 }
  }
}

function progressTo(outlet: Outlet, { params }: RpcMessage): ((progress: Progress) => void) | undefined {
  const progressToken = isObject(params?._meta) ? params._meta.progressToken : undefined
  if (progressToken === undefined) return undefined
  return (progress) =>
    outlet.send(
      JSON.stringify({
        jsonrpc: '2.0',
        method: 'notifications/progress',
        params: { ...progress, progressToken },
      }),
    )
}

/** Answers a request that has the HTTP exchange to itself, with progress and cancellation. */
export async function answerAlone(call: Call, request: Request, turn: Turn): Promise<Response> {
  const { message } = turn
  if (!mayTakeLong(message) || !Outlet.fits(request)) {
    const { json, status } = await answer(call, turn)
    // Nothing is kept for a session. Its id only tells whose request a cancellation names.
    const session = message.method === 'initialize' ? { 'mcp-session-id': crypto.randomUUID() } : undefined
    return respond(json, MEDIA.json, status, session)
  }
  const departure = call.departure as Cancellation
  const leave = (): void => departure.cancel()
  const outlet = new Outlet(leave)
  const unwatch = onCancel(call, message.id, leave)
  const end = (answered?: Answer): void => {
    departure.unlisten(onLeave)
    unwatch?.()
    outlet.end(answered?.json, answered?.status)
  }
  call.options.onProgress = progressTo(outlet, message)
  const answered = answer(call, turn).then(end)
  // The pipeline has the call's end to record, and a caller can leave a stream unnoticed.
  const finish = (): void => call.gateway.background('mcp_call', answered)
  function onLeave(): void {
    finish()
    end()
  }
  departure.listen(onLeave)
  const response = await outlet.response
  if (outlet.streams) finish()
  return response
}
