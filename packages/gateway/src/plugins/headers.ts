import { toBase64Url, utf8 } from '@tool-bridge/core/encoding'
import { packJson } from '@tool-bridge/core/json'
import { fold, joinPath, type Path } from '@tool-bridge/core/path'
import { PLUGIN_HEADERS, type PluginContext } from '@tool-bridge/core/plugin/contract'
import { ACTIONS, type Scope } from '@tool-bridge/core/scope'
import type { ProviderFields } from '@tool-bridge/core/wire/upstream'
import { randomHex } from '../crypto.ts'
import { type Credentials, requireSecret } from '../outbound/credentials.ts'
import type { Call } from '../pipeline/call.ts'
import type { Caller } from '../pipeline/caller.ts'
import { secretFields } from '../secrets/fields.ts'
import type { NodeRecord } from '../state/nodes.ts'

/** Servers refuse long headers. */
const LISTED_SCOPES = 32

/**
 * The key's scopes, where they are few and tell the whole truth; a delegated key's own may claim more
 * than its ancestors allow. Otherwise, what the caller may do at the path that it is calling.
 */
function scopesOf({ key, layers, access }: Caller, node: Path, command: string): Scope[] {
  if (layers.length === 1 && key.scopes.length <= LISTED_SCOPES) return key.scopes
  const actions = ACTIONS.filter((action) => access.at(node).allowsCommand(command, action))
  return actions.length > 0 ? [{ pattern: joinPath(node, fold(command)), actions }] : []
}

/** What tells a plugin who calls, through which mount, and with which upstream credential. */
export async function mountHeaders(
  call: Call,
  node: NodeRecord<ProviderFields>,
  exportId: string,
  command: string,
): Promise<Credentials> {
  const { id: keyId, owner } = call.caller.key
  const { authRef, providerConfig: mountConfig } = node.config
  const context: PluginContext = {
    keyId,
    owner,
    scopes: scopesOf(call.caller, node.path, command),
    traceId: call.traceId,
    mountPath: node.path,
    mountConfig,
    exportId,
  }
  const headers: Record<string, string> = {}
  headers[PLUGIN_HEADERS.context] = packJson(context)
  headers[PLUGIN_HEADERS.requestId] = randomHex(32)
  if (!authRef) return { headers, secrets: [] }
  const secret = await requireSecret(call.gateway, authRef)
  const encoded = toBase64Url(utf8(secret))
  const fields = Object.values(secretFields(secret) ?? {})
  headers[PLUGIN_HEADERS.upstreamAuth] = encoded
  return { headers, secrets: [secret, encoded, ...fields.filter((field) => typeof field === 'string')] }
}
