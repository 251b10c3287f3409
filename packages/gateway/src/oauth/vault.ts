import type { OAuthTokens } from '@modelcontextprotocol/client'
import { SIGN_IN_MS } from '@tool-bridge/core/wire/authorize'
import type { Gateway } from '../gateway.ts'
import { lazily } from '../lazily.ts'
import type { Sql } from '../ports/sql.ts'
import type { ServiceContext, ServiceDefinition } from '../services/service.ts'
import { Turns } from '../turns.ts'
import type { Registration } from './client.ts'
import { authorizationRequired, needsSignIn, type OAuthMount } from './sign-in.ts'

export const oauthClient = lazily(() => import('./client.ts'))

const FLOWS_PER_MOUNT = 10
/** How long before its end a token is renewed, unless that is more than half its life. */
const MARGIN_MS = 60_000

export interface AccessToken {
  value: string
  renewAt?: number
  expiresAt?: number
}

interface Grant {
  registration: Registration
  access: AccessToken
  refreshToken?: string
}

interface Row {
  saved_at: number
  sealed: string
}

export const isPast = (time: number | undefined): boolean => time !== undefined && time <= Date.now()

const labelOf = ({ binding }: OAuthMount): string => `oauth/${binding}`

function grantOf(registration: Registration, tokens: OAuthTokens): Grant {
  const life = (tokens.expires_in ?? 0) * 1000
  const expiresAt = life > 0 ? Date.now() + life : undefined
  const renewAt = expiresAt && expiresAt - Math.min(MARGIN_MS, life / 2)
  return {
    registration,
    access: { value: tokens.access_token, renewAt, expiresAt },
    refreshToken: tokens.refresh_token,
  }
}

/** The tokens of every mount, and the sign-ins under way. There is one, so refreshes cannot race. */
export class Vault {
  readonly #sql: Sql
  readonly #gateway: Gateway
  readonly #turns = new Turns()
  /** The last refresh of each mount that failed, which answers for all who waited behind it. */
  readonly #failures = new Map<string, { at: number; error: unknown }>()

  constructor({ sql, gateway }: ServiceContext) {
    this.#sql = sql
    this.#gateway = gateway
  }

  beginFlow(stateHash: string, binding: string, sealed: string): void {
    this.#sql.transaction(() => {
      this.#sql.exec(
        `DELETE FROM flows WHERE expires_at <= ? OR rowid IN
          (SELECT rowid FROM flows WHERE binding = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
        Date.now(),
        binding,
        FLOWS_PER_MOUNT - 1,
      )
      this.#sql.exec(
        'INSERT INTO flows VALUES (?, ?, ?, ?)',
        stateHash,
        binding,
        sealed,
        Date.now() + SIGN_IN_MS,
      )
    })
  }

  /** Gives a flow once, and only within its time. */
  takeFlow(stateHash: string): string | undefined {
    const [flow] = this.#sql.exec<{ sealed: string; expires_at: number }>(
      'DELETE FROM flows WHERE state_hash = ? RETURNING sealed, expires_at',
      stateHash,
    )
    return flow && !isPast(flow.expires_at) ? flow.sealed : undefined
  }

  save(mount: OAuthMount, registration: Registration, tokens: OAuthTokens): Promise<void> {
    return this.#turns.take(mount.binding, () => {
      this.#failures.delete(mount.binding)
      return this.#write(mount, grantOf(registration, tokens))
    })
  }

  forget(binding: string): Promise<void> {
    return this.#turns.take(binding, async () => {
      this.#failures.delete(binding)
      this.#sql.exec('DELETE FROM flows WHERE binding = ?', binding)
      this.#sql.exec('DELETE FROM grants WHERE binding = ?', binding)
    })
  }

  /** A token to use, other than the one that the server has `rejected`. A new one is stored before it is given. */
  token(mount: OAuthMount, rejected?: string): Promise<AccessToken> {
    const askedAt = Date.now()
    return this.#turns.take(mount.binding, async () => {
      const grant = await this.#read(mount)
      const { access } = grant
      const works = (): boolean => access.value !== rejected && !isPast(access.expiresAt)
      if (works() && !isPast(access.renewAt)) return access
      try {
        return await this.#refresh(mount, grant, askedAt)
      } catch (error) {
        if (works()) return access
        // The grant is gone, yet a server that lists its tools for anyone would make the mount look signed in.
        if (grant.refreshToken && needsSignIn(error) && !isPast(access.expiresAt))
          await this.#write(mount, { ...grant, access: { ...access, expiresAt: Date.now() } })
        throw error
      }
    })
  }

  async #refresh(
    mount: OAuthMount,
    { registration, refreshToken }: Grant,
    askedAt: number,
  ): Promise<AccessToken> {
    if (!refreshToken) throw authorizationRequired(mount, 'its token has ended and cannot be renewed')
    const failure = this.#failures.get(mount.binding)
    if (failure && failure.at > askedAt) throw failure.error
    try {
      const tokens = await (await oauthClient()).refresh(this.#gateway, mount, registration, refreshToken)
      const grant = grantOf(registration, tokens)
      await this.#write(mount, grant)
      this.#failures.delete(mount.binding)
      return grant.access
    } catch (error) {
      this.#failures.set(mount.binding, { at: Date.now(), error })
      throw error
    }
  }

  async #read(mount: OAuthMount): Promise<Grant> {
    const row = this.#newest(mount)
    if (!row) throw authorizationRequired(mount)
    // Retired encryption keys and client secrets are records of the authority.
    await this.#gateway.ready()
    return JSON.parse(await this.#gateway.cipher.open(labelOf(mount), row.sealed))
  }

  async #write(mount: OAuthMount, grant: Grant): Promise<void> {
    const sealed = await this.#gateway.cipher.seal(labelOf(mount), JSON.stringify(grant))
    const savedAt = Math.max(Date.now(), (this.#newest(mount)?.saved_at ?? 0) + 1)
    this.#sql.transaction(() => {
      this.#sql.exec('DELETE FROM grants WHERE binding = ?', mount.binding)
      this.#sql.exec('INSERT INTO grants VALUES (?, ?, ?)', mount.binding, savedAt, sealed)
    })
  }

  #newest({ binding }: OAuthMount): Row | undefined {
    const newest = 'SELECT saved_at, sealed FROM grants WHERE binding = ? ORDER BY saved_at DESC LIMIT 1'
    return this.#sql.exec<Row>(newest, binding)[0]
  }
}

export const vault: ServiceDefinition<Vault> = {
  name: 'oauth',
  migrations: [
    [
      `CREATE TABLE grants (binding TEXT NOT NULL, saved_at INTEGER NOT NULL, sealed TEXT NOT NULL,
        PRIMARY KEY (binding, saved_at)) WITHOUT ROWID`,
      `CREATE TABLE flows (state_hash TEXT PRIMARY KEY, binding TEXT NOT NULL, sealed TEXT NOT NULL,
        expires_at INTEGER NOT NULL)`,
    ],
  ],
  derived: ['flows'],
  // The newest row counts, so a backup's spent refresh token never displaces the live one.
  restore: 'merge',
  create: (context) => new Vault(context),
}
