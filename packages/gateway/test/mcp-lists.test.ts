import { describe, expect, test } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { failure, toolsNamed } from '../../../scripts/testing/mcp-scripted.ts'
import { text } from '../../../scripts/testing/mcp-tools.ts'
import { eventually, useScriptedMounts } from './support/scripted-mounts.ts'

const { admin, server, names, mount } = useScriptedMounts()

describe('lists', () => {
  test.each([202, 403, 404, 500])(
    'come from a server that answers the probe of its era with %i',
    async (status) => {
      await mount(`old${status}`, {
        a: () => text('a'),
        'server/discover': ({ response }) => response.writeHead(status).end(),
      })
      expect(await names(`old${status}`)).toEqual(['a'])
    },
  )

  test('follow every cursor, and are never pruned after an incomplete walk', async () => {
    const pages = {
      first: { tools: toolsNamed('a'), nextCursor: '2' },
      2: { tools: toolsNamed('b'), nextCursor: '3' },
      3: { tools: toolsNamed('c') },
    }
    await mount('paged', {
      'tools/list': (turn) => pages[turn.params.cursor ?? 'first'] ?? failure(turn, -32603, 'lost page'),
    })
    expect(await names('paged')).toEqual(['a', 'b', 'c'])
    pages[2].nextCursor = 'gone'
    expect(await names('paged', '?refresh=1')).toEqual(['a', 'b', 'c'])
    expect((await admin.json('paged/~help')).failing).toContain('lost page')
    pages[2] = { tools: toolsNamed('b', 'new'), nextCursor: '2' }
    expect(await names('paged', '?refresh=1')).toEqual(['a', 'b', 'new', 'c'])
  })

  test('survive a dead upstream, which shows as failing until it answers again', async () => {
    const script = { 'tools/list': (): unknown => ({ tools: toolsNamed('a') }) }
    await mount('dead', script, { timeoutMs: 2000 })
    const healthy = script['tools/list']
    script['tools/list'] = () => undefined
    expect(await names('dead', '?refresh=1')).toEqual(['a'])
    expect((await admin.call('system/status/get')).failing).toContainEqual(
      expect.objectContaining({ path: 'dead', message: expect.stringContaining('timed out') }),
    )
    expect((await admin.get('~tree')).text).toContain('dead')
    script['tools/list'] = healthy
    expect((await admin.json('dead/~help?refresh=1')).failing).toBeUndefined()
  })

  test('are believed to be empty only after a new handshake', async () => {
    let expired: unknown
    await mount('amnesiac', {
      'tools/list': ({ request }) => {
        const session = request.headers['mcp-session-id']
        if (session === expired) return { tools: [] }
        expired = session
        return { tools: toolsNamed('a') }
      },
    })
    expect(await names('amnesiac', '?refresh=1')).toEqual(['a'])
  })

  test('refresh when a tool turns out to be unknown', async () => {
    let tools = toolsNamed('old')
    await mount('drifting', {
      'tools/list': () => ({ tools }),
      old: (turn) => failure(turn, -32602, 'Unknown tool: old'),
    })
    tools = toolsNamed('new')
    expect(await admin.post('drifting/old')).toMatchObject({
      status: 422,
      body: { message: 'Unknown tool: old' },
    })
    await eventually(async () => expect(await names('drifting')).toEqual(['new']))
  })

  describe('with a short time to live', () => {
    const brief = useGateway({ TB_TOOL_CACHE_TTL: '1' }).admin

    test('refresh in the background', async () => {
      let tools = toolsNamed('old')
      await brief.mount('aging', 'mcp', { url: server.serve('aging', { 'tools/list': () => ({ tools }) }) })
      tools = toolsNamed('new')
      await eventually(async () => expect(await names('aging', '', brief)).toEqual(['new']))
    })
  })

  test('repair or withhold only the odd tool, and say why', async () => {
    const tools = [
      { name: 'dangling', inputSchema: { type: 'object', properties: { x: { $ref: '#/$defs/gone' } } } },
      { name: 'stringy', inputSchema: 'object' },
      null,
      { name: 'nulls', description: null, inputSchema: {}, outputSchema: null, annotations: null },
      { name: 'a/b c', inputSchema: { type: 'object' } },
    ]
    const node = await mount('odd', {
      'tools/list': () => ({ tools }),
      'tools/call': ({ params }) => text(params.name),
    })
    expect(await names('odd')).toEqual(['dangling', 'nulls', 'a_b_c'])
    expect(node.warnings.join('\n')).toMatch(/"dangling" has a faulty inputSchema.*\n"stringy" is withheld/)
    expect(await admin.call('odd/dangling', { x: 1 })).toBe('dangling')
    expect(await admin.call('odd/a_b_c')).toBe('a/b c')
  })
})
