import {
  Client,
  SdkError,
  SdkErrorCode,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client'
import { isTbError } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { VERSION } from '@tool-bridge/core/version'
import { Lane } from './lane.ts'
import { type Link, Refusal } from './link.ts'

/** What a handshake settled. It is plain data, so every request of an isolate may share it. */
export interface Session {
  /** `sse` is the transport of 2024-11-05, whose session ends with its stream. */
  way: 'stateless' | 'streamable' | 'sse'
  version: string
  id?: string
  capabilities: JsonObject
  instructions?: string
}

export const CLIENT_INFO = { name: 'tool-bridge', version: VERSION }
/** How a server that has only the legacy transport answers a POST to its stream's URL. */
const NOT_STREAMABLE = new Set([400, 404, 405])
/** The pipeline checks arguments. This keeps the SDK from building a validator of its own. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error('the gateway asks the SDK to validate no schema')
  },
}

/** The streamable transport has one address, and its `fetch` knows it. That spares each call a `URL`. */
const THE_PEER = new URL('https://peer.invalid')

const refusedWith = (error: unknown, statuses: Set<number>): boolean =>
  error instanceof Refusal && statuses.has(error.response.status)

function streamable(link: Link, session?: Session): StreamableHTTPClientTransport {
  // The standing GET stream would outlive the request. Only one that resumes a reply is let through.
  const isStanding = ({ method, headers }: RequestInit = {}): boolean =>
    method === 'GET' && !(headers as Headers).has('last-event-id')
  return new StreamableHTTPClientTransport(THE_PEER, {
    fetch: (_, init) =>
      isStanding(init)
        ? Promise.resolve(new Response(null, { status: 405 }))
        : link.fetch(link.peer.url, init),
    // `send` applies the policy on redirects.
    redirectPolicy: 'follow',
    sessionId: session?.id,
    protocolVersion: session?.version,
  })
}

function legacySse(link: Link): SSEClientTransport {
  return new SSEClientTransport(new URL(link.peer.url), { fetch: link.fetch, redirectPolicy: 'follow' })
}

async function connect(link: Link, lane: Lane, mode: 'auto' | 'legacy'): Promise<Client> {
  const client = new Client(CLIENT_INFO, { versionNegotiation: { mode }, jsonSchemaValidator: NO_VALIDATOR })
  try {
    await link.watch.guard(client.connect(lane))
  } catch (error) {
    await lane.close()
    throw link.reasonFor(error)
  }
  return client
}

/** Opens a lane on a kept session. Only the legacy SSE transport needs any traffic for that. */
export async function resume(link: Link, session: Session): Promise<Lane> {
  const lane = new Lane(session.way === 'sse' ? legacySse(link) : streamable(link, session), link)
  await (session.way === 'sse' ? connect(link, lane, 'legacy') : lane.start())
  return lane
}

async function shake(link: Link, way: 'auto' | 'legacy' | 'sse'): Promise<Session> {
  const http = way === 'sse' ? undefined : streamable(link)
  link.fetchError = undefined
  const lane = new Lane(http ?? legacySse(link), link)
  const client = await connect(link, lane, way === 'auto' ? way : 'legacy')
  await lane.close()
  return {
    way: client.getProtocolEra() === 'modern' ? 'stateless' : http ? 'streamable' : 'sse',
    version: client.getNegotiatedProtocolVersion() as string,
    id: http?.sessionId,
    capabilities: client.getServerCapabilities() ?? {},
    instructions: client.getInstructions(),
  }
}

/** Older servers fail on the SDK's probe in every way there is. `initialize` then shows a real fault. */
function shakeStreamable(link: Link): Promise<Session> {
  return shake(link, 'auto').catch((error) => {
    if (!(error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed)) throw error
    const cause = link.fetchError
    if (isTbError(cause) || refusedWith(cause, new Set([401, 429]))) throw cause
    return shake(link, 'legacy')
  })
}

/** Finds the transport and the revision that a server speaks, and opens a session. */
export function handshake(link: Link): Promise<Session> {
  return shakeStreamable(link).catch((error) => {
    if (!refusedWith(error, NOT_STREAMABLE)) throw error
    return shake(link, 'sse').catch((next) =>
      Promise.reject(refusedWith(next, NOT_STREAMABLE) ? error : next),
    )
  })
}
