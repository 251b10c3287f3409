import type { Gateway } from '../gateway.ts'
import type { Call } from '../pipeline/call.ts'
import type { NodeRecord, ToolsRef } from '../state/nodes.ts'
import type { Transaction } from '../state/transaction.ts'

/** A new list from the upstream of a node that has one. Its blobs are stored. */
export interface Offer {
  node: NodeRecord<unknown>
  offered: ToolsRef
  /** Whether the node will be pinned once the list is stored. */
  pin: boolean | undefined
}

export interface Verdict {
  /** What the node will serve, and what it withholds. */
  lists: Pick<NodeRecord, 'tools' | 'review'>
  /** Adds to the transaction that stores the lists. */
  also?(transaction: Transaction, by?: Call): void
}

/** Without a feature that reviews tools, a node serves what it is offered. */
export async function reviewTools(gateway: Gateway, offer: Offer): Promise<Verdict> {
  const reviewer = gateway.features.find((feature) => feature.reviewTools)
  return reviewer?.reviewTools?.(offer, gateway) ?? { lists: { tools: offer.offered } }
}
