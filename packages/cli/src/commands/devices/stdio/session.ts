import { Client, ProtocolError, type StandardSchemaV1, type Transport } from '@modelcontextprotocol/client'
import { DEVICE_LIMITS } from '@tool-bridge/core/device/limits'
import { messageOf, outcomeUnknown, toolError } from '@tool-bridge/core/errors'
import { checkNesting, isObject, type JsonObject } from '@tool-bridge/core/json'
import { LIMITS } from '@tool-bridge/core/limits'
import { mcpResultOf } from '@tool-bridge/core/mcp/result'
import { specOfMcpTool } from '@tool-bridge/core/mcp/tool'
import { walkToolPages } from '@tool-bridge/core/mcp/tool-pages'
import { clip } from '@tool-bridge/core/text'
import type { McpResult, ToolSpec } from '@tool-bridge/core/tool'
import { VERSION } from '@tool-bridge/core/version'

/** A first `npx` or `docker run` downloads the server. */
const START_MS = 300_000

/** The SDK's own schemas drop unknown fields, and refuse a whole list over one odd tool. */
const AS_IT_IS: StandardSchemaV1<JsonObject> = {
  '~standard': { version: 1, vendor: 'tool-bridge', validate: (value) => ({ value: value as JsonObject }) },
}

/** Without `stateless` it opens with the handshake, since many servers fail on any other first message. */
export async function openSession(
  transport: Transport,
  stateless: boolean,
  onToolsChanged: () => void,
): Promise<Client> {
  const client = new Client(
    { name: 'tool-bridge', version: VERSION },
    {
      versionNegotiation: { mode: stateless ? 'auto' : 'legacy' },
      listChanged: { tools: { autoRefresh: false, onChanged: onToolsChanged } },
    },
  )
  await client.connect(transport, { timeout: START_MS })
  return client
}

/** The gateway refuses a whole hello, with every other server in it, over one tool that nests too deeply. */
function fitsHello(spec: ToolSpec, warn: (text: string) => void): boolean {
  try {
    checkNesting({ expose: { nodes: [{ cmds: [spec] }] } }, `its tool ${spec.name}`)
    return true
  } catch (error) {
    warn(`is not exposed in full: ${messageOf(error)}`)
    return false
  }
}

/** Every page of a server's tools. The gateway vets each one. */
export async function listTools(client: Client, warn: (text: string) => void): Promise<ToolSpec[]> {
  if (!client.getServerCapabilities()?.tools) return []
  const { tools } = await walkToolPages({
    page: (cursor) => client.request({ method: 'tools/list', params: { cursor } }, AS_IT_IS),
    // All of a device's lists travel in one frame, and one server must leave room for the others.
    maxBytes: DEVICE_LIMITS.frameBytes / 2,
    fault: (why) => new Error(`its tool list ${why}`),
  })
  const specs = tools.filter(isObject).map(specOfMcpTool)
  return [...new Map(specs.map((spec) => [spec.name, spec])).values()].filter((spec) => fitsHello(spec, warn))
}

/** `signal` carries the call's deadline, and sends the server a cancellation. */
export async function callTool(
  client: Client,
  name: string,
  args: JsonObject,
  signal: AbortSignal,
): Promise<McpResult> {
  const request = { method: 'tools/call', params: { name, arguments: args } }
  const answer = await client
    .request(request, AS_IT_IS, { signal, timeout: LIMITS.maxUpstreamTimeoutMs })
    .catch((error) => {
      signal.throwIfAborted()
      if (!(error instanceof ProtocolError))
        throw outcomeUnknown(client.transport ? clip(error.message, 300) : 'the server ended during the call')
      const upstream = { code: error.code, data: error.data }
      throw toolError(clip(error.message, 4000), { fields: { upstream } })
    })
  const result = mcpResultOf(answer)
  if (!result) throw outcomeUnknown('the server answered with content that is not a list of blocks')
  return result
}
