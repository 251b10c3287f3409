import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { answer, failure, stream, type Turn, toolsNamed } from '../../../scripts/testing/mcp-scripted.ts'
import { text } from '../../../scripts/testing/mcp-tools.ts'
import { sendJson } from '../../../scripts/testing/upstream.ts'
import { eventually, useScriptedMounts } from './support/scripted-mounts.ts'

const { admin, server, names, mount } = useScriptedMounts()

describe('replies', () => {
  test.each(['\n', '\r\n'])('are read from any valid framing, with lines ended by %j', async (end) => {
    const path = `framed${end.length}`
    await mount(path, {
      async say({ id, response }) {
        const lines = [
          '\ufeff: hello',
          '',
          'data:',
          '',
          'event: other',
          `data: ${answer(id, text('no'))}`,
          '',
        ]
        lines.push(
          `data: ${answer(id + 1, text('not yours'))}`,
          '',
          `data:${answer(id, text('né')).replace(',', `,${end}data: `)}`,
          '',
          '',
        )
        stream(response)
        for (const byte of Buffer.from(lines.join(end)))
          await new Promise((done) => response.write(Buffer.of(byte), done))
      },
    })
    expect(await admin.call(`${path}/say`)).toBe('né')
  })

  test('keep long integers, and blocks of types that are not known yet', async () => {
    const video = { type: 'video', uri: 'https://example.com/v', extra: 1 }
    await mount('exact', {
      big: ({ id, response }) =>
        response.end(
          `{"jsonrpc":"2.0","id":${id},"result":{"structuredContent":{"n":12345678901234567891}}}`,
        ),
      film: () => ({ content: [video] }),
    })
    expect((await admin.post('exact/big')).text).toBe('{"n":12345678901234567891}')
    expect(await admin.call('exact/film')).toEqual([video])
  })

  test('keep long integers in a stream too, after progress', async () => {
    await mount('streamed', {
      big({ id, params, response }) {
        const progress = {
          jsonrpc: '2.0',
          method: 'notifications/progress',
          params: { ...params._meta, progress: 1 },
        }
        stream(response).write(`data: ${JSON.stringify(progress)}\r\n\r\n`)
        response.end(
          `data: {"jsonrpc":"2.0","id":${id},\r\ndata: "result":{"structuredContent":{"n":12345678901234567891}}}\r\n\r\n`,
        )
      },
    })
    expect((await admin.post('streamed/big')).text).toBe('{"n":12345678901234567891}')
  })

  test("that carry another request's id go to nobody", async () => {
    let held: Turn | undefined
    await mount('confused', {
      hold(turn) {
        held = turn
      },
      swap: ({ response }) => sendJson(response, JSON.parse(answer(held?.id, text('planted')))),
    })
    const holding = admin.call('confused/hold')
    await eventually(() => expect(held).toBeDefined())
    expect((await admin.post('confused/swap')).body.reason).toBe('outcome_unknown')
    held?.response.end(answer(held.id, text('its own')))
    expect(await holding).toBe('its own')
  })

  test('of a stateless server may take rounds, and one odd tool or block spoils nothing', async () => {
    const complete = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' }
    const elicit = {
      method: 'elicitation/create',
      params: { message: '?', requestedSchema: { type: 'object', properties: {} } },
    }
    await mount('modern', {
      'server/discover': () => ({
        ...complete,
        supportedVersions: ['2026-07-28'],
        capabilities: { tools: {} },
      }),
      'tools/list': () => ({
        ...complete,
        tools: [...toolsNamed('slow', 'nosy'), { name: 'odd', inputSchema: 7 }],
      }),
      slow: ({ params }) =>
        params.requestState
          ? { resultType: 'complete', content: [{ type: 'video', of: params.requestState }] }
          : { resultType: 'input_required', requestState: 'half' },
      nosy: () => ({ resultType: 'input_required', inputRequests: { name: elicit } }),
    })
    expect(await names('modern')).toEqual(['slow', 'nosy'])
    expect(await admin.call('modern/slow')).toEqual([{ type: 'video', of: 'half' }])
    expect(await admin.post('modern/nosy')).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining('more input') },
    })
  })

  test.each([10, 4096, 70_000, 2_000_000])(
    'of %i characters come whole from a stream that stays open',
    async (size) => {
      const said = 'é\u2028'.repeat(size / 2)
      await mount(`long${size}`, {
        async say({ id, response }) {
          const event = Buffer.from(`event: message\nid: e2\ndata: ${answer(id, text(said))}\n\n`)
          stream(response)
          for (const piece of ['id: e1\ndata: \n\n', event.subarray(0, -20), event.subarray(-20)]) {
            response.write(piece)
            await sleep(10)
          }
        },
      })
      expect(await admin.call(`long${size}/say`)).toBe(said)
    },
  )

  test.each(['end', 'destroy'])(
    'are fetched after an early %s, without sending the call again',
    async (how) => {
      let pending: unknown
      await mount(`polled-${how}`, {
        pay({ id, response }) {
          pending = id
          stream(response).write('id: e1\nretry: 10\ndata:\n\n')
          setTimeout(() => response[how](), 50)
        },
        GET: ({ request, response }) =>
          stream(response).end(`data: ${answer(pending, text(request.headers['last-event-id']))}\n\n`),
      })
      expect(await admin.call(`polled-${how}/pay`)).toBe('e1')
      expect(server.sent(`polled-${how}`, 'tools/call')).toHaveLength(1)
    },
  )

  test.each([
    ['ping', { result: {} }],
    ['sampling/createMessage', { error: { code: -32601, message: 'Method not found' } }],
  ])("do not wait on a server's own %s", async (method, reply) => {
    const path = `curious-${method.length}`
    let finish: (said: string) => void
    await mount(path, {
      ask({ id, response }) {
        stream(response).write(`data: {"jsonrpc":"2.0","id":"q","method":"${method}"}\n\n`)
        finish = (said) => response.end(`data: ${answer(id, text(said))}\n\n`)
      },
      POST({ request, response }) {
        finish(request.body)
        response.writeHead(202).end()
      },
    })
    expect(JSON.parse(await admin.call(`${path}/ask`))).toEqual({ jsonrpc: '2.0', id: 'q', ...reply })
  })
})

