import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createInterface } from 'node:readline'
import { LARGE_REPLY } from './large-bodies.ts'

// An MCP server that costs almost nothing. /json and /stream keep a session; /stateless needs none.
// With the argument `stdio` it serves its standard input, for a proxy that takes no other kind.
// With `large` its tool gives a long text.

const inputSchema = { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] }
const RESULTS: Record<string, object> = {
  initialize: {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'bench', version: '1' },
  },
  'server/discover': {
    supportedVersions: ['2026-07-28'],
    capabilities: { tools: {} },
    ttlMs: 0,
    cacheScope: 'private',
  },
  'tools/list': { tools: [{ name: 'find', description: 'Look up one order', inputSchema }] },
  'tools/call': {
    content: [{ type: 'text', text: process.argv[2] === 'large' ? LARGE_REPLY : 'Order 7 has shipped.' }],
  },
}

const server = createServer((request, response) => {
  let body = ''
  request.on('data', (chunk) => (body += chunk))
  request.on('end', () => {
    const { id, method } = JSON.parse(body || '{}')
    const stateless = request.url === '/stateless'
    if (request.method !== 'POST' || (method === 'server/discover' && !stateless))
      return response.writeHead(405).end()
    if (id === undefined) return response.writeHead(202).end()
    const result = { ...RESULTS[method], ...(stateless && { resultType: 'complete' }) }
    const json = JSON.stringify({ result, jsonrpc: '2.0', id })
    if (method === 'initialize') response.setHeader('mcp-session-id', 'kept')
    if (request.url !== '/stream') return response.setHeader('content-type', 'application/json').end(json)
    return response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`event: message\ndata: ${json}\n\n`)
  })
})

if (process.argv[2] === 'stdio') {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method } = JSON.parse(line)
    const reply =
      method === 'server/discover'
        ? { error: { code: -32601, message: 'no' } }
        : { result: RESULTS[method] ?? {} }
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }))
  }
} else {
  server.listen(0, '127.0.0.1', () =>
    process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
  )
  process.on('disconnect', () => process.exit())
}
