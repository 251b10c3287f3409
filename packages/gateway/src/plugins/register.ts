import { conflict, denied, invalid } from '@tool-bridge/core/errors'
import type { PluginExport } from '@tool-bridge/core/plugin/contract'
import type { PluginManifest, RegisteredPlugin } from '@tool-bridge/core/plugin/manifest'
import { quote } from '@tool-bridge/core/text'
import { randomToken } from '../crypto.ts'
import { isStorage } from '../kinds/context/storage/place.ts'
import { transports } from '../kinds/transport.ts'
import { isOperator, keepsSecrets } from '../mount/rules.ts'
import type { Call } from '../pipeline/call.ts'
import { checkSecretExists, holdSecret } from '../secrets/exists.ts'
import { Link, tokenOf } from './link.ts'
import { PLUGINS, type PluginRecord, tokenLabel } from './records.ts'
import { pluginTransport } from './transport.ts'

async function checkManifest(call: Call, { id, auth }: PluginManifest): Promise<void> {
  const { gateway } = call
  if (
    isStorage(id) ||
    transports(gateway).some((other) => other !== pluginTransport && other.serves(id, gateway))
  )
    throw invalid(`${quote(id)} is the name of a built-in provider; choose another id`)
  if (auth.kind !== 'bearer') return
  if (!keepsSecrets(call))
    throw denied('"admin" on system/secret is needed to write a plugin that names a secret')
  await checkSecretExists(call.gateway, auth.secretRef)
}

async function probe(call: Call, link: Link): Promise<PluginExport[]> {
  const ailment = await link.ailment(call)
  if (ailment) throw invalid(`the plugin is not healthy: ${ailment}`, { reason: 'bad_plugin' })
  return link.exports(call)
}

/**
 * Probes a plugin and stores it. An `update` keeps the token, and carries the mounts' secrets to a new
 * endpoint if its caller has the right; a `write` does neither.
 */
export async function register(
  call: Call,
  manifest: PluginManifest,
  previous: PluginRecord | undefined,
  how: 'write' | 'update',
): Promise<RegisteredPlugin> {
  const { gateway } = call
  const { id, auth, endpoint, healthPath, enabled } = manifest
  await checkManifest(call, manifest)
  const kept = how === 'update' ? previous : undefined
  const stays = previous?.plugin.endpoint === endpoint
  const trusted = isOperator(call) || (stays && previous.plugin.healthPath === healthPath && previous.trusted)
  const hasToken = auth.kind === 'platform-token'
  // A plugin that is down can still be disabled.
  const exports =
    kept && stays && !enabled
      ? kept.plugin.exports
      : await probe(
          call,
          new Link(manifest, trusted, hasToken && kept ? await tokenOf(gateway, kept) : undefined),
        )

  const pluginToken = hasToken && !kept?.sealed ? `tbp_${randomToken(32)}` : undefined
  const now = new Date().toISOString()
  const plugin = { ...manifest, exports, createdAt: previous?.plugin.createdAt ?? now, updatedAt: now }
  const record: PluginRecord = {
    plugin,
    registration: previous?.registration ?? randomToken(12),
    custody: previous && (stays || (kept && keepsSecrets(call))) ? previous.custody : randomToken(12),
    trusted: trusted || undefined,
    sealed: pluginToken
      ? await gateway.cipher.seal(tokenLabel(id), pluginToken)
      : hasToken
        ? kept?.sealed
        : undefined,
  }
  await gateway.change(call, (transaction) => {
    if (JSON.stringify(transaction.get(PLUGINS, id)) !== JSON.stringify(previous))
      throw conflict(`the plugin ${quote(id)} was changed meanwhile; try again`)
    if (auth.kind === 'bearer') holdSecret(gateway, transaction, auth.secretRef)
    transaction.put(PLUGINS, id, record)
    transaction.fenced = previous !== undefined
  })
  return { ...plugin, pluginToken }
}
