import { fingerprint, utf8 } from '@tool-bridge/core/encoding'
import { MiB } from '@tool-bridge/core/limits'
import { LRUCache } from 'lru-cache'
import type { Eventually } from '../../eventually.ts'
import { perGateway } from '../../per-gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import type { ControlRequest } from './endpoint.ts'
import { headersOf } from './respond.ts'

/** Rendering again now and then lets a node notice that its tool list is due for a refresh. */
const REUSE_SEC = 10

export interface Rendering {
  text: string
  type: string
}

interface View {
  body: Uint8Array<ArrayBuffer>
  etag: string
  init: ResponseInit
  version: number
  until: number
}

const views = perGateway(() => new LRUCache<string, View>({ maxSize: 4 * MiB }))

function answer({ body, etag, init }: View, asked: Headers): Response {
  const known = asked.get('if-none-match')
  return known === '*' || known?.includes(etag)
    ? new Response(null, { ...init, status: 304 })
    : new Response(body, init)
}

/**
 * Serves a read-only view of the tree with an ETag. The rendering is reused by callers with the same
 * scopes until any record changes, unless `render` marks the call volatile.
 */
export function serveView(
  call: Call,
  { request, url }: ControlRequest,
  render: () => Promise<Rendering>,
): Eventually<Response> {
  const { gateway, caller } = call
  const { version } = gateway.state
  const { headers } = request
  const key = `${caller.view} ${url} ${headers.get('accept')}`
  const known = views(gateway).peek(key)
  if (known?.version === version && Date.now() < known.until) return answer(known, headers)
  return render().then(({ text, type }) => {
    const etag = `"${fingerprint(text)}"`
    const init = {
      headers: headersOf(type, { etag, 'cache-control': 'private, no-cache', vary: 'accept, authorization' }),
    }
    const until = Date.now() + Math.min(REUSE_SEC, gateway.settings.toolCacheTtlSec) * 1000
    const view = { body: utf8(text), etag, init, version, until }
    if (!call.volatile) views(gateway).set(key, view, { size: view.body.length + key.length + 512 })
    return answer(view, headers)
  })
}
