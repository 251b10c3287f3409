// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the file's own references
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runTb, spawnTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { McpServers, useServer } from '../../../scripts/testing/mcp-servers.ts'
import { ProtectedServers } from '../../../scripts/testing/oauth.ts'
import { sendJson } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const mcp = useServer(new McpServers())
const vendor = useServer(new ProtectedServers())
const as = () => ({ baseUrl: gateway.url, sk: admin.sk })
const tb = (args, options) => runTb(args, { ...as(), ...options })

mcp.routes['/s/Zq7hidden0in0path0Zq7/mcp'] = mcp.routes['/v2']
mcp.routes['/keyed'] = (request, response) =>
  request.headers.authorization?.startsWith('Bearer good')
    ? mcp.routes['/v2'](request, response)
    : sendJson(response, { got: request.headers.authorization, at: request.url }, 401)

function importing(mcpServers, under, flags = [], env = {}) {
  const file = join(tempDir(), 'mcp.json')
  writeFileSync(file, JSON.stringify({ mcpServers }))
  return tb(['import', file, '--under', under, ...flags], { env })
}

async function sentBy(path) {
  await admin.call(`${path}/echo`, { text: 'hi' })
  return mcp.sent('tools/call').at(-1)
}

async function stateUnder(prefix) {
  const { items: nodes } = await admin.call('system/registry/list', { prefix })
  const { items: secrets } = await admin.call('system/secret/list')
  return {
    nodes: nodes.map(({ updatedAt: _, ...node }) => node),
    secrets: secrets.map(({ name }) => name).filter((name) => name.startsWith(`mount/${prefix}/`)),
  }
}

