import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
} from '@modelcontextprotocol/client'
import { invalid, isTbError, messageOf } from '@tool-bridge/core/errors'
import { clip } from '@tool-bridge/core/text'
import type { Gateway } from '../gateway.ts'
import { redact } from '../outbound/redact.ts'
import { checkUrl } from '../outbound/send.ts'
import { fillUrl } from '../outbound/url-secrets.ts'
import type { OAuthMount } from './sign-in.ts'
import { destinationFor, fetchFor } from './traffic.ts'

/** The authorization server of a mount, and what to ask it for. */
export interface Issuer {
  metadata: AuthorizationServerMetadata
  /** The resource indicator (RFC 8707), spelled as the MCP server spells it. */
  resource?: string
  scope?: string
}

const PING: RequestInit = {
  method: 'POST',
  headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  body: '{"jsonrpc":"2.0","id":0,"method":"ping"}',
}

async function find(gateway: Gateway, mount: OAuthMount, url: string, secrets: string[]): Promise<Issuer> {
  const fetchFn = fetchFor(gateway, mount, secrets)
  const challenge = extractWWWAuthenticateParams(await fetchFn(url, PING))
  const { resourceMetadataUrl } = challenge
  const { authorizationServerMetadata: metadata, resourceMetadata } = await discoverOAuthServerInfo(url, {
    resourceMetadataUrl,
    fetchFn,
  })
  if (!metadata) throw new Error('it publishes no authorization server metadata')
  const resource = resourceMetadata?.resource
  // Otherwise a server could have the gateway fetch, and hand over, a token that is meant for another.
  if (resource && !checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    throw new Error(`its metadata describes another resource, ${resource}`)
  }
  for (const endpoint of [metadata.authorization_endpoint, metadata.token_endpoint]) {
    checkUrl(gateway, new URL(endpoint), destinationFor(mount, endpoint))
  }
  const scopes = new Set(
    mount.oauthScopes ?? challenge.scope?.split(' ') ?? resourceMetadata?.scopes_supported,
  )
  // An OpenID provider gives no refresh token without it.
  if (scopes.size > 0 && metadata.scopes_supported?.includes('offline_access')) scopes.add('offline_access')
  return { metadata, resource, scope: [...scopes].join(' ') || undefined }
}

/** Follows the server's 401 challenge and its metadata (RFC 9728) to its authorization server (RFC 8414). */
export async function discover(gateway: Gateway, mount: OAuthMount): Promise<Issuer> {
  const { url, secrets } = await fillUrl(gateway, mount)
  return find(gateway, mount, url, secrets).catch((error) => {
    if (isTbError(error)) throw error
    const cause = clip(redact(messageOf(error), secrets), 500)
    throw invalid(`${new URL(url).origin} offers no usable OAuth: ${cause}`)
  })
}
