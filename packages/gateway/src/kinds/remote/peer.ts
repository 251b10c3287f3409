import { isTbError, unavailable } from '@tool-bridge/core/errors'
import { hostOf } from '@tool-bridge/core/federation/host'
import type { JsonObject } from '@tool-bridge/core/json'
import { isWithin, joinPath, type Path, relativeTo, segmentsOf } from '@tool-bridge/core/path'
import type { Effect } from '@tool-bridge/core/tool'
import { readText } from '../../bytes.ts'
import { markFailing } from '../../catalog/refresh.ts'
import { afterDelivery } from '../../control/not-run.ts'
import { OFFLINE } from '../../devices/calls.ts'
import { credentialsOf } from '../../outbound/credentials.ts'
import { exchange } from '../../outbound/exchange.ts'
import { type Destination, destinationOf } from '../../outbound/send.ts'
import { failureOfWire, valueOfWire, type WireValue } from '../../outbound/wire.ts'
import type { Call } from '../../pipeline/call.ts'
import { NODES } from '../../state/nodes.ts'
import { checkAllowed } from './allow-list.ts'
import type { RemoteNode } from './config.ts'
import { onwardVia, VIA } from './via.ts'

/** The reasons with which a gateway says that a call got no further. Any other 5xx may come from behind it. */
const NOT_PASSED_ON = new Set<string | undefined>(['unreachable', OFFLINE])

export interface Question {
  /** A URL path on the peer, with its query. */
  url: string
  /** Makes it a POST. */
  body?: JsonObject
  effect: Effect | undefined
  timeoutMs?: number
  maxBytes?: number
  /** The hint for arguments that the peer refuses. */
  usage?: () => string
}

/** The way to the gateway behind one mount. */
export class Peer {
  readonly mount: RemoteNode
  /** The peer's own path of what is mounted. It is the root unless `baseUrl` names a subtree. */
  readonly base: Path
  /** Until then it is asked only about paths that a caller names. */
  quietUntil = 0
  readonly #root: string
  readonly #host: string
  readonly #destination: Destination

  constructor(mount: RemoteNode) {
    const { baseUrl } = mount.config
    const { origin, pathname } = new URL(baseUrl)
    const segments = pathname.split('/').filter(Boolean)
    this.mount = mount
    this.base = (mount.data?.base ?? '') as Path
    this.#root = [origin, ...segments.slice(0, segments.length - segmentsOf(this.base).length)].join('/')
    this.#host = hostOf(baseUrl)
    this.#destination = { ...destinationOf(baseUrl, mount), confined: true }
  }

  /** The peer's path for a local one under the mount. */
  toPeer(path: Path): Path {
    return joinPath(this.base, relativeTo(path, this.mount.path))
  }

  /** The local path for one of the peer's, unless that lies outside what is mounted. */
  toLocal(path: Path): Path | undefined {
    return isWithin(path, this.base) ? joinPath(this.mount.path, relativeTo(path, this.base)) : undefined
  }

  async ask(call: Call, { url, body, effect, timeoutMs, maxBytes, usage }: Question): Promise<WireValue> {
    checkAllowed(call.gateway, this.#host)
    const via = onwardVia(call)
    const { headers, secrets } = await credentialsOf(call.gateway, { authRef: this.mount.config.skRef })
    headers[VIA] = via
    headers.accept = headers['content-type'] = 'application/json'
    const reply = await exchange(call, this.#destination, {
      url: this.#root + url,
      method: body ? 'POST' : 'GET',
      headers,
      body: body && JSON.stringify(body),
      read: readText,
      effect,
      timeoutMs,
      maxBytes,
      secrets,
    }).catch((error) => {
      if (isTbError(error) && error.reason === 'unreachable') this.#report(call, error.message)
      throw error
    })
    const { ok, status } = reply.response
    const refusal = status === 401 ? "the peer does not accept this mount's key (skRef)" : undefined
    this.#report(call, refusal)
    if (refusal) throw unavailable(refusal, { retryable: false, reason: 'peer_unauthorized' })
    if (ok) return valueOfWire(reply, effect, secrets)
    // The peer words its hints for the mount's key, which may see names that the caller may not.
    const failure = failureOfWire(reply, effect, secrets, (wire) => ({
      ...wire,
      hint: status === 400 ? usage?.() : undefined,
    }))
    throw NOT_PASSED_ON.has(failure.reason) ? failure : afterDelivery(failure, effect)
  }

  #report({ gateway }: Call, failure: string | undefined): void {
    const stored = gateway.state.get(NODES, this.mount.path)
    if (stored?.updatedAt !== this.mount.updatedAt || !stored.failing === !failure) return
    gateway.background('mount_health', markFailing(gateway, stored, failure))
  }
}