describe('tb import', () => {
  const keyed = (token) => ({ url: `${mcp.url}/keyed`, headers: { Authorization: `Bearer ${token}` } })

  it('mounts the remote servers, hides their tokens, explains the rest, and converges', async () => {
    const servers = {
      'My Docs': {
        type: 'http',
        url: `${mcp.url}/v1?apiKey=hidden+1%26&tools=a,b`,
        headers: {
          Authorization: 'Bearer ${TOKEN}',
          'X-Org': 'hidden-3',
          'X-Api-Key': 'hidden-4',
          'X-Api-Version': '2',
        },
      },
      legacy: { type: 'sse', url: `${mcp.url.replace('//', '//me:hidden-5@')}/sse` },
      文档: { url: `${mcp.url}/s/Zq7hidden0in0path0Zq7/mcp` },
      desktop: {
        command: 'npx',
        args: ['-y', 'mcp-remote', `${mcp.url}/v2`, '--header', 'Authorization:${AUTH}'],
        env: { AUTH: 'Token hidden-6' },
      },
      crm: { url: `${vendor.mcp.url}/v2` },
      files: { command: 'node', env: { KEY: '${UNSET}' } },
      old: { url: 'nonsense', disabled: true },
    }
    const run = (...flags) => importing(servers, 'all', flags, { TOKEN: 'hidden-2' })
    const dry = await run('--dry-run')
    expect([dry.code, await stateUnder('all')]).toEqual([0, { nodes: [], secrets: [] }])

    const first = await run()
    expect(first, first.stderr).toMatchObject({ code: 0 })
    expect(first.stdout).toMatch(/disabled[\s\S]*tb tool auth all\/crm\s+tb connect --mcp-config .*mcp\.json/)
    expect(await sentBy('all/my-docs')).toMatchObject({
      url: '/v1?apiKey=hidden%2B1%26&tools=a,b',
      headers: {
        authorization: 'Bearer hidden-2',
        'x-org': 'hidden-3',
        'x-api-key': 'hidden-4',
        'x-api-version': '2',
      },
    })
    expect((await sentBy('all/legacy')).headers.authorization).toBe(`Basic ${btoa('me:hidden-5')}`)
    expect((await sentBy('all/文档')).url).toBe('/s/Zq7hidden0in0path0Zq7/mcp')
    expect((await sentBy('all/desktop')).headers.authorization).toBe('Token hidden-6')

    await fetch(await vendor.browse((await admin.call('all/crm/~authorize')).authorizationUrl))
    await admin.call('system/registry/update', {
      path: 'all/my-docs',
      patch: { virtualize: { hide: ['echo'] } },
    })
    const state = await stateUnder('all')
    const second = await run('--json')
    expect(second.json().items.map(({ status }) => status)).toEqual([
      ...Array(5).fill('updated'),
      'stdio',
      'skipped',
    ])
    expect(await stateUnder('all')).toEqual(state)
    expect(
      [dry, first, second].map(({ stdout, stderr }) => stdout + stderr) + JSON.stringify(state),
    ).not.toContain('hidden')
  })

  it.each([
    [{ url: 'https://example.com/${UNSET}' }, 'mcpServers.bad.url: the variable UNSET is not set'],
    [{ url: 'https://example.com', headers: { a: '${TB_SK}' } }, 'the variable TB_SK is not set'],
    [{ url: 'example.com?key=hidden' }, 'mcpServers.bad.url: expected an http(s) URL'],
    [{ url: 'https://example.com', headers: { a: 'hidden\nx' } }, 'mcpServers.bad.headers.a'],
  ])('writes nothing from a file that holds %j', async (bad, message) => {
    const local = JSON.parse(JSON.stringify(bad).replace('https://example.com', mcp.url))
    const { code, stderr } = await importing({ good: keyed('good'), bad: local }, 'faulty')
    expect([code, stderr, await stateUnder('faulty')]).toEqual([
      1,
      expect.stringContaining(message),
      { nodes: [], secrets: [] },
    ])
    expect(stderr).not.toContain('hidden')
  })

  it.each(['TB_SECRET_ENCRYPTION_KEY_PREVIOUS', 'TB_OBJECT_STORE_SECRET_ACCESS_KEY'])(
    'does not let a file read %s',
    async (name) => {
      const { code, stderr } = await importing({ bad: keyed(`good-\${${name}}`) }, 'nosy', [], {
        [name]: 'hidden',
      })
      expect([code, stderr]).toEqual([1, expect.stringContaining(`the variable ${name} is not set`)])
    },
  )

  it('leaves nothing of a server that fails, and keeps the token that works', async () => {
    const refused = { ...keyed('hidden'), url: `${mcp.url}/keyed?key=hidden-too` }
    const { code, stderr } = await importing({ a: keyed('good-1'), b: refused }, 'some')
    expect([code, stderr]).toEqual([1, expect.stringMatching(/b was not mounted.*401/)])
    expect(stderr).not.toContain('hidden')
    const state = await stateUnder('some')
    expect(state).toMatchObject({
      nodes: [{ path: 'some' }, { path: 'some/a' }],
      secrets: ['mount/some/a/authorization'],
    })
    expect((await importing({ a: keyed('expired') }, 'some')).code).toBe(1)
    expect([await stateUnder('some'), (await sentBy('some/a')).headers.authorization]).toEqual([
      state,
      'Bearer good-1',
    ])
    await importing({ a: keyed('good-2') }, 'some')
    expect((await sentBy('some/a')).headers.authorization).toBe('Bearer good-2')
  })

  it('replaces a node that points elsewhere only when told to, and sends it no old token', async () => {
    await importing({ a: keyed('good') }, 'taken')
    const other = { a: { url: `${mcp.url}/v2` } }
    expect((await importing(other, 'taken')).stderr).toContain('--force')
    await importing(other, 'taken', ['--force'])
    expect((await sentBy('taken/a')).headers.authorization).toBeUndefined()
    expect((await stateUnder('taken')).secrets).toEqual([])
  })

  it('is undone by tb tool rm, which keeps a secret that is in use or that the user named', async () => {
    const servers = { a: keyed('good'), b: keyed('good'), 'é c': keyed('good') }
    const { items } = (await importing(servers, 'gone', ['--json'])).json()
    const shared = 'mount/gone/b/authorization'
    const mine = 'mount/gone/by-hand'
    await admin.call('system/secret/set', { name: mine, value: 'good' })
    await admin.mount('gone/d', 'mcp', { url: `${mcp.url}/keyed`, authRef: mine })
    await admin.mount('unseen', 'mcp', { url: `${mcp.url}/keyed`, authRef: shared })
    const { sk } = await admin.issue(['**:read,register,admin', '!unseen:read'])
    let said = ''
    for (const { path } of [...items, { path: 'gone/d' }])
      said += (await tb(['tool', 'rm', path], { sk })).stderr
    expect(await stateUnder('gone')).toEqual({ nodes: [], secrets: [shared, mine] })
    expect(said).toContain('Deleted the secret mount/gone/a/authorization')
    expect(said).toContain(`Kept the secret ${shared}`)
    expect((await sentBy('unseen')).headers.authorization).toBe('Bearer good')
  })

  it('names secrets only for a key that may handle them, and never in the host', async () => {
    const key = await admin.issue(['mine/**:register', 'system/registry:admin'])
    const name = 'mount/some/a/authorization'
    const url = `${mcp.url}/v2?k={k}`
    for (const more of [{ secretHeaders: { k: name } }, { urlSecrets: { k: name } }])
      await expect(key.mount('mine/a', 'mcp', { url, ...more })).rejects.toThrow(/403.*system\/secret/)
    await expect(admin.mount('mine/a', 'mcp', { url: mcp.url, urlSecrets: { k: name } })).rejects.toThrow(
      'no {k}',
    )
  })
})

