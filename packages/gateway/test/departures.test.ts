import { beforeAll, describe, expect, test } from 'vitest'
import { stream } from '../../../scripts/testing/mcp-scripted.ts'
import { eventually, useScriptedMounts } from './support/scripted-mounts.ts'

const { admin, server, mount } = useScriptedMounts()

/** Whether each request that an upstream holds is still open, by the tag that its caller gave it. */
const open = new Map()
const held = new Map()
const recordsOf = async ({ id }) => (await admin.call('system/audit/list', { keyId: id })).items

function hold(tag, response) {
  open.set(tag, true)
  held.set(tag, response)
  response.on('close', () => open.set(tag, false))
}

const SCRIPT = {
  mute: ({ params, response }) => void hold(params.arguments.tag, response),
  slow({ params, response }) {
    const progress = { progressToken: params._meta.progressToken, progress: 1 }
    const notice = { jsonrpc: '2.0', method: 'notifications/progress', params: progress }
    stream(response).write(`data: ${JSON.stringify(notice)}\n\n`)
    hold(params.arguments.tag, response)
  },
}
const CACHING = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' }

async function mountAll(root, config) {
  const tools = Object.keys(SCRIPT).map((name) => ({ name, method: 'POST', pathTemplate: `/${name}` }))
  await admin.mount(`${root}/http`, 'http', { endpoint: server.url, tools, ...config })
  await mount(`${root}/session`, { ...SCRIPT }, config)
  const discover = () => ({ ...CACHING, supportedVersions: ['2026-07-28'], capabilities: { tools: {} } })
  await mount(`${root}/stateless`, { ...SCRIPT, 'server/discover': discover }, config)
}

beforeAll(async () => {
  server.routes['/mute'] = ({ body }, response) => body && hold(JSON.parse(body).tag, response)
  server.routes['/slow'] = ({ body }, response) => {
    response.write('{')
    hold(JSON.parse(body).tag, response)
  }
  await mountAll('patient', {})
  await mountAll('hasty', { timeoutMs: 1000 })
})

const rpc = (name, tag, meta = {}) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name, arguments: { tag }, _meta: { progressToken: 'p', ...meta } },
})
const EVENTS = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
const SURFACES = {
  http: (node, name, tag) => [`${node}/${name}`, { tag }],
  mcp: (node, name, tag) => [`${node}/~mcp`, rpc(name, tag), EVENTS],
  batch: (node, name, tag) => [`${node}/~mcp`, [rpc(name, tag)], EVENTS],
}

const CASES = Object.keys(SURFACES).flatMap((surface) =>
  ['http', 'session', 'stateless'].flatMap((node) => ['mute', 'slow'].map((name) => [surface, node, name])),
)

describe.each([
  ['its caller leaves', 'patient'],
  ['its time is up', 'hasty'],
])('a call is recorded, and its upstream let go, when %s', (_, root) => {
  test.concurrent.each(CASES)('over %s to %s/%s', async (surface, node, name) => {
    const agent = await admin.issue([`${root}/**:read,call`])
    const [path, body, headers] = SURFACES[surface](`${root}/${node}`, name, agent.id)
    const leaving = new AbortController()
    const sent = agent
      .send(path, { method: 'POST', body: JSON.stringify(body), headers, signal: leaving.signal })
      .catch(() => {})
    await eventually(() => expect(open.has(agent.id)).toBe(true))
    if (root === 'patient') leaving.abort()
    await sent
    await eventually(async () => {
      expect([await recordsOf(agent), open.get(agent.id)]).toMatchObject([[{ status: 503 }], false])
    })
  })
})

test('a batch holds at most one connection that it has given up on', async () => {
  const tags = ['first', 'second', 'third', 'fourth']
  const turns = tags.map((tag, id) => ({ ...rpc('mute', tag, { 'tool-bridge/idempotencyKey': tag }), id }))
  const sent = admin.post('hasty/http/~mcp', turns, EVENTS)
  await eventually(() => expect(open.has('fourth')).toBe(true))
  // The third may be closing just now.
  expect([open.get('first'), open.get('second')]).toContain(false)
  await sent
})

test.each(Object.keys(SURFACES))(
  'an idempotent call over %s is finished and recorded without its caller',
  async (surface) => {
    const agent = await admin.issue(['patient/**:read,call'])
    const [path, , events] = SURFACES[surface]('patient/http', 'mute', agent.id)
    const turn = rpc('mute', agent.id, { 'tool-bridge/idempotencyKey': 'once' })
    const body = JSON.stringify({ http: { tag: agent.id }, mcp: turn, batch: [turn] }[surface])
    const headers = events ?? { 'idempotency-key': 'once' }
    const leaving = new AbortController()
    const sent = agent.send(path, { method: 'POST', body, headers, signal: leaving.signal }).catch(() => {})
    await eventually(() => expect(open.has(agent.id)).toBe(true))
    leaving.abort()
    await sent
    // A round trip gives the gateway time to notice.
    expect(await recordsOf(agent)).toEqual([])
    held.get(agent.id).end('done')
    await eventually(async () => expect(await recordsOf(agent)).toMatchObject([{ status: 200 }]))
  },
)
