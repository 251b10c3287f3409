import { conflict, isTbError } from '@tool-bridge/core/errors'
import { isObject, type JsonObject } from '@tool-bridge/core/json'
import { ownSecrets } from '@tool-bridge/core/mount-secrets'
import type { Client, Node } from '@tool-bridge/sdk/client'
import type { Lifted } from './lift.ts'
import { mountedAt, mountWithSecrets } from './mount-secrets.ts'

/** A remote server of the file, ready to mount. */
export interface Plan extends Lifted {
  path: string
  description: string
}

const isChallenge = (error: unknown): boolean =>
  isTbError(error) && isObject(error.fields?.upstream) && error.fields.upstream.status === 401

/** A secret that an earlier import made goes with the token that the file no longer holds. */
function credentialSetByHand(path: string, config: JsonObject): JsonObject {
  const { auth, oauthClient, oauthScopes, authRef, authHeader, authScheme } = config
  const key = ownSecrets({ path, config }).includes(String(authRef))
    ? {}
    : { authRef, authHeader, authScheme }
  return { auth, oauthClient, oauthScopes, ...key }
}

/** Mounts one server whole or not at all. What was set on an earlier import's node and not by the file stays. */
export async function importServer(
  client: Client,
  plan: Plan,
  force: boolean,
): Promise<{ node: Node; replaced: boolean }> {
  const { path, secrets } = plan
  const former = await mountedAt(client, path)
  const same = former?.kind === 'mcp' && former.config?.url === plan.url ? former : undefined
  if (former && !same && !force) {
    throw conflict(
      `${path} holds another ${former.kind} node; --force replaces it, and --under imports elsewhere`,
    )
  }
  const { description = plan.description, virtualize, pin, config: before = {} } = same ?? {}
  const { timeoutMs } = before
  const credential = plan.hasCredential ? {} : credentialSetByHand(path, before)

  const mount = async (more: JsonObject): Promise<{ node: Node; replaced: boolean }> => {
    const node = (nameOf: (label: string) => string) => {
      const given = Object.entries(plan.config(nameOf)).filter(([, value]) => value !== undefined)
      const config = { timeoutMs, ...credential, ...Object.fromEntries(given), ...more }
      return { path, kind: 'mcp' as const, description, virtualize, pin, config }
    }
    return {
      node: await mountWithSecrets(client, { path, secrets, node }, former),
      replaced: former !== undefined,
    }
  }

  // No client writes down that a server uses OAuth: each learns it from a 401.
  return mount({}).catch((error) => {
    if (!isChallenge(error) || plan.hasCredential) throw error
    return mount({ auth: 'oauth' }).catch(() => Promise.reject(error))
  })
}
