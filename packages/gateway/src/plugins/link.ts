import { invalid, isTbError } from '@tool-bridge/core/errors'
import { isObject, type JsonObject } from '@tool-bridge/core/json'
import { MiB } from '@tool-bridge/core/limits'
import { type PluginExport, pluginDescription } from '@tool-bridge/core/plugin/contract'
import type { PluginManifest } from '@tool-bridge/core/plugin/manifest'
import { parseWith } from '@tool-bridge/core/schema/zod'
import type { Effect } from '@tool-bridge/core/tool'
import { readText } from '../bytes.ts'
import { afterDelivery } from '../control/not-run.ts'
import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import { type Credentials, credentialsOf } from '../outbound/credentials.ts'
import { exchange } from '../outbound/exchange.ts'
import { redactValue } from '../outbound/redact.ts'
import { type Destination, destinationOf } from '../outbound/send.ts'
import { failureOfWire, valueOfWire, type WireValue } from '../outbound/wire.ts'
import type { Call } from '../pipeline/call.ts'
import { type PluginRecord, tokenLabel } from './records.ts'

const PROBE_MS = 10_000

export interface Answer extends WireValue {
  /** The credentials that went with the request. */
  secrets: string[]
}

/** The way to a plugin's service, with the gateway's own credential. */
export class Link {
  readonly #manifest: PluginManifest
  readonly #destination: Destination
  readonly #token: string | undefined

  constructor(manifest: PluginManifest, trusted: boolean | undefined, token: string | undefined) {
    this.#manifest = manifest
    this.#destination = { ...destinationOf(manifest.endpoint, { trusted }), confined: true }
    this.#token = token
  }

  /** Why the plugin is not healthy, if it is not. An address that the policy refuses is thrown. */
  async ailment(call: Call): Promise<string | undefined> {
    const { healthPath } = this.#manifest
    try {
      const answer = await this.#get(call, healthPath)
      return isObject(answer) && answer.healthy === true
        ? undefined
        : `${healthPath} did not give {"healthy":true}`
    } catch (error) {
      if (!isTbError(error) || (error.status < 500 && error.reason !== 'bad_plugin')) throw error
      return error.message
    }
  }

  async exports(call: Call): Promise<PluginExport[]> {
    return parseWith(pluginDescription, await this.#get(call, '/~describe'), '~describe of the plugin')
      .exports
  }

  /** `more` holds the headers of one mount, and its secrets. */
  async post(call: Call, body: JsonObject, effect: Effect | undefined, more: Credentials): Promise<Answer> {
    const own = await this.#credentials(call.gateway)
    const secrets = [...own.secrets, ...more.secrets]
    const reply = await exchange(call, this.#destination, {
      url: this.#manifest.endpoint,
      method: 'POST',
      headers: Object.assign(own.headers, more.headers, { 'content-type': 'application/json' }),
      body: JSON.stringify(body),
      read: readText,
      effect,
      secrets,
      timeoutMs: this.#manifest.timeoutMs,
    })
    if (!reply.response.ok) throw afterDelivery(failureOfWire(reply, effect, secrets), effect)
    const { value, json } = valueOfWire(reply, effect, secrets)
    return { value, json, secrets }
  }

  async #get(call: Call, path: string): Promise<unknown> {
    const { headers, secrets } = await this.#credentials(call.gateway)
    const { response, body } = await exchange(call, this.#destination, {
      url: this.#manifest.endpoint.replace(/\/+$/, '') + path,
      headers: { ...headers, accept: 'application/json' },
      secrets,
      read: readText,
      effect: 'read',
      timeoutMs: PROBE_MS,
      maxBytes: MiB / 4,
    })
    const refuse = (why: string): Error => invalid(`${path} ${why}`, { reason: 'bad_plugin' })
    if (!response.ok) throw refuse(`answered ${response.status}`)
    try {
      return redactValue(JSON.parse(body), secrets)
    } catch {
      throw refuse('did not answer with JSON')
    }
  }

  #credentials(gateway: Gateway): Eventually<Credentials> {
    const { auth } = this.#manifest
    if (auth.kind === 'bearer') return credentialsOf(gateway, { authRef: auth.secretRef })
    const token = this.#token
    return token
      ? { headers: { authorization: `Bearer ${token}` }, secrets: [token] }
      : { headers: {}, secrets: [] }
  }
}

export function tokenOf({ cipher }: Gateway, { plugin, sealed }: PluginRecord): Promise<string> | undefined {
  return sealed ? cipher.open(tokenLabel(plugin.id), sealed) : undefined
}

const links = new WeakMap<PluginRecord, Link>()

export async function linkTo(gateway: Gateway, record: PluginRecord): Promise<Link> {
  const link = links.get(record) ?? new Link(record.plugin, record.trusted, await tokenOf(gateway, record))
  links.set(record, link)
  return link
}
