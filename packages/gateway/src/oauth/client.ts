// All that needs the SDK, behind one import that can be put off.
import {
  exchangeAuthorization,
  type FetchLike,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  registerClient,
  startAuthorization,
} from '@modelcontextprotocol/client'
import { invalid, isTbError, messageOf, unavailable } from '@tool-bridge/core/errors'
import { clip } from '@tool-bridge/core/text'
import type { Gateway } from '../gateway.ts'
import { reachOfHost } from '../outbound/address.ts'
import { requireSecret } from '../outbound/credentials.ts'
import { redact } from '../outbound/redact.ts'
import { discover, type Issuer } from './discover.ts'
import { authorizationRequired, type OAuthMount } from './sign-in.ts'
import { fetchFor } from './traffic.ts'

export { discover }

/** The gateway as a client of one authorization server. */
export interface Registration extends Issuer {
  /** A pre-registered client's secret is not here: it is read from its secret at each use. */
  client: OAuthClientInformationMixed
}

/** A sign-in that waits for its browser to come back. */
export interface Started {
  registration: Registration
  redirectUri: string
  codeVerifier: string
}

/** Whether an answer refuses a refresh token. Few servers use the standard's codes, and some answer 200. */
function isLapse(status: number | undefined, error: unknown): boolean {
  const code = error instanceof OAuthError ? error.code : undefined
  if (code === 'temporarily_unavailable') return false
  return (
    code === 'invalid_grant' || status === 400 || status === 401 || (code !== undefined && status === 200)
  )
}

function causeIn(error: unknown, secrets: (string | undefined)[]): string {
  const text = error instanceof OAuthError ? `${error.code}: ${error.message}` : messageOf(error)
  return clip(
    redact(
      text,
      secrets.filter((secret) => secret !== undefined),
    ),
    300,
  )
}

async function register(
  gateway: Gateway,
  mount: OAuthMount,
  { metadata, scope }: Issuer,
  redirectUri: string,
): Promise<OAuthClientInformationMixed> {
  const hint = `Register a client there with the redirect URI ${redirectUri}, and mount with oauthClient (--oauth-client-id).`
  if (!metadata.registration_endpoint)
    throw invalid('the authorization server registers no clients itself', { hint })
  const methods = metadata.token_endpoint_auth_methods_supported ?? ['none']
  const clientMetadata = {
    client_name: 'tool-bridge',
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    application_type: reachOfHost(new URL(redirectUri).hostname) === 'loopback' ? 'native' : 'web',
    token_endpoint_auth_method: ['none', 'client_secret_basic', 'client_secret_post'].find((method) =>
      methods.includes(method),
    ),
  }
  const options = { metadata, clientMetadata, scope, fetchFn: fetchFor(gateway, mount) }
  return registerClient(metadata.issuer, options).catch((error) => {
    if (isTbError(error)) throw error
    throw invalid(`the authorization server did not register the gateway: ${causeIn(error, [])}`, { hint })
  })
}

export async function start(
  gateway: Gateway,
  mount: OAuthMount,
  redirectUri: string,
  state: string,
): Promise<Started & { authorizationUrl: string }> {
  const issuer = await discover(gateway, mount)
  const client = mount.oauthClient
    ? { client_id: mount.oauthClient.clientId }
    : await register(gateway, mount, issuer, redirectUri)
  const options = { ...issuer, clientInformation: client, redirectUrl: redirectUri, state }
  const { authorizationUrl, codeVerifier } = await startAuthorization(issuer.metadata.issuer, options).catch(
    (error) => Promise.reject(invalid(causeIn(error, []))),
  )
  return {
    registration: { ...issuer, client },
    redirectUri,
    codeVerifier,
    authorizationUrl: authorizationUrl.href,
  }
}

async function tokenRequest(
  gateway: Gateway,
  mount: OAuthMount,
  { metadata, resource, client }: Registration,
) {
  const ref = mount.oauthClient?.clientSecretRef
  const clientInformation = ref ? { ...client, client_secret: await requireSecret(gateway, ref) } : client
  return { metadata, resource, clientInformation, fetchFn: fetchFor(gateway, mount) }
}

/** Trades a code for tokens. `iss` is what the callback says of its sender (RFC 9207). */
export async function redeem(
  gateway: Gateway,
  mount: OAuthMount,
  { registration, redirectUri, codeVerifier }: Started,
  code: string,
  iss: string | undefined,
): Promise<OAuthTokens> {
  const request = await tokenRequest(gateway, mount, registration)
  const options = { ...request, authorizationCode: code, iss, codeVerifier, redirectUri }
  return exchangeAuthorization(request.metadata.issuer, options).catch((error) => {
    const cause = causeIn(error, [code, codeVerifier, request.clientInformation.client_secret])
    throw invalid(`the authorization server gave no token: ${cause}`)
  })
}

export async function refresh(
  gateway: Gateway,
  mount: OAuthMount,
  registration: Registration,
  refreshToken: string,
): Promise<OAuthTokens> {
  const request = await tokenRequest(gateway, mount, registration)
  let status: number | undefined
  const fetchFn: FetchLike = async (url, init) => {
    const response = await request.fetchFn(url, init)
    status = response.status
    return response
  }
  return refreshAuthorization(request.metadata.issuer, { ...request, fetchFn, refreshToken }).catch(
    (error) => {
      const cause = causeIn(error, [refreshToken, request.clientInformation.client_secret])
      if (isLapse(status, error)) throw authorizationRequired(mount, `its token was not renewed (${cause})`)
      throw unavailable(`the mount's token could not be refreshed: ${cause}`, { reason: 'unreachable' })
    },
  )
}
