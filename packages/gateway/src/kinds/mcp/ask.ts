import { INVALID_PARAMS } from '@modelcontextprotocol/client'
import { unavailable } from '@tool-bridge/core/errors'
import { clip } from '@tool-bridge/core/text'
import type { Effect } from '@tool-bridge/core/tool'
import { withToken } from '../../oauth/with-token.ts'
import type { Call } from '../../pipeline/call.ts'
import { type Answer, answerInRefusal, answerOf } from './answer.ts'
import { peerOf, type Upstream } from './config.ts'
import { resume, type Session } from './connect.ts'
import type { Lane } from './lane.ts'
import { Link, Refusal } from './link.ts'
import { type McpRequest, sendRequest } from './request.ts'
import { handshakeFailure, sessionFor } from './sessions.ts'

export interface Question extends McpRequest {
  /** Decides whether the caller may retry after a failure in transit. */
  effect: Effect | undefined
  /** A session not to use again. */
  stale?: Session
}

interface Answered extends Answer {
  session: Session
}

const NAMES_VERSION = /protocol.?version/i
const NAMES_SESSION = /session|not initiali[sz]ed/i

/** Whether the server turned a request away at the door, because it no longer knows the session. */
function isExpiry(refusal: Refusal, session: Session): boolean {
  const { response, text } = refusal
  if (response.status === 400 && NAMES_VERSION.test(text)) return true
  // These are a tool's own words, whatever they speak of.
  if (answerInRefusal(refusal)?.error?.code === INVALID_PARAMS) return false
  if (response.status === 404) return session.id !== undefined || session.way === 'sse'
  return response.status === 400 && NAMES_SESSION.test(text)
}

/** Gives the refusal where the session has expired. */
async function attempt(link: Link, session: Session, question: Question): Promise<Answer | Refusal> {
  let lane: Lane | undefined
  try {
    lane = await resume(link, session)
    return answerOf(await link.watch.guard(sendRequest(link, lane, session, question)), link)
  } catch (thrown) {
    if (!lane) throw handshakeFailure(link, thrown)
    const error = link.reasonFor(thrown)
    if (!(error instanceof Refusal)) throw link.explain(error, question.effect)
    if (isExpiry(error, session)) return error
    const answer = session.way === 'stateless' ? answerInRefusal(error) : undefined
    if (answer) return answer
    throw link.explain(error, question.effect)
  } finally {
    link.watch.end()
    lane?.close()
  }
}

/** Sends a request. It is sent again, once, only if the server refused it for an expired session. */
async function askAs(upstream: Upstream, call: Call, question: Question, token?: string): Promise<Answered> {
  const { node } = upstream
  const { timeoutMs } = node.config
  const peer = await peerOf(call.gateway, upstream, token)
  let session = await sessionFor(call, node, peer, question.stale)
  let answer = await attempt(new Link(call, peer, timeoutMs), session, question)
  if (answer instanceof Refusal) {
    session = await sessionFor(call, node, peer, session)
    answer = await attempt(new Link(call, peer, timeoutMs), session, question)
  }
  if (answer instanceof Refusal) {
    // A server that answers the request itself has read it, and may have acted.
    const retryable = !answerInRefusal(answer)
    const said = `${answer.message}${answer.text && `: ${clip(answer.text, 1000)}`}`
    throw unavailable(`the upstream refuses the call in a new session too: ${said}`, { retryable })
  }
  return { result: answer.result, error: answer.error, exactJson: answer.exactJson, session }
}

export function ask(upstream: Upstream, call: Call, question: Question): Promise<Answered> {
  const { node, oauth } = upstream
  if (!oauth) return askAs(upstream, call, question)
  return withToken(call.gateway, node, oauth, (token) => askAs(upstream, call, question, token))
}
