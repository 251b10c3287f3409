import type { Help } from '@tool-bridge/core/help/model'
import type { Presence } from '@tool-bridge/core/help/tree'
import type { Hono } from 'hono/tiny'
import type { Offer, Verdict } from './catalog/review.ts'
import type { HitSource } from './discovery/search/source.ts'
import type { Eventually } from './eventually.ts'
import type { Gateway } from './gateway.ts'
import type { Kind } from './kinds/kind.ts'
import type { Transport } from './kinds/transport.ts'
import type { Call } from './pipeline/call.ts'
import type { Caller } from './pipeline/caller.ts'
import type { Observer, Step } from './pipeline/invoke.ts'
import type { Target } from './pipeline/resolve.ts'
import type { SealedTable } from './secrets/cipher.ts'
import type { ServiceDefinition } from './services/service.ts'
import type { NodeRecord } from './state/nodes.ts'
import type { Transaction } from './state/transaction.ts'
import type { Endpoint } from './surfaces/http/endpoint.ts'
import type { Builtin } from './system/builtin.ts'

/** One part of the product, as the places where it joins the gateway. All are optional. */
export interface Feature {
  kinds?: Kind[]
  /** Ways to reach the providers of `tool` and `context` nodes. */
  transports?: Transport[]
  /** Nodes under `system/`. */
  builtins?: Builtin[]
  services?: ServiceDefinition[]
  /** Its tables of credentials, which a rotation reseals and a restore checks. */
  sealed?: SealedTable[]
  /** Control endpoints such as `~search`. They run after authentication. */
  endpoints?: Record<`~${string}`, Endpoint>
  /** Routes that come before the tree and do their own authentication. */
  routes?(app: Hono, gateway: Gateway): void
  /** Names the caller of a request that carries a token in place of a key. */
  identify?(request: Request, gateway: Gateway): Promise<Caller | undefined>
  /** May refuse an authenticated request before anything answers it. */
  screen?(call: Call): void
  /** Wraps every attempt to call, refused ones included. */
  observer?: Observer
  /** Wraps the invocation of a command, once it is authorised and its arguments are valid. */
  steps?: Step[]
  /** Search hits from beyond this gateway's own index. */
  hitSource?: HitSource
  /** Adds to the help of a path that the caller can see in full. */
  decorateHelp?(help: Help, target: Target, call: Call): Eventually<void>
  /** Whether the machine that a directory stands for is connected. The first feature that has this answers. */
  presence?(directory: NodeRecord<unknown>, call: Call): Eventually<Presence> | undefined
  /** May refuse a mount that the gateway makes for a caller, which is no command and so passes no step. */
  screenInternalMount?(call: Call): void
  /** Decides what a node serves of its upstream's new list. The first feature that has this answers. */
  reviewTools?(offer: Offer, gateway: Gateway): Promise<Verdict>
  /** Adds to a transaction that is about to commit. It may run more than once for one change. */
  beforeCommit?(transaction: Transaction, gateway: Gateway, by: Call | undefined): void
  /** Runs in the instance that made a change, before the change is acknowledged. */
  afterCommit?(transaction: Transaction, gateway: Gateway, by: Call | undefined): Eventually<void>
}
