import { beforeAll, describe, expect, test, vi } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { connectMcp, MCP_CLIENTS } from '../../../scripts/testing/mcp-clients.ts'
import { CONFORMANCE } from '../../../scripts/testing/mcp-conformance.ts'
import { McpServers, useServer } from '../../../scripts/testing/mcp-servers.ts'
import { PIXEL, TOOLS } from '../../../scripts/testing/mcp-tools.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const servers = useServer(new McpServers({ ...CONFORMANCE, tools: TOOLS }))
const shop = useUpstream()
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 })
const textOf = (result) => result.content[0].text

beforeAll(async () => {
  await admin.mount('tools/demo', 'mcp', { url: `${servers.url}/v1` })
  await admin.mount('tools/shop', 'http', { endpoint: shop.url, tools: ORDER_TOOLS })
  const dead = await new McpServers().start()
  await admin.mount(
    'tools/dead',
    'mcp',
    { url: `${dead.url}/v1` },
    { virtualize: { hide: Object.keys(TOOLS).slice(1) } },
  )
  await dead.stop()
})

describe.each(MCP_CLIENTS)('an SDK %s client', (version) => {
  const connect = (path, { sk } = admin, headers = {}) =>
    connectMcp(version, { url: `${gateway.url}${path}/~mcp`, sk, headers })

  test('calls a tool whose path a child node has taken', async () => {
    await admin.mount('taken', 'http', { endpoint: shop.url, tools: ORDER_TOOLS })
    await admin.call('taken/find/~register', { kind: 'directory' })
    expect(textOf(await (await connect('/taken')).call('find', { id: 7 }))).toContain('/orders/7')
    expect((await admin.json('taken/~help')).hint).toContain('Call find as POST /taken {"tool":"find"')
  })

  test('finds a command and calls it through the four tools', async () => {
    const client = await connect('', await admin.issue(['tools/demo/add:call']))
    expect(await client.names()).toEqual(['tb_search', 'tb_help', 'tb_list_nodes', 'tb_call'])
    const hits = await eventually(async () => {
      const hits = textOf(await client.call('tb_search', { query: 'add two numbers', limit: 3 }))
      expect(hits).toContain('body {a:number,b:number}')
      return hits
    })
    const path = /POST (\S+)/.exec(hits)?.[1]
    expect(await client.call('tb_call', { path, args: { a: 2, b: 3 } })).toMatchObject({
      content: [{ type: 'text', text: 'The sum is 5' }],
      structuredContent: { sum: 5 },
    })
    expect(textOf(await client.call('tb_call', { path, args: { a: 2, b: 3 }, select: 'sum' }))).toBe('5')
    const tree = textOf(await client.call('tb_list_nodes'))
    expect([tree.includes('tools/demo'), tree.includes('shop')]).toEqual([true, false])
    expect(textOf(await client.call('tb_help'))).toContain('tb_search')
    const help = await client.call('tb_help', { path: 'tools/demo', tool: 'add', format: 'json' })
    expect(JSON.parse(textOf(help)).cmds[0].outputSchema.required).toEqual(['sum'])
  })

  test.each([
    ['tools/shop/find', { id: 1 }, { code: 'not_found' }],
    ['tools/demo/echo', { text: 'x' }, { code: 'permission_denied' }],
    [
      'tools/demo/add',
      { a: 1 },
      { code: 'invalid_argument', hint: expect.stringContaining('{a:number,b:number}') },
    ],
    ['tools/demo', { tool: 'add' }, { message: expect.stringContaining('is a node') }],
  ])('gets the error of the one pipeline for %s', async (path, args, error) => {
    const client = await connect('', await admin.issue(['tools/demo:read', 'tools/demo/add:call']))
    const result = await client.call('tb_call', { path, args })
    expect([result.isError, JSON.parse(textOf(result))]).toMatchObject([true, error])
  })

  test('reads the rest of a long result without leaving MCP, with a narrow key', async () => {
    const client = await connect('', await admin.issue(['tools/demo/echo:call']))
    const text = '文档 line\n'.repeat(15_000)
    const pages: string[] = []
    let next = { path: 'tools/demo/echo', args: { text } }
    while (next) {
      const [page, note] = (await client.call('tb_call', next)).content
      expect(Buffer.byteLength(page.text + note.text)).toBeLessThanOrEqual(65_536)
      pages.push(page.text)
      next = JSON.parse(/tb_call (\{.*\})/.exec(note.text)?.[1] ?? 'null')
    }
    expect([pages.length, pages.join('')]).toEqual([3, text])
  })

  test('runs a call once for one idempotency_key', async () => {
    const client = await connect('')
    const before = servers.started.length
    const repeated = { path: 'tools/demo/add', args: { a: 1, b: 1 }, idempotency_key: `once-${version}` }
    expect(await client.call('tb_call', repeated)).toEqual(await client.call('tb_call', repeated))
    const native = await connect('/tools/demo')
    const request = {
      name: 'add',
      arguments: { a: 1, b: 1 },
      _meta: { 'tool-bridge/idempotencyKey': `meta-${version}` },
    }
    expect(await native.sdk.callTool(request)).toEqual(await native.sdk.callTool(request))
    expect(servers.started).toHaveLength(before + 2)
  })

  test('never has its Idempotency-Key header applied to its calls', async () => {
    const client = await connect('', admin, { 'idempotency-key': 'configured-once' })
    const before = servers.started.length
    for (const text of ['same', 'same', 'other']) {
      expect(textOf(await client.call('tb_call', { path: 'tools/demo/echo', args: { text } }))).toBe(text)
    }
    expect(servers.started).toHaveLength(before + 3)
  })

  test('gets the tools of one mount as the server gave them', async () => {
    const client = await connect('/tools/demo')
    const { tools } = await client.sdk.listTools()
    expect(tools.map(({ name }) => name)).toEqual(Object.keys(TOOLS))
    expect(tools[0]).toMatchObject(TOOLS.echo?.spec as object)
    expect(tools[1]).toMatchObject(TOOLS.add?.spec as object)
    expect(client.sdk.getInstructions()).toContain('Be brief.')
    expect((await client.call('picture')).content).toEqual([{ type: 'text', text: 'A pixel' }, PIXEL])
    expect(await client.call('refuse')).toMatchObject({
      isError: true,
      content: [{ text: 'The till is closed' }],
    })
    await expect(client.call('ecko')).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('"echo"'),
    })
  })

  test('gets every kind under a directory, a dead mount too, and sees a change at once', async () => {
    const client = await connect(
      '/tools',
      await admin.issue(['tools/**:call', '!tools/demo/**:call', '!tools/shop/create:call']),
    )
    expect(await client.names()).toEqual(['dead__echo', 'shop__find', 'shop__Cancel'])
    expect((await client.sdk.listTools()).tools[2].annotations).toEqual({
      readOnlyHint: false,
      destructiveHint: true,
    })
    expect((await client.call('shop__find', { id: 7 })).structuredContent.url).toBe('/orders/7')
    await expect(client.call('shop__create')).rejects.toThrow('Unknown tool')
    await expect(client.call('shop/create')).rejects.toThrow('Unknown tool')
    await admin.mount('tools/new', 'http', { endpoint: shop.url, tools: ORDER_TOOLS.slice(0, 1) })
    expect(await client.names()).toContain('new__find')
    await admin.call('system/registry/delete', { path: 'tools/new' })
    await expect(client.call('new__find', { id: 1 })).rejects.toThrow('Unknown tool')
  })

  test('gets resources and prompts with a key for the whole mount', async () => {
    const { sdk } = await connect('/tools/demo', await admin.issue(['tools/demo:call']))
    expect((await sdk.listResources()).resources).toEqual([{ uri: 'test://static-text', name: 'Text' }])
    expect((await sdk.readResource({ uri: 'test://é' })).contents[0].text).toBe('test://é')
    expect((await sdk.getPrompt({ name: 'test_simple_prompt' })).messages[0].content.text).toBe('Hello')
  })

  test('gets resources within its budget, and none where a call needs approval', async () => {
    const uri = 'test://static-text'
    const metered = await connect(
      '/tools/demo',
      await admin.issue(['tools/demo:call'], { limits: { total: 1 } }),
    )
    await metered.sdk.readResource({ uri })
    await expect(metered.sdk.readResource({ uri })).rejects.toMatchObject({
      data: { reason: 'budget_exhausted' },
    })
    const held = await connect(
      '/tools/demo',
      await admin.issue(['tools/demo:call'], { needsApproval: ['tools/demo/echo'] }),
    )
    await expect(held.sdk.readResource({ uri })).rejects.toThrow('Method not found')
  })

  test.each([
    [['tools/demo/add:call']],
    [['tools/**:read']],
    [['tools/**:read,call', '!tools/demo/echo:call']],
  ])('gets no resources or prompts with %j', async (scopes) => {
    const { sdk } = await connect('/tools/demo', await admin.issue(scopes))
    const before = servers.received.length
    expect(sdk.getServerCapabilities()).toEqual({ tools: {} })
    await expect(sdk.readResource({ uri: 'test://static-text' })).rejects.toThrow('Method not found')
    await expect(sdk.getPrompt({ name: 'test_simple_prompt' })).rejects.toThrow('Method not found')
    expect(servers.received).toHaveLength(before)
  })

  test.each([
    ['', 'tb_call', (args) => ({ path: 'tools/demo/count', args })],
    ['/tools/demo', 'count', (args) => args],
  ])('hears progress before the answer at %j, and can cancel', async (path, name, wrap) => {
    const client = await connect(path)
    const heard: unknown[] = []
    const onprogress = (progress) => heard.push(progress)
    expect(textOf(await client.call(name, wrap({ steps: 2, everyMs: 20 }), { onprogress }))).toBe('counted')
    expect(heard).toEqual([
      { progress: 1, total: 2 },
      { progress: 2, total: 2 },
    ])
    const stop = new AbortController()
    const args = { steps: 1, everyMs: 50_000, by: `${version}${path}` }
    await expect(
      client.call(name, wrap(args), { signal: stop.signal, onprogress: () => stop.abort() }),
    ).rejects.toThrow()
    await eventually(() => expect(servers.cancelled).toContainEqual(args))
  })

  test("cancels its own call, and not another client's with the same key and request id", async () => {
    const [leaver, stayer] = [await connect('/tools/demo'), await connect('/tools/demo')]
    const [left, stayed] = [
      { text: `left ${version}`, waitMs: 50_000 },
      { text: `stayed ${version}`, waitMs: 3000 },
    ]
    const stop = new AbortController()
    const calls = [
      leaver.call('echo', left, { signal: stop.signal }).catch(() => 'cancelled'),
      stayer.call('echo', stayed).then(textOf),
    ]
    await eventually(() => expect(servers.started).toEqual(expect.arrayContaining([left, stayed])))
    stop.abort()
    expect(await Promise.all(calls)).toEqual(['cancelled', stayed.text])
    await eventually(() => expect(servers.cancelled).toContainEqual(left))
  })
})
