import { METHOD_NOT_FOUND } from '@modelcontextprotocol/client'
import { unavailable } from '@tool-bridge/core/errors'
import { isObject } from '@tool-bridge/core/json'
import { LIMITS } from '@tool-bridge/core/limits'
import { specOfMcpTool } from '@tool-bridge/core/mcp/tool'
import { type ListedTools, walkToolPages } from '@tool-bridge/core/mcp/tool-pages'
import { clip } from '@tool-bridge/core/text'
import { loadTools } from '../../catalog/storage.ts'
import type { StoredTool } from '../../catalog/tool-list.ts'
import type { Call } from '../../pipeline/call.ts'
import { ask } from './ask.ts'
import type { Upstream } from './config.ts'
import type { Session } from './connect.ts'
import { type Mirror, mirrorsOf } from './mirrors.ts'

export type McpTool = StoredTool<Mirror[]>

export interface Listing extends ListedTools {
  tools: McpTool[]
  session: Session
}

function storedTool(given: unknown): McpTool {
  const spec = specOfMcpTool(isObject(given) ? given : {})
  const mirrors = mirrorsOf(spec.inputSchema)
  return mirrors.length > 0 ? { ...spec, route: mirrors } : spec
}

function incomplete(why: string): Error {
  return unavailable(`the upstream's tool list cannot be read: ${why}`, { retryable: false })
}

async function walk(upstream: Upstream, call: Call, stale?: Session): Promise<Listing> {
  let session!: Session
  const { tools, complete } = await walkToolPages({
    maxBytes: LIMITS.upstreamBytes,
    fault: (why) => incomplete(`it ${why}`),
    async page(cursor) {
      const answer = await ask(upstream, call, {
        method: 'tools/list',
        params: { cursor },
        effect: 'read',
        stale,
      })
      session = answer.session
      if (!answer.error) return answer.result
      if (answer.error.code === METHOD_NOT_FOUND && !session.capabilities.tools) return { tools: [] }
      throw incomplete(clip(answer.error.message, 300))
    },
  })
  return { tools: tools.map(storedTool), session, complete }
}

/** Every page of a server's tools. It throws rather than give a list that would drop some. */
export async function listTools(upstream: Upstream, call: Call): Promise<Listing> {
  let listing = await walk(upstream, call)
  // Some servers answer an expired session with an empty list.
  if (listing.tools.length === 0) listing = await walk(upstream, call, listing.session)
  if (listing.complete) return listing
  const ref = upstream.node.tools
  const byName = new Map<string, McpTool>()
  for (const tool of [...listing.tools, ...(ref ? await loadTools<Mirror[]>(call.gateway, ref) : [])]) {
    if (!byName.has(tool.name)) byName.set(tool.name, tool)
  }
  return { ...listing, tools: [...byName.values()] }
}
