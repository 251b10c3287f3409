import type { FetchLike } from '@modelcontextprotocol/client'
import { isObject, tryParseJson } from '@tool-bridge/core/json'
import { MiB } from '@tool-bridge/core/limits'
import { readText } from '../bytes.ts'
import type { Gateway } from '../gateway.ts'
import { reachOfHost } from '../outbound/address.ts'
import { type Destination, send } from '../outbound/send.ts'
import { Watch } from '../outbound/watch.ts'
import type { OAuthMount } from './sign-in.ts'

const TIMEOUT_MS = 20_000

const isLoopback = (url: string | URL): boolean => reachOfHost(new URL(url).hostname) === 'loopback'

/**
 * The server chooses the URLs of OAuth, so they get no more trust than its own origin has. Only a server
 * that an operator mounted on loopback may name another port there.
 */
export function destinationFor(mount: OAuthMount, url: string | URL): Destination {
  const { origin } = new URL(url)
  const isNear = origin === new URL(mount.url).origin || (isLoopback(mount.url) && isLoopback(url))
  return { origin, trusted: isNear && mount.trusted === true, confined: true }
}

/** Many servers write `null` for a field that they have no value for, which the SDK refuses. */
function withoutNulls(text: string): string {
  const value = tryParseJson(text)
  if (!isObject(value)) return text
  return JSON.stringify(Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null)))
}

/** The `fetch` of the SDK's OAuth functions. A body may hold a token, so no redirect leaves its origin. */
export function fetchFor(gateway: Gateway, mount: OAuthMount, secrets: string[] = []): FetchLike {
  return async (url, { method, headers, body } = {}) => {
    const watch = new Watch(undefined, TIMEOUT_MS)
    const to = destinationFor(mount, url)
    try {
      const response = await send(gateway, to, {
        url: String(url),
        method,
        headers: { 'user-agent': 'tool-bridge', ...Object.fromEntries(new Headers(headers)) },
        body: body && String(body),
        signal: watch.signal,
      })
      return new Response(withoutNulls(await readText(response, MiB)) || null, {
        status: response.status,
        headers: response.headers,
      })
    } catch (error) {
      throw watch.explain(error, 'read', secrets)
    } finally {
      watch.end()
    }
  }
}
