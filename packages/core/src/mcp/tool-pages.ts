import { utf8 } from '../encoding.ts'
import type { JsonObject } from '../json.ts'
import { formatBytes } from '../limits.ts'

const MAX_PAGES = 2000

export interface ToolPages {
  /** Sends `tools/list`, and gives its result. */
  page(cursor: string | undefined): Promise<JsonObject | undefined>
  maxBytes: number
  /** The error for a list that cannot be read whole. `why` continues "the tool list". */
  fault(why: string): Error
}

export interface ListedTools {
  /** As the server gave them. */
  tools: unknown[]
  /** False where the server gave the same cursor twice, so that there may be more. */
  complete: boolean
}

export async function walkToolPages({ page, maxBytes, fault }: ToolPages): Promise<ListedTools> {
  const pages: unknown[][] = []
  const cursors = new Set<string>()
  let cursor: string | undefined
  let bytes = 0
  while (cursors.size < MAX_PAGES) {
    const result = await page(cursor)
    if (!Array.isArray(result?.tools)) throw fault('has no "tools"')
    bytes += utf8(JSON.stringify(result)).length
    if (bytes > maxBytes) throw fault(`is larger than ${formatBytes(maxBytes)}`)
    pages.push(result.tools)
    cursor = typeof result.nextCursor === 'string' ? result.nextCursor : undefined
    if (!cursor || cursors.has(cursor)) return { tools: pages.flat(), complete: !cursor }
    cursors.add(cursor)
  }
  throw fault(`has more than ${MAX_PAGES} pages`)
}
