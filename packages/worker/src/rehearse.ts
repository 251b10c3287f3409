import { env } from 'cloudflare:workers'
import { Access } from '@tool-bridge/core/access'
import { compileSchema } from '@tool-bridge/core/schema/validate'
import { controlSettings } from '@tool-bridge/gateway/control/settings'
import { reachOfHost } from '@tool-bridge/gateway/outbound/address'
import { createApp } from '@tool-bridge/gateway/surfaces/http/app'
import type { Env } from './env.ts'
import { gatewayOf } from './host.ts'

/**
 * Runs the costliest parts of a first request while the isolate starts, so that V8 has compiled them.
 * Start-up may take a second and overlaps the TLS handshake; a request on the free plan has 10 ms.
 */
export function rehearse(): void {
  const schema = { type: 'object', properties: { names: { type: 'array', items: { type: 'string' } } } }
  compileSchema(schema)({ names: ['a'] })
  Access.of([{ pattern: 'a/**', actions: ['call'] }])
    .at('a/b')
    .allowsCommand('c', 'call')
  reachOfHost('192.0.2.1')
  try {
    const gateway = gatewayOf(env as Env)
    createApp(gateway)
    controlSettings(gateway)
  } catch {
    // The first request reports a bad setting.
  }
}
