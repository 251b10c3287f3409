import { oauthFields } from '@tool-bridge/core/wire/authorize'
import { secretName } from '@tool-bridge/core/wire/common'
import { headerName, upstreamFields, upstreamUrl } from '@tool-bridge/core/wire/upstream'
import * as z from 'zod'
import type { Gateway } from '../../gateway.ts'
import { type OAuthMount, oauthMount } from '../../oauth/sign-in.ts'
import { type Credentials, credentialsOf, headerSafe, requireSecret } from '../../outbound/credentials.ts'
import { type Destination, destinationOf } from '../../outbound/send.ts'
import { fillUrl, hasPlaceFor } from '../../outbound/url-secrets.ts'
import type { NodeRecord } from '../../state/nodes.ts'

export const mcpConfig = z
  .strictObject({
    url: upstreamUrl,
    ...upstreamFields,
    ...oauthFields,
    secretHeaders: z.record(headerName, secretName).optional().describe('More headers, each from a secret'),
    urlSecrets: z
      .record(z.string().regex(/^[\w.-]+$/), secretName)
      .optional()
      .describe("The secret for each {name} in the URL's path or query"),
  })
  .superRefine((config, context) => {
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message })
    for (const name of Object.keys(config.urlSecrets ?? {})) {
      if (!hasPlaceFor(config.url, name))
        refuse(['urlSecrets', name], `the URL's path and query have no {${name}}`)
    }
    if (!config.auth) {
      for (const field of ['oauthClient', 'oauthScopes'] as const)
        if (config[field]) refuse([field], 'needs auth:"oauth"')
      return
    }
    const sent = Object.keys({ ...config.headers, ...config.secretHeaders })
    if (config.authRef) sent.push(config.authHeader ?? 'authorization')
    if (sent.some((name) => name.toLowerCase() === 'authorization')) {
      refuse(['auth'], 'OAuth needs the Authorization header for itself, so nothing else may set it')
    }
  })

export type McpConfig = z.output<typeof mcpConfig>
export type McpNode = NodeRecord<McpConfig>

/** The MCP server behind one mount. */
export interface Upstream {
  node: McpNode
  destination: Destination
  oauth?: OAuthMount
}

/** A server, and who the gateway is to it. */
export interface Peer extends Credentials {
  url: string
  destination: Destination
}

export function upstreamOf(node: McpNode): Upstream {
  const { config } = node
  return {
    node,
    destination: destinationOf(config.url, node),
    oauth: config.auth && oauthMount(node, config),
  }
}

export function secretsOf({
  authRef,
  oauthClient,
  secretHeaders,
  urlSecrets,
}: McpConfig): (string | undefined)[] {
  return [
    authRef,
    oauthClient?.clientSecretRef,
    ...[secretHeaders, urlSecrets].flatMap((refs) => Object.values(refs ?? {})),
  ]
}

/** Where every request to a mount's server goes and what it carries. A change in it starts a new session. */
export async function peerOf(
  gateway: Gateway,
  { node, destination }: Upstream,
  token?: string,
): Promise<Peer> {
  const { config } = node
  const { headers, secrets } = await credentialsOf(gateway, config)
  for (const name in config.secretHeaders) {
    const ref = config.secretHeaders[name] as string
    const secret = headerSafe(ref, await requireSecret(gateway, ref))
    headers[name.toLowerCase()] = secret
    // A server that quotes a credential may leave its scheme out.
    secrets.push(secret, secret.replace(/^\w+ +/, ''))
  }
  if (token) {
    headers.authorization = `Bearer ${token}`
    secrets.push(token)
  }
  const filled = config.urlSecrets && (await fillUrl(gateway, config))
  if (filled) secrets.push(...filled.secrets)
  return { url: filled?.url ?? config.url, destination, headers, secrets }
}
