import { denied, invalid, unavailable } from '@tool-bridge/core/errors'
import type { Cancellation } from '../cancellation.ts'
import type { Gateway } from '../gateway.ts'
import { reachOfHost } from './address.ts'
import { isTurnedAway } from './failure.ts'

const REDIRECTS = new Set([301, 302, 303, 307, 308])
const MAX_REDIRECTS = 5
/** What the policy said of each destination's own origin. */
const verdicts = new WeakMap<Destination, boolean>()

/** Where a mount points. */
export interface Destination {
  origin: string
  /** An operator chose the origin, so it may be a loopback, private or link-local address. */
  trusted: boolean
  /** No redirect may lead to another origin. */
  confined?: boolean
}

export interface OutboundRequest {
  url: string
  method?: string
  /** Built fresh for each request, never copied from a caller. They go to the URL's own origin and no other. */
  headers?: Record<string, string>
  body?: BodyInit | null
  signal?: AbortSignal | null
  /** Once this is cancelled, no redirect is followed. */
  until?: Cancellation
}

export function destinationOf(url: string, node: { trusted?: boolean }): Destination {
  return { origin: new URL(url).origin, trusted: node.trusted === true }
}

/** Applies the address policy to a URL, and tells whether its host must resolve to a public address. */
export function checkUrl({ settings }: Gateway, url: URL, to: Destination): boolean {
  if (to.confined && url.origin !== to.origin) throw denied(`${url.host} is another origin`)
  const reach = reachOfHost(url.hostname)
  const publicOnly = !(to.trusted && url.origin === to.origin)
  if (publicOnly && reach !== 'public') {
    throw denied(
      `${url.hostname} is a ${reach} address: only a mount made with "admin" on system/registry reaches one, at its own origin`,
    )
  }
  const mayBePlain = settings.insecureHttp === true || settings.insecureHttp === reach
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && mayBePlain)) {
    throw invalid(`the upstream ${url.host} must use https, unless TB_ALLOW_INSECURE_HTTP is true`)
  }
  return publicOnly
}

/** As `checkUrl`. Most requests go to their mount's own origin, for which one check serves. */
function checkFirst(gateway: Gateway, url: string, to: Destination): boolean {
  const isOwn = url.startsWith(to.origin) && (url[to.origin.length] ?? '/') === '/'
  if (!isOwn) return checkUrl(gateway, new URL(url), to)
  let publicOnly = verdicts.get(to)
  if (publicOnly === undefined) {
    publicOnly = checkUrl(gateway, new URL(to.origin), to)
    verdicts.set(to, publicOnly)
  }
  return publicOnly
}

function redirected(request: OutboundRequest, from: URL, to: URL, status: number): OutboundRequest {
  const keepsBody = status >= 307 || (status !== 303 && request.method !== 'POST')
  if (keepsBody && request.body instanceof ReadableStream)
    throw new Error('a streamed request was redirected')
  const headers = Object.entries(request.headers ?? {}).filter(([name]) => {
    if (/^content-/i.test(name)) return keepsBody
    return to.origin === from.origin || /^(accept|user-agent)$/i.test(name)
  })
  const method = keepsBody || request.method === 'HEAD' ? request.method : 'GET'
  return {
    ...request,
    url: to.href,
    method,
    headers: Object.fromEntries(headers),
    body: keepsBody ? request.body : null,
  }
}

/**
 * The one way out of the gateway. It applies the address policy to each hop and lets no header follow a
 * redirect to another origin. The body is left unread: see `exchange` for deadlines and size bounds.
 */
export async function send(gateway: Gateway, to: Destination, first: OutboundRequest): Promise<Response> {
  const { network } = gateway.host
  let request = first
  let publicOnly = checkFirst(gateway, first.url, to)
  for (let hop = 0; ; hop++) {
    const { url, method, headers, body, signal } = request
    let response: Response
    try {
      response = await network.fetch(url, { method, headers, body, signal, redirect: 'manual' }, publicOnly)
    } catch (error) {
      if (hop > 0 || signal?.aborted || !network.neverSent(error)) throw error
      throw unavailable('the upstream is unreachable: no connection could be made', {
        reason: 'unreachable',
        cause: error,
      })
    }
    const location = REDIRECTS.has(response.status) && response.headers.get('location')
    // Once a redirect has changed the method, the first request has been acted on, whatever is said of this one.
    const misleads = (method ?? 'GET') !== (first.method ?? 'GET') && isTurnedAway(response.status)
    if (!location && !misleads) return response
    await response.body?.cancel()
    if (!location) throw new Error(`it was received, and its redirect answered ${response.status}`)
    if (first.until?.cancelled) throw new Error('it was stopped')
    if (hop === MAX_REDIRECTS) throw new Error(`it redirected more than ${MAX_REDIRECTS} times`)
    const next = new URL(location, url)
    try {
      publicOnly = checkUrl(gateway, next, to)
    } catch (error) {
      // The first request was delivered, so this must not look like a refusal that ran nothing.
      throw new Error(`its redirect was not followed: ${(error as Error).message}`)
    }
    request = redirected(request, new URL(url), next, response.status)
  }
}
