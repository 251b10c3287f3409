import type { NodeKind } from '@tool-bridge/core/help/model'
import type { Presence } from '@tool-bridge/core/help/tree'
import type { JsonObject } from '@tool-bridge/core/json'
import type { ZodType } from 'zod'
import type { ToolList } from '../catalog/tool-list.ts'
import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import type { Call } from '../pipeline/call.ts'
import type { NodeRecord } from '../state/nodes.ts'
import type { Commands } from './command.ts'
import type { Relay } from './relay.ts'
import type { Subtree } from './subtree.ts'

/** A node that is about to be written. */
export interface Mount<Config> {
  /** The record so far. It keeps the id of a node of the same kind that it replaces. */
  node: NodeRecord<Config>
  previous: NodeRecord | undefined
  call: Call
  /** The gateway itself writes it, for a device or an embedding program. */
  internal: boolean
  /** Refuses the mount unless the caller has `admin` on `system/registry`. `to` completes "…is needed to". */
  requireOperator(to: string): void
}

/** What a probe learned, to be stored with the node. */
export interface Probed<Config> {
  /** The config to keep in memory, where the given one holds bulk. See `Kind.fullConfig`. */
  config?: Config
  tools?: ToolList
  data?: JsonObject
  warnings?: string[]
  /** Why the node cannot serve yet, although it is worth mounting. */
  failing?: string
}

/** One kind of node. Nothing outside a kind's folder asks what kind a node is. */
export interface Kind<Config = JsonObject> {
  name: NodeKind
  config: ZodType<Config>
  /** Only the gateway may write nodes of this kind. */
  internal?: true
  /** The secrets that a config names. Writing such a node takes `admin` on `system/secret`. */
  secretRefs?(config: Config): (string | undefined)[]
  /** Proves that the mount can work, or throws the cause. Nothing is stored before it returns. */
  probe?(mount: Mount<Config>): Promise<Probed<Config>>
  /**
   * The config as it was written, where `probe` moved part of it out of the record. With `brief` it may
   * leave out bulk that nobody wrote by hand.
   */
  fullConfig?(node: NodeRecord<Config>, gateway: Gateway, brief?: boolean): Promise<Config>
  /** Must do no I/O. */
  open(node: NodeRecord<Config>, gateway: Gateway): Source
}

/** What a node does. */
export interface Source {
  /** All its commands, whoever asks; the pipeline trims them. Warm, it reads no storage. */
  commands(call: Call): Eventually<Commands>
  /** What `~describe` lists. */
  capabilities?: string[]
  /** Loads the command list from the upstream again. */
  refresh?(call: Call): Promise<void>
  /** Hears that a caller asked for a command that is not in the list. */
  missed?(call: Call): void
  /** Present where the node stands for an MCP server, whose resources and prompts can pass through. */
  relay?: Relay
  /** Present where the node stands for a subtree that is kept elsewhere. */
  subtree?: Subtree
  presence?(call: Call): Presence | undefined | Promise<Presence | undefined>
}

/** Declares a kind with its own config type, for a list that holds kinds of every type. */
export function defineKind<Config extends object>(kind: Kind<Config>): Kind {
  return kind as unknown as Kind
}
