import { join } from 'node:path'
import { STATELESS_VERSION } from '@tool-bridge/core/mcp/protocol'
import { ROOT } from '../lib/workspace.ts'
import { McpProcess } from '../testing/mcp-everything.ts'
import type { Bench } from './bench.ts'
import type { Load, Shot } from './load.ts'

export const UPSTREAM = join(import.meta.dirname, 'mcp-upstream.ts')
const PROXY = join(ROOT, 'node_modules/mcp-proxy/dist/bin/mcp-proxy.mjs')

/** A request of the stateless revision, which every server here takes without a handshake. */
export function rpc(path: string, method: string, params: { name?: string; arguments?: object } = {}): Shot {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': STATELESS_VERSION,
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  const headers = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': STATELESS_VERSION,
    'mcp-method': method,
    ...(params.name && { 'mcp-name': params.name }),
  }
  return {
    path,
    headers,
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } }),
  }
}

/** MCP reports a failure with status 200, which the load would count as work. */
export async function proven(load: Load, expected: string): Promise<Load> {
  const { path, headers, body } = load.shots[0] as Shot
  const reply = await fetch(load.url + path, {
    method: 'POST',
    body,
    headers: { ...headers, authorization: `Bearer ${load.sk}` },
  })
  const text = await reply.text()
  if (!text.includes(expected)) throw new Error(`${path} answered ${text}`)
  return load
}

/** `mcp-proxy` in front of the upstream's stdio form. */
export function startProxy(bench: Bench): Promise<McpProcess> {
  const proxy = new McpProcess(
    [PROXY, '--host', '127.0.0.1', '--no-eventStore', '--', process.execPath, UPSTREAM, 'stdio'],
    '',
  )
  bench.defer(() => proxy.stop())
  return proxy.start()
}