describe('the catalog', () => {
  it('lists, pages, searches and shows its services', async () => {
    const { items } = await admin.call('system/catalog/list')
    expect(items.length).toBeGreaterThanOrEqual(12)
    const { cursor } = await admin.call('system/catalog/list', { opts: { limit: 2 } })
    expect((await admin.call('system/catalog/list', { opts: { cursor } })).items).toEqual(items.slice(2))
    const found = await tb(['integration', 'catalog', 'Postgres', '--json'])
    expect(found.json().items.map(({ id }) => id)).toEqual(['neon', 'supabase'])
    expect((await tb(['integration', 'catalog', 'github'])).stdout).toContain('personal access token')
    expect((await admin.post('system/catalog/get', { id: 'nope' })).status).toBe(404)
  })

  it('sets a service up in one command, changes its key, and removes both', async () => {
    const add = ['integration', 'add', 'apps/github', '--provider', 'github']
    const local = [...add, '--config', `endpoint=${mcp.url}/keyed`]
    expect((await tb(local)).stderr).toContain('--key-stdin')
    expect((await tb([...local, '--key-stdin'], { stdin: 'expired\n' })).code).toBe(1)
    expect(await stateUnder('apps')).toEqual({ nodes: [], secrets: [] })
    expect(
      await tb([...local, '--key-stdin', '--config', 'readOnly=true'], { stdin: 'good-1\n' }),
    ).toMatchObject({ code: 0 })
    await tb([...local, '--key-stdin'], { stdin: 'good-2\n' })
    expect((await sentBy('apps/github')).headers).toMatchObject({
      authorization: 'Bearer good-2',
      'x-mcp-readonly': 'true',
    })
    const listed = (await tb(['integration', 'ls', '--json'])).json()
    expect(listed.items).toMatchObject([
      { path: 'apps/github', kind: 'tool', config: { provider: 'github' } },
    ])
    await tb(['integration', 'rm', 'apps/github'])
    expect(await stateUnder('apps')).toEqual({ nodes: [], secrets: [] })
  })

  it('signs in a service that was mounted over the API', async () => {
    const providerConfig = { endpoint: `${vendor.mcp.url}/v1` }
    await admin.mount('notes', 'tool', { provider: 'notion', providerConfig })
    const { stdout } = await spawnTb(['integration', 'auth', 'notes', '--no-open', '--via-gateway'], as())
      .exited
    expect((await fetch(await vendor.browse(stdout.trim()))).status).toBe(200)
    expect((await admin.post('notes/echo', { text: 'hi' })).status).toBe(200)
  })
})
