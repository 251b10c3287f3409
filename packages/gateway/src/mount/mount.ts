import { conflict, notFound } from '@tool-bridge/core/errors'
import type { Path } from '@tool-bridge/core/path'
import { reviewTools, type Verdict } from '../catalog/review.ts'
import { currentCaller } from '../pipeline/authenticate.ts'
import type { Call } from '../pipeline/call.ts'
import { holdSecret } from '../secrets/exists.ts'
import { acceptedTools, NODES, type NodeRecord } from '../state/nodes.ts'
import type { Transaction } from '../state/transaction.ts'
import { type Draft, draftNode, type MountInput } from './draft.ts'
import { checkExisting, checkTarget, secretsNamedBy } from './rules.ts'

export interface MountOptions {
  /** The gateway itself mounts these, on behalf of the caller: a device's nodes, or an embedder's. */
  internal?: boolean
  /** Adds to the transaction that writes the nodes. */
  also?(transaction: Transaction): void
}

const sameBut = (a: NodeRecord, b: NodeRecord): boolean =>
  JSON.stringify({ ...a, updatedAt: '' }) === JSON.stringify({ ...b, updatedAt: '' })

const sameAcceptance = (a: NodeRecord | undefined, b: NodeRecord | undefined): boolean =>
  a?.pin === b?.pin && acceptedTools(a)?.source === acceptedTools(b)?.source

/** Stores drafts, all or none. The gateway's own mounts write nothing where nothing changed. */
export async function commitDrafts(
  call: Call,
  drafts: Draft[],
  options: MountOptions = {},
): Promise<NodeRecord[]> {
  const { gateway } = call
  const unstored = drafts.filter(
    ({ node, previous }) =>
      node.tools?.source !== previous?.tools?.source || node.tools?.index !== previous?.tools?.index,
  )
  await gateway.blobs.put(unstored.flatMap(({ tools }) => tools?.blobs ?? []))
  const verdicts = new Map<Draft, Verdict>()
  for (const draft of drafts) {
    const { node, previous } = draft
    if (node.tools && node.id === previous?.id)
      verdicts.set(draft, await reviewTools(gateway, { node: previous, offered: node.tools, pin: node.pin }))
  }
  return gateway.change(call, (transaction) => {
    // A probe can take long enough for the key to be revoked, or for another key to take the path.
    currentCaller(gateway, call.caller)
    const nodes = drafts.map((draft) => {
      const verdict = verdicts.get(draft)
      const node = { ...draft.node, ...verdict?.lists }
      const current = transaction.get(NODES, node.path)
      checkExisting(call, current)
      if (options.internal && current && sameBut(current, node)) return current
      // What was accepted or pinned during the probe must not be undone.
      if ((node.pin || current?.pin) && !sameAcceptance(current, draft.previous))
        throw conflict(`${node.path} changed meanwhile; try again`)
      for (const name of secretsNamedBy(gateway, node)) holdSecret(gateway, transaction, name)
      verdict?.also?.(transaction, call)
      transaction.put(NODES, node.path, node)
      return node
    })
    options.also?.(transaction)
    return nodes
  })
}

/** The one way onto the tree: checks the rules, probes each node, and then stores them all or none. */
export async function mount(
  call: Call,
  inputs: MountInput[],
  options: MountOptions = {},
): Promise<NodeRecord[]> {
  if (options.internal) for (const feature of call.gateway.features) feature.screenInternalMount?.(call)
  await call.gateway.state.sync()
  const drafts: Draft[] = []
  for (const input of inputs) drafts.push(await draftNode(call, input, options.internal))
  return commitDrafts(call, drafts, options)
}

export async function unmount(call: Call, path: Path): Promise<void> {
  checkTarget(call, path)
  await call.gateway.change(call, (transaction) => {
    const place = call.gateway.tree.root.get(path)
    if (!place) throw notFound('no such node')
    checkExisting(call, transaction.get(NODES, path))
    if (place.size > 0) throw conflict(`${path} has children; remove them first`)
    transaction.delete(NODES, path)
  })
}
