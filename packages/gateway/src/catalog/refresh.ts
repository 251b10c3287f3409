import { clip } from '@tool-bridge/core/text'
import type { Gateway } from '../gateway.ts'
import { briefWarnings } from '../mount/warnings.ts'
import { NODES, type NodeRecord } from '../state/nodes.ts'
import { reviewTools, type Verdict } from './review.ts'
import { digestOfTools, packTools } from './storage.ts'
import type { ToolList } from './tool-list.ts'

/** Changes what the gateway has learned about a node, unless someone has written the node since. */
function amend(
  gateway: Gateway,
  node: NodeRecord<unknown>,
  fields: Partial<NodeRecord>,
  also?: Verdict['also'],
): Promise<void> {
  return gateway.change(undefined, (transaction) => {
    const current = transaction.get(NODES, node.path)
    if (current?.id !== node.id || current.updatedAt !== node.updatedAt) return
    const amended = { ...current, ...fields, failing: fields.failing && (current.failing ?? fields.failing) }
    if (JSON.stringify(amended) === JSON.stringify(current)) return
    if (current.tools?.source !== amended.tools?.source) also?.(transaction)
    transaction.put(NODES, node.path, amended)
  })
}

/** Records that the upstream cannot be reached, or with no message that it can again. */
export async function markFailing(
  gateway: Gateway,
  node: NodeRecord<unknown>,
  message?: string,
): Promise<void> {
  if ((message === undefined) === (node.failing === undefined)) return
  const failing =
    message === undefined ? undefined : { message: clip(message, 300), since: new Date().toISOString() }
  await amend(gateway, node, { failing })
}

/** Stores a complete list from the upstream. An unchanged one writes nothing. */
export async function storeTools(gateway: Gateway, node: NodeRecord<unknown>, list: ToolList): Promise<void> {
  if ((await digestOfTools(list)) === node.tools?.source) return markFailing(gateway, node)
  const { ref, blobs, warnings } = await packTools(list)
  await gateway.blobs.put(blobs)
  const { lists, also } = await reviewTools(gateway, { node, offered: ref, pin: node.pin })
  await amend(gateway, node, { ...lists, warnings: briefWarnings(warnings) }, also)
}
