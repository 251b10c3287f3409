import { tooLarge } from '@tool-bridge/core/errors'
import { formatBytes, KiB, MiB } from '@tool-bridge/core/limits'
import { namesIn, type SharedSchemas, standalone, withDefs } from '@tool-bridge/core/schema/shared'
import { signatureOf } from '@tool-bridge/core/schema/signature'
import { firstLine } from '@tool-bridge/core/text'
import { type Effect, needsConfirmation } from '@tool-bridge/core/tool'
import { sha256Hex } from '../crypto.ts'
import { after, type Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import { type Blob, blobOf } from '../state/blobs.ts'
import type { ToolsRef } from '../state/nodes.ts'
import { type StoredTool, type ToolList, vetTools } from './tool-list.ts'

/** A call loads the page that holds its tool, so pages stay quick to parse. */
const PAGE_LENGTH = 256 * KiB
/** The shared schemas are one blob, which must fit the cache of parsed blobs beside a few pages. */
const SHARED_LENGTH = 6 * MiB

/** What help's index shows of a tool, and where the rest of it is. */
export interface IndexEntry {
  name: string
  summary: string
  signature: string
  effect?: Effect
  confirm?: true
  page: number
  at: number
  /** Its schemas refer to the list's shared ones, which are the last part. */
  shared?: true
}

/** A tool list in its stored form: an index blob, and page blobs of whole tools. */
export interface PackedTools {
  ref: ToolsRef
  index: IndexEntry[]
  blobs: Blob[]
  warnings: string[]
}

export function digestOfTools(list: ToolList): Promise<string> {
  return sha256Hex(JSON.stringify(list))
}

async function sharedBlob(schemas: SharedSchemas): Promise<Blob> {
  const blob = await blobOf(schemas)
  if (blob.text.length <= SHARED_LENGTH) return blob
  throw tooLarge(
    `the tools' shared schemas are larger than ${formatBytes(SHARED_LENGTH)}; mount fewer tools on one node`,
  )
}

export async function packTools(list: ToolList): Promise<PackedTools> {
  const { tools, warnings } = vetTools(list)
  const { schemas } = list
  const pages: StoredTool[][] = []
  let room = 0
  const index = tools.map((tool): IndexEntry => {
    const { length } = JSON.stringify(tool)
    if (length > room) {
      pages.push([])
      room = PAGE_LENGTH
    }
    room -= length
    const { inputSchema, outputSchema } = tool
    const shared = schemas && [inputSchema, outputSchema].some((schema) => namesIn(schema).size > 0)
    return {
      name: tool.name,
      summary: firstLine(tool.description ?? ''),
      signature: signatureOf(shared && inputSchema ? withDefs(inputSchema, schemas) : inputSchema),
      effect: tool.effect,
      confirm: needsConfirmation(tool) || undefined,
      page: pages.length - 1,
      at: (pages.at(-1) as StoredTool[]).push(tool) - 1,
      shared: shared || undefined,
    }
  })
  const indexBlob = await blobOf(index)
  const parts = await Promise.all(pages.map(blobOf))
  if (schemas) parts.push(await sharedBlob(schemas))
  const ref = {
    source: await digestOfTools(list),
    index: indexBlob.digest,
    parts: parts.map(({ digest }) => digest),
  }
  return { ref, index, blobs: [indexBlob, ...parts], warnings }
}

export function loadIndex(gateway: Gateway, ref: ToolsRef): Eventually<IndexEntry[]> {
  return gateway.blobs.get(ref.index)
}

/** Only for a list that was packed with `schemas`. */
export function loadShared(gateway: Gateway, ref: ToolsRef): Eventually<SharedSchemas> {
  return gateway.blobs.get(ref.parts.at(-1) as string)
}

/** The tool as it is stored: its schemas may refer to shared ones. */
export function loadTool<Route>(
  gateway: Gateway,
  ref: ToolsRef,
  entry: IndexEntry,
): Eventually<StoredTool<Route>> {
  const page = gateway.blobs.get<StoredTool<Route>[]>(ref.parts[entry.page] as string)
  return after(page, (tools) => tools[entry.at] as StoredTool<Route>)
}

/** All that defines a tool, with the shared schemas that it refers to. */
export async function loadStandalone(
  gateway: Gateway,
  ref: ToolsRef,
  entry: IndexEntry,
): Promise<StoredTool> {
  const tool = await loadTool(gateway, ref, entry)
  if (!entry.shared) return tool
  const shared = await loadShared(gateway, ref)
  const { inputSchema, outputSchema } = tool
  return {
    ...tool,
    inputSchema: inputSchema && standalone(inputSchema, shared),
    outputSchema: outputSchema && standalone(outputSchema, shared),
  }
}

export async function loadTools<Route>(gateway: Gateway, ref: ToolsRef): Promise<StoredTool<Route>[]> {
  const tools: StoredTool<Route>[] = []
  for (const entry of await loadIndex(gateway, ref)) tools.push(await loadTool(gateway, ref, entry))
  return tools
}
