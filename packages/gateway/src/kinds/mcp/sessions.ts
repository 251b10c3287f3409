import { type TbError, unavailable } from '@tool-bridge/core/errors'
import { LRUCache } from 'lru-cache'
import type { Eventually } from '../../eventually.ts'
import { perGateway } from '../../per-gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import { sleep } from '../../sleep.ts'
import type { McpNode, Peer } from './config.ts'
import { handshake, type Session } from './connect.ts'
import { Link } from './link.ts'

const KEPT_SESSIONS = 2000
const HANDSHAKE_TIMEOUT_MS = 25_000
const MAX_POLL_MS = 50

/** A handshake, running or over. Waiters poll it, since on Workers they cannot await another request. */
interface Attempt {
  session?: Session
  failure?: TbError
  /** When to stop waiting for one that the platform ended. */
  until: number
}

const attempts = perGateway(() => new LRUCache<string, Attempt>({ max: KEPT_SESSIONS }))

/** No tool has been called yet, so a failure in transit is safe to retry whatever the tool does. */
export function handshakeFailure(link: Link, error: unknown): TbError {
  const failure = link.explain(error, 'read')
  if (failure.code !== 'unavailable' || failure.reason) return failure
  return unavailable(`no MCP handshake: ${failure.message}`, {
    reason: 'unreachable',
    fields: failure.fields,
  })
}

async function settle(attempt: Attempt, link: Link): Promise<void> {
  try {
    attempt.session = await handshake(link)
  } catch (error) {
    attempt.failure = handshakeFailure(link, error)
  } finally {
    link.watch.end()
  }
}

/** The session of one mount under one credential, other than `stale`. */
export function sessionFor(call: Call, node: McpNode, peer: Peer, stale?: Session): Eventually<Session> {
  const key = `${node.id} ${peer.url} ${JSON.stringify(peer.headers)}`
  const session = attempts(call.gateway).get(key)?.session
  return session && session !== stale ? session : renew(call, node, peer, key)
}

/** However many callers need a new session, there is one handshake, and it goes on if its starter leaves. */
async function renew(call: Call, node: McpNode, peer: Peer, key: string): Promise<Session> {
  const kept = attempts(call.gateway)
  let attempt = kept.get(key)
  if (!attempt || attempt.session || attempt.failure || Date.now() > attempt.until) {
    const timeoutMs = Math.min(node.config.timeoutMs ?? HANDSHAKE_TIMEOUT_MS, HANDSHAKE_TIMEOUT_MS)
    attempt = { until: Date.now() + timeoutMs + 1000 }
    kept.set(key, attempt)
    const settled = settle(attempt, new Link(call.detached(), peer, timeoutMs))
    call.gateway.background('mcp_handshake', settled)
    await settled
  }
  for (let ms = 1; !attempt.session; ms = Math.min(ms * 2, MAX_POLL_MS)) {
    if (attempt.failure) throw attempt.failure
    if (Date.now() > attempt.until) throw unavailable('no MCP handshake: it was cut short')
    await sleep(ms)
  }
  return attempt.session
}
