import { messageOf } from '@tool-bridge/core/errors'
import { reachOfHost } from '@tool-bridge/gateway/outbound/address'
import { subrequestLimit } from '@tool-bridge/gateway/outbound/failure'
import type { Network } from '@tool-bridge/gateway/ports/host'
import type { Env } from './env.ts'

/** An upstream that was in use this recently is taken to be listening still. */
const BUSY_MS = 2

class NotListening extends Error {}

const neverSent = (error: unknown): boolean =>
  error instanceof NotListening || /^Network connection failed|DNS lookup failed/.test(messageOf(error))

async function knock(network: Fetcher, { hostname, port, protocol }: URL): Promise<void> {
  if (reachOfHost(hostname) !== 'loopback') return
  const socket = network.connect(`${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`)
  socket.closed.catch(() => {})
  await socket.opened.catch(() => Promise.reject(new NotListening()))
  socket.close().catch(() => {})
}

/**
 * workerd reports a refused connection in the same words as one lost after the request was sent.
 * Trying the port of a quiet loopback upstream first tells the two apart.
 */
function localNetwork(anywhere: Fetcher, publicNetwork: Fetcher): Network {
  /** When each upstream that is known to listen was last in use. */
  const usedAt = new Map<string, number>()
  return {
    neverSent,
    async fetch(url, init, publicOnly) {
      if (publicOnly) return publicNetwork.fetch(url, init)
      const origin = url.slice(0, url.indexOf('/', 'https://'.length))
      const now = Date.now()
      const lastUsedAt = usedAt.get(origin)
      if (lastUsedAt) usedAt.set(origin, now)
      try {
        if (now - (lastUsedAt ?? 0) > BUSY_MS) await knock(anywhere, new URL(url))
        const response = await anywhere.fetch(url, init)
        usedAt.set(origin, Date.now())
        return response
      } catch (error) {
        usedAt.delete(origin)
        throw error
      }
    },
  }
}

function nameLimit(error: unknown): never {
  throw /^Too many subrequests/.test(messageOf(error)) ? subrequestLimit() : error
}

/** A deployed Worker reaches only the public Internet, and hears of a failed connection as a 52x status. */
export function workerNetwork({ TB_LOCAL_NETWORK, TB_PUBLIC_NETWORK }: Env): Network {
  if (TB_LOCAL_NETWORK && TB_PUBLIC_NETWORK) return localNetwork(TB_LOCAL_NETWORK, TB_PUBLIC_NETWORK)
  return { fetch: (url, init) => fetch(url, init).catch(nameLimit), neverSent }
}