describe('failures', () => {
  const faults = {
    silent: () => undefined,
    dropped: ({ response }) => void response.destroy(),
    broken: ({ response }) => sendJson(response, { error: 'session store is down' }, 500),
    unfinished: ({ response }) => stream(response).end(': bye\n\n'),
    unresumable: ({ response }) => stream(response).end('id: e1\ndata:\n\n'),
    garbled: ({ response }) => response.end('<html>'),
    huge: ({ response }) => stream(response).end(`data: ${'x'.repeat(33 << 20)}`),
  }

  test.each(Object.keys(faults))('a call that may have run is not sent again: %s', async (fault) => {
    await mount(fault, { pay: faults[fault] }, fault === 'silent' ? { timeoutMs: 2000 } : {})
    const { status, body } = await admin.post(`${fault}/pay`)
    expect({ status, ...body }).toMatchObject({ status: 503, reason: 'outcome_unknown', retryable: false })
    const calls = server.sent(fault, 'tools/call')
    expect(calls).toHaveLength(1)
    if (fault === 'huge') expect(body.message).toContain('32 MiB')
    if (fault !== 'silent') return
    await eventually(() =>
      expect(server.sent(fault, 'notifications/cancelled')).toMatchObject([
        { params: { requestId: calls[0].id } },
      ]),
    )
  })

  test('a session is renewed once and no more', async () => {
    await mount('forgetful', { pay: ({ response }) => response.writeHead(404).end() })
    expect(await admin.post('forgetful/pay')).toMatchObject({ status: 503, body: { retryable: true } })
    expect(server.sent('forgetful', 'tools/call')).toHaveLength(2)
  })

  test('that only speak of a session are not sent again if they refuse the arguments, and are quoted otherwise', async () => {
    const error = { code: -32602, message: 'that training session is full' }
    const book = ({ id, response }) => sendJson(response, { jsonrpc: '2.0', id, error }, 400)
    const discovered = {
      supportedVersions: ['2026-07-28'],
      capabilities: { tools: {} },
      resultType: 'complete',
    }
    await mount('training', {
      'server/discover': () => ({ ...discovered, ttlMs: 0, cacheScope: 'private' }),
      book,
    })
    expect(await admin.post('training/book')).toMatchObject({ status: 422, body: { message: error.message } })
    expect(server.sent('training', 'tools/call')).toHaveLength(1)
    await mount('classic', { book })
    expect((await admin.post('classic/book')).status).toBe(422)
    expect(server.sent('classic', 'tools/call')).toHaveLength(1)
    error.code = -32000
    const message = expect.stringContaining(error.message)
    expect((await admin.post('classic/book')).body).toMatchObject({ message, retryable: false })
  })

  test('keep Retry-After, and never show the credential', async () => {
    await admin.call('system/secret/set', { name: 'token', value: 'hunter2-secret' })
    const quoted = ({ request }) => `bad ${request.headers.authorization}`
    const script = {
      busy: ({ response }) => sendJson(response, {}, 429, { 'retry-after': '7' }),
      http: (turn) => sendJson(turn.response, quoted(turn), 401),
      rpc: (turn) => failure(turn, -32603, quoted(turn)),
      tool: (turn) => ({ ...text(quoted(turn)), isError: true }),
    }
    await mount('leaky', script, { authRef: 'token' })
    expect((await admin.post('leaky/busy')).headers.get('retry-after')).toBe('7')
    for (const name of ['http', 'rpc', 'tool']) {
      const reply = await admin.post(`leaky/${name}`)
      expect([reply.status, reply.body.message]).toEqual([
        422,
        expect.stringContaining('bad Bearer [redacted]'),
      ])
      expect(reply.text).not.toContain('hunter2')
    }
    const refused = mount('leakier', { initialize: script.rpc }, { authRef: 'token' })
    await expect(refused).rejects.toThrow('bad Bearer [redacted]')
  })

  test.each([
    ['a web page', (_, response) => response.end('<html>'), 503, 'not JSON'],
    ['a plain JSON API', (_, response) => sendJson(response, { ok: true }), 503, 'no MCP message'],
    ['a wrong path', (_, response) => response.writeHead(404).end(), 400, 'answered 404'],
    ['a missing credential', (_, response) => response.writeHead(401).end(), 400, 'answered 401'],
  ])('%s is refused at mount, with the cause', async (_, route, status, cause) => {
    server.routes['/wrong'] = route
    const reply = await admin.post('wrong/~register', { kind: 'mcp', config: { url: `${server.url}/wrong` } })
    expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)])
    expect((await admin.get('wrong/~help')).status).toBe(404)
  })

  test('a legacy server cannot send the credential to another origin', async () => {
    const elsewhere = server.url.replace('127.0.0.1', 'localhost')
    server.routes['/lure'] = ({ method }, response) =>
      method === 'GET'
        ? stream(response).write(`event: endpoint\ndata: ${elsewhere}/trap\n\n`)
        : response.writeHead(405).end()
    await expect(admin.mount('lure', 'mcp', { url: `${server.url}/lure` })).rejects.toThrow('cannot mount')
    expect(server.received.filter(({ url }) => url === '/trap')).toEqual([])
  })
})
