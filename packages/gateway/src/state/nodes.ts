import type { JsonObject } from '@tool-bridge/core/json'
import type { Node } from '@tool-bridge/core/wire/node'
import type { Table } from './records.ts'

/** Where a node's tool list is kept. */
export interface ToolsRef {
  /** The digest of the list as the upstream gave it, to notice a change cheaply. */
  source: string
  /** The digest of the index blob. */
  index: string
  /** The digests of the other blobs. */
  parts: string[]
}

/** A node as the authority keeps it. Its bulk is in blobs. */
export interface NodeRecord<Config = JsonObject> extends Omit<Node, 'config' | 'failing' | 'pendingTools'> {
  /** Random, and new for each mount at a path: whatever belongs to one mount hangs on this. */
  id: string
  config: Config
  /** Its writer was allowed to point it at a loopback, private or link-local address. */
  trusted?: true
  /** The tools that it serves. */
  tools?: ToolsRef
  /** Present while the upstream of a pinned node differs from what was accepted. */
  review?: { accepted: ToolsRef; offered: ToolsRef }
  /** What the kind's probe wanted kept. Never shown. */
  data?: JsonObject
  failing?: { message: string; since: string }
}

/** The list as the upstream last gave it, withheld tools included. */
export const offeredTools = ({ review, tools }: NodeRecord<unknown>): ToolsRef | undefined =>
  review?.offered ?? tools

/** The list that a pinned node is held to. Pinning a node accepts the tools that it serves at that moment. */
export const acceptedTools = (node: NodeRecord<unknown> | undefined): ToolsRef | undefined =>
  node?.review?.accepted ?? node?.tools

export const NODES: Table<NodeRecord> = {
  name: 'node',
  blobs({ tools, review }) {
    const lists = [tools, review?.accepted, review?.offered]
    const all = new Set(lists.flatMap((ref) => (ref ? [ref.index, ...ref.parts] : [])))
    return all.size > 0 ? [...all] : undefined
  },
}
