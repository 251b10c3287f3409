import { unavailable } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import type { UpstreamFields } from '@tool-bridge/core/wire/upstream'
import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'

export interface Credentials {
  /** The mount's own headers and its credential, with names in lower case. */
  headers: Record<string, string>
  /** The values to keep out of errors. */
  secrets: string[]
}

export async function requireSecret(gateway: Gateway, name: string): Promise<string> {
  const value = await gateway.secrets.get(name)
  if (value !== undefined) return value
  throw unavailable(`the secret ${quote(name)} that this mount needs is not set`, { retryable: false })
}

/** A secret as a header value. The runtime's own error for a bad one would quote it. */
export function headerSafe(name: string, secret: string): string {
  const value = secret.trim()
  if (/^[ -~]*$/.test(value)) return value
  throw unavailable(
    `the secret ${quote(name)} cannot go in a header: it is not printable ASCII on one line`,
    {
      retryable: false,
    },
  )
}

export function credentialsOf(gateway: Gateway, config: UpstreamFields): Eventually<Credentials> {
  const { authRef, authHeader = 'authorization', authScheme = 'Bearer' } = config
  const headers: Record<string, string> = {}
  for (const name in config.headers) headers[name.toLowerCase()] = config.headers[name] as string
  if (!authRef) return { headers, secrets: [] }
  return requireSecret(gateway, authRef).then((value) => {
    const secret = headerSafe(authRef, value)
    headers[authHeader.toLowerCase()] = authScheme ? `${authScheme} ${secret}` : secret
    return { headers, secrets: [secret] }
  })
}
