import { invalid, unavailable } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { quote } from '@tool-bridge/core/text'
import type { Effect, ToolSpec } from '@tool-bridge/core/tool'
import type { ProviderFields } from '@tool-bridge/core/wire/upstream'
import type { Gateway } from '../gateway.ts'
import { perGateway } from '../per-gateway.ts'
import type { Call } from '../pipeline/call.ts'
import type { Result } from '../pipeline/result.ts'
import type { NodeRecord } from '../state/nodes.ts'
import type { Mount } from './kind.ts'

export type Profile = 'tool' | 'context'

/** What a provider offers, learned when it is mounted. */
export interface Offer {
  /** The tools of a tool provider. Without a list, a call to any name goes to it. */
  tools?: ToolSpec[]
  /** The verbs of a context provider. */
  verbs?: string[]
  /** Kept as `node.data`. */
  data?: JsonObject
  /** Why the tools could not be listed just now. */
  failing?: string
}

/** The way to one provider. */
export interface Channel {
  /** Runs a tool or a context verb. The effect decides what a failure in transit means. */
  invoke(command: { name: string; effect?: Effect }, args: JsonObject, call: Call): Promise<Result>
  /** The current tools, from a provider whose list can change behind the gateway's back. */
  list?(call: Call): Promise<ToolSpec[]>
}

/** How the gateway reaches providers of one sort: devices, plugins, or functions in its own process. */
export interface Transport {
  serves(provider: string, gateway: Gateway): boolean
  /** A transport that only the gateway may mount checks `mount.internal` here. */
  probe(mount: Mount<ProviderFields>, profile: Profile): Promise<Offer>
  /** Must do no I/O. */
  open(node: NodeRecord<ProviderFields>, profile: Profile, gateway: Gateway): Channel
}

export const transports = perGateway(({ features }) =>
  features.flatMap((feature) => feature.transports ?? []),
)

export function serving(gateway: Gateway, provider: string): Transport | undefined {
  return transports(gateway).find((candidate) => candidate.serves(provider, gateway))
}

/** The transport for a provider that is being mounted. */
export function transportOf(gateway: Gateway, provider: string): Transport {
  const transport = serving(gateway, provider)
  if (transport) return transport
  throw invalid(`this gateway has no provider named ${quote(provider)}`, {
    hint: 'POST /system/catalog/list shows the well-known services, and /system/plugin/list the registered plugins.',
  })
}

/** The way to a mounted provider. Look it up on each use, so that help still works after the provider has gone. */
export function channelOf(node: NodeRecord<ProviderFields>, profile: Profile, gateway: Gateway): Channel {
  const { provider } = node.config
  const transport = serving(gateway, provider)
  if (transport) return transport.open(node, profile, gateway)
  throw unavailable(`the provider ${quote(provider)} has been removed since this mount was written`, {
    retryable: false,
  })
}
