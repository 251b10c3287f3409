import { toBase64, utf8 } from '@tool-bridge/core/encoding'
import { unavailable } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import type { HttpConfig, SecurityScheme } from '@tool-bridge/core/wire/http-tool'
import { after, type Eventually } from '../../eventually.ts'
import type { Gateway } from '../../gateway.ts'
import { type Credentials, credentialsOf, headerSafe, requireSecret } from '../../outbound/credentials.ts'
import { secretFields } from '../../secrets/fields.ts'
import { type Pair, percentEncode } from './styles.ts'

/** What the mount adds to a request: its own headers and its credential. */
export interface Fixed extends Credentials {
  query: Pair[]
}

/** A secret with fields gives one to each scheme, by name. A plain one serves the first scheme that stands alone. */
function valuesFor(alternatives: string[][], secret: string, config: HttpConfig): [string, string][] {
  const fields = secretFields(secret)
  const valueFor = (name: string, alone: boolean): unknown => {
    if (!fields) return alone ? secret : undefined
    const isLogin = config.securitySchemes?.[name]?.type === 'basic' && typeof fields.username === 'string'
    return fields[name] ?? (isLogin ? `${fields.username}:${fields.password ?? ''}` : undefined)
  }
  for (const names of alternatives) {
    const values = names.map((name) => [name, valueFor(name, names.length === 1)])
    if (values.every(([, value]) => typeof value === 'string')) return values as [string, string][]
  }
  const wanted = alternatives.map((names) => names.map(quote).join(' and ')).join(', or ')
  throw unavailable(`the secret ${quote(config.authRef)} needs a field for each security scheme: ${wanted}`, {
    retryable: false,
  })
}

function apply(scheme: SecurityScheme, given: string, authRef: string, fixed: Fixed): void {
  const { headers, query, secrets } = fixed
  const value = given.trim()
  secrets.push(value)
  if (scheme.type === 'query') query.push([percentEncode(scheme.name), percentEncode(value)])
  else if (scheme.type === 'header') headers[scheme.name.toLowerCase()] = headerSafe(authRef, value)
  else if (scheme.type === 'cookie') {
    headers.cookie = [headers.cookie, `${scheme.name}=${headerSafe(authRef, value)}`]
      .filter(Boolean)
      .join('; ')
  } else if (scheme.type === 'bearer') headers.authorization = `Bearer ${headerSafe(authRef, value)}`
  else {
    const login = toBase64(utf8(value.includes(':') ? value : `${value}:`))
    headers.authorization = `Basic ${login}`
    secrets.push(login, value.slice(value.indexOf(':') + 1))
  }
}

const withNoQuery = ({ headers, secrets }: Credentials): Fixed => ({ headers, secrets, query: [] })

async function bySchemes(
  gateway: Gateway,
  config: HttpConfig,
  authRef: string,
  security: string[][],
): Promise<Fixed> {
  const fixed = withNoQuery(await credentialsOf(gateway, { headers: config.headers }))
  if (security.length === 0) return fixed
  for (const [name, value] of valuesFor(security, await requireSecret(gateway, authRef), config))
    apply(config.securitySchemes?.[name] as SecurityScheme, value, authRef, fixed)
  return fixed
}

/** `authHeader` and `authScheme`, where the mount has either, go before a tool's security schemes. */
export function fixedFor(gateway: Gateway, config: HttpConfig, security?: string[][]): Eventually<Fixed> {
  const { authRef, authHeader, authScheme } = config
  const isStated = authHeader !== undefined || authScheme !== undefined
  if (!authRef || !security || (isStated && security.length > 0))
    return after(credentialsOf(gateway, config), withNoQuery)
  return bySchemes(gateway, config, authRef, security)
}

/** The secret must serve some tool. It need not serve all: an API often has a few for another sort of key. */
export async function checkSecret(gateway: Gateway, config: HttpConfig): Promise<void> {
  const needs = new Map(config.tools?.map(({ security }) => [JSON.stringify(security), security]))
  needs.delete('[]')
  const tries = (needs.size > 0 ? [...needs.values()] : [undefined]).map((need) =>
    fixedFor(gateway, config, need),
  )
  await Promise.any(tries).catch(() => tries[0])
}
