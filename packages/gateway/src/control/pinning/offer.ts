import type { Offer, Verdict } from '../../catalog/review.ts'
import { loadIndex } from '../../catalog/storage.ts'
import type { Gateway } from '../../gateway.ts'
import { blobOf } from '../../state/blobs.ts'
import { acceptedTools, offeredTools, type ToolsRef } from '../../state/nodes.ts'
import { tellToolChanges } from '../audit/changes.ts'
import { anyChange, compareTools } from './compare.ts'

/** The same stored pages under an index that lacks some tools. Nothing can list or call what no index names. */
async function without(gateway: Gateway, ref: ToolsRef, names: Set<string>): Promise<ToolsRef> {
  const index = await blobOf((await loadIndex(gateway, ref)).filter(({ name }) => !names.has(name)))
  await gateway.blobs.put([index])
  return { ...ref, index: index.digest }
}

/** With `pin`, only tools that are as they were accepted are served. Any change goes to the audit. */
export async function weighOffer({ node, offered, pin }: Offer, gateway: Gateway): Promise<Verdict> {
  const last = offeredTools(node)
  const accepted = acceptedTools(node)
  const lists = { tools: offered, review: undefined }
  if (!last || !accepted) return { lists }
  const news = await compareTools(gateway, last, offered)
  const also: Verdict['also'] = (transaction, by) => {
    if (anyChange(news)) tellToolChanges(transaction, node.path, news, by)
  }
  const pending = pin && (node.review ? await compareTools(gateway, accepted, offered) : news)
  if (!pending || !anyChange(pending)) return { lists, also }
  const tools = await without(gateway, offered, new Set([...pending.added, ...pending.changed]))
  return { lists: { tools, review: { accepted, offered } }, also }
}
