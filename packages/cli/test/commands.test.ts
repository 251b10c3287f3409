import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runTb, spawnTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const upstream = useUpstream()

const tb = (args, options) => runTb(args, { baseUrl: gateway.url, sk: gateway.admin.sk, ...options })

async function ok(args, options) {
  const result = await tb(args, options)
  expect(result, result.stderr + result.stdout).toMatchObject({ code: 0 })
  return result
}

const json = async (args, options) => (await ok([...args, '--json'], options)).json()

const TOOLS = [
  {
    name: 'get',
    description: 'Look something up',
    method: 'GET',
    pathTemplate: '/get',
    inputSchema: { type: 'object', properties: { foo: { type: 'string' } }, required: ['foo'] },
  },
  { name: 'post', description: 'Send something', method: 'POST', pathTemplate: '/post' },
]

function mount(path, ...flags) {
  const cwd = tempDir()
  writeFileSync(join(cwd, 'tools.json'), `\ufeff${JSON.stringify(TOOLS, null, 2).replaceAll('\n', '\r\n')}`)
  return ok(
    [
      'tool',
      'mount',
      path,
      '--kind',
      'http',
      '--endpoint',
      upstream.url,
      '--tools-file',
      './tools.json',
      ...flags,
    ],
    { cwd },
  )
}

it('signs in with a good key only', async () => {
  const saved = { configHome: tempDir(), baseUrl: undefined, sk: undefined }
  const login = ['login', '--base-url', `${gateway.url}/ui`, '--json']
  expect((await tb(login, { ...saved, stdin: 'tbk_wrong' })).json()).toMatchObject({
    ok: false,
    code: 'permission_denied',
  })
  expect(await json(['use'], saved)).toEqual({ items: [] })
  await ok(login, { ...saved, stdin: `${gateway.admin.sk}\n` })
  expect((await ok(['whoami'], saved)).stdout).toMatch(/owner +user:admin/)
  expect(await json(['status'], saved)).toMatchObject({ healthy: true, nodeCount: expect.any(Number) })
})

it('signs in with a piped key rather than the one in TB_SK', async () => {
  const { sk } = await gateway.admin.issue(['**:read'])
  const options = { baseUrl: gateway.url, sk: gateway.admin.sk }
  expect((await runTb(['login'], { ...options, stdin: sk })).stdout).toContain('as agent:test')
  expect((await runTb(['login'], { ...options, stdin: '' })).stdout).toContain('as user:admin')
  expect((await spawnTb(['login'], options).exited).stdout).toContain('as user:admin')
})

it('mounts an API, walks down to it, calls it and unmounts it', async () => {
  await mount('tools/echo', '--description', 'Echo desk')
  expect((await ok(['tree', '--depth', '3'])).stdout).toMatch(/└── echo \[http] Echo desk/)
  expect((await ok(['ls', 'tools/echo'])).stdout).toMatch(/tools\/echo\/get +command +Look something up/)
  expect((await ok(['help', 'tools/echo'])).stdout).toContain('### get')
  expect((await ok(['help', 'tools/echo', '--dsl'])).stdout).toContain('cmd get POST /tools/echo/get')
  expect((await json(['help', 'tools/echo/get'])).cmds[0].inputSchema).toEqual(TOOLS[0].inputSchema)

  expect((await ok(['call', 'tools/echo', '--tool', 'get', '--args', '{"foo":"bar"}'])).stdout).toContain(
    'bar',
  )
  expect((await ok(['call', 'tools/echo/get', '--arg', 'foo=10115'])).stdout).toContain('10115')
  expect((await ok(['call', 'tools/echo/post', '{"id":9007199254740993}'])).stdout).toContain(
    '9007199254740993',
  )
  expect(await tb(['call', 'tools/echo/get'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: .*foo.*\nhint: /),
  })

  expect((await tb(['tool', 'rm', 'tools'])).stderr).toContain('is a directory node')
  await ok(['tool', 'rm', 'tools/echo'])
  expect((await tb(['help', 'tools/echo', '--json'])).json()).toMatchObject({ ok: false, code: 'not_found' })
})

it('sends a stored secret upstream, under virtualized names', async () => {
  await ok(['secret', 'set', '--name', 'token'], { stdin: 's3cret\r\n' })
  await mount('named', '--auth-ref', 'token', '--rename', 'get=find', '--prefix', 'x_', '--hide', 'post')
  expect((await json(['ls', 'named'])).items.map(({ path }) => path)).toEqual(['named/x_find'])
  await ok(['call', 'named/x_find', '--arg', 'foo=a'])
  expect(upstream.received.at(-1).headers.authorization).toBe('Bearer s3cret')
  expect((await json(['secret', 'ls'])).items).toMatchObject([{ name: 'token' }])
  await ok(['tool', 'rm', 'named'])
  await ok(['secret', 'rm', 'token'])
  expect(await json(['secret', 'ls'])).toEqual({ items: [] })
})

it('issues, changes, disables and revokes a narrow key', async () => {
  await mount('shop/orders')
  const { key, secret: sk } = await json([
    ...['sk', 'create', '--owner', 'agent:reader', '--expires', '7d'],
    ...['--scope', 'shop/orders:call', '--deny', 'shop/orders/post:call'],
  ])
  const succeeds = async (command) =>
    (await tb(['call', `shop/orders/${command}`, '{"foo":"a"}'], { sk })).code === 0
  expect([await succeeds('get'), await succeeds('post')]).toEqual([true, false])
  expect(await json(['status'], { sk })).toMatchObject({ healthy: true })
  expect((await ok(['sk', 'list'])).stdout).toMatch(/agent:reader +active .*deny shop\/orders\/post:call/)

  const changed = await json(['sk', 'update', key.id, '--scope', 'shop/**:call', '--expires', 'never'])
  expect(changed.scopes.map(({ pattern }) => pattern)).toEqual(['shop/**', 'shop/orders/post'])
  expect(changed).not.toHaveProperty('expiresAt')
  await ok(['sk', 'update', key.id, '--clear', 'deny'])
  expect(await succeeds('post')).toBe(true)

  await ok(['sk', 'disable', key.id])
  expect(await succeeds('get')).toBe(false)
  await ok(['sk', 'enable', key.id])
  expect(await succeeds('get')).toBe(true)
  await ok(['sk', 'rm', key.id])
  expect(await succeeds('get')).toBe(false)
})

it('does not undo a deny that someone adds while it changes the allows of a key', async () => {
  const { admin } = gateway
  const { id } = await admin.issue(['shop/**:call'])
  const scopes = [{ pattern: 'shop/refund', actions: ['call'], effect: 'deny' }]
  for (const path of ['/system/sk/get', '/system/sk/update']) {
    upstream.routes[path] = async ({ body }, response) => {
      const reply = await admin.post(path, body)
      await admin.call('system/sk/update', { id, patch: { scopes } })
      sendJson(response, reply.body, reply.status)
    }
  }
  const { code, stderr } = await tb(['sk', 'update', id, '--scope', '**:call'], { baseUrl: upstream.url })
  expect([code, stderr]).toEqual([1, expect.stringContaining('the scopes of this key changed')])
})
