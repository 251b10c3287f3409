import { beforeAll, describe, expect, test, vi } from 'vitest'
import { runTb, spawnTb, TB_BIN, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { connectMcp, MCP_CLIENTS } from '../../../scripts/testing/mcp-clients.ts'
import { answer, ScriptedMcp, stream } from '../../../scripts/testing/mcp-scripted.ts'
import { McpServers, useServer } from '../../../scripts/testing/mcp-servers.ts'
import { PIXEL, TOOLS, text } from '../../../scripts/testing/mcp-tools.ts'

const gateway = useGateway()
const servers = useServer(new McpServers())
const scripted = useServer(new ScriptedMcp())
const target = () => ({ baseUrl: gateway.url, sk: gateway.admin.sk })

beforeAll(async () => {
  const { code, stderr } = await runTb(
    ['tool', 'mount', 'demo', '--kind', 'mcp', '--url', `${servers.url}/v2`],
    target(),
  )
  expect(code, stderr).toBe(0)
})

describe.each(MCP_CLIENTS)('tb mcp with an SDK %s client', (version) => {
  const connect = (...path) =>
    connectMcp(version, {
      command: process.execPath,
      args: [TB_BIN, 'mcp', ...path],
      env: { TB_BASE_URL: gateway.url, TB_SK: gateway.admin.sk, XDG_CONFIG_HOME: tempDir() },
    })

  test('serves the four tools', async () => {
    const client = await connect()
    expect(await client.names()).toHaveLength(4)
    expect((await client.call('tb_call', { path: 'demo/picture' })).content[1]).toEqual(PIXEL)
    await expect(client.sdk.getPrompt({ name: 'none' })).rejects.toMatchObject({ code: -32601 })
  })

  test('carries Unicode line separators in a request and in a streamed reply', async () => {
    const url = scripted.serve('lines', {
      say({ id, params, response }) {
        const progress = { progressToken: params._meta.progressToken, progress: 1 }
        const first = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/progress', params: progress })
        return stream(response).end(`data: ${first}\n\ndata: ${answer(id, text(params.arguments.line))}\n\n`)
      },
    })
    await gateway.admin.mount('lines', 'mcp', { url })
    const client = await connect('lines')
    const line = 'one\u2028two\u2029three'
    expect(await client.call('say', { line }, { onprogress() {} })).toMatchObject(text(line))
  })

  test("serves a path's tools, with progress and cancellation", async () => {
    const client = await connect('demo')
    expect(await client.names()).toEqual(Object.keys(TOOLS))
    const stop = new AbortController()
    const args = { steps: 1, everyMs: 50_000, version }
    await expect(
      client.call('count', args, { signal: stop.signal, onprogress: () => stop.abort() }),
    ).rejects.toThrow()
    await vi.waitFor(() => expect(servers.cancelled).toContainEqual(args), { timeout: 30_000 })
    expect((await client.call('count', { steps: 1, everyMs: 1 }, { onprogress() {} })).content[0].text).toBe(
      'counted',
    )
  })
})

test('tb mcp names the cause of a bad line, key or path, and answers all that it was sent', async () => {
  const stdin = '{oops\r\n\r\n{"jsonrpc":"2.0","id":1,"method":"ping"}\r\n'
  const replies = async (args, sk = gateway.admin.sk) =>
    (await runTb(['mcp', ...args], { ...target(), sk, stdin })).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  expect(await replies([])).toMatchObject([
    { id: null, error: { code: -32700 } },
    { id: 1, result: {} },
  ])
  expect((await replies([], 'tbk_wrong'))[1].error.message).toContain('unknown or revoked')
  expect((await replies(['demi']))[1].error.message).toContain('Did you mean /demo')
})

test('tb mcp ends quietly at a signal, with its input still open', async () => {
  const relay = spawnTb(['mcp'], target())
  relay.child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n')
  await relay.waitFor(/"result"/)
  expect(await relay.stop()).toMatchObject({ code: 0, stderr: '' })
})
