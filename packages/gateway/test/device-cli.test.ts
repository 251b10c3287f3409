import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { runTb, tempDir } from '../../../scripts/testing/cli.ts'
import { PATIENCE } from '../../../scripts/testing/device.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { connect, connectForTest, isRunning } from './support/connect.ts'

const gateway = useGateway()
const { admin } = gateway
const tb = (...args) => runTb(args, { baseUrl: gateway.url, sk: admin.sk })

describe('the shell', () => {
  it('denies everything by default', async () => {
    const device = await connectForTest(gateway, 'closed', [])
    await device.waitFor(/no command is allowed/)
    expect((await admin.post('device/closed/shell/exec', { command: 'echo hi' })).status).toBe(403)
  })

  it('runs only listed programs, with no shell, and logs each call with its caller', async () => {
    const [home, elsewhere] = [tempDir(), tempDir()]
    for (const dir of [home, elsewhere])
      writeFileSync(join(dir, 'job'), `#!/bin/sh\necho ${dir}`, { mode: 0o755 })
    const allow = ['echo', 'env', './job', 'no-such-program'].flatMap((name) => ['--allow', name])
    const device = await connectForTest(gateway, 'listed', allow, { cwd: home })
    const exec = (command, cwd) => admin.post('device/listed/shell/exec', { command, cwd })

    const called = await tb(
      'call',
      'device/listed/shell',
      '--tool',
      'exec',
      '--args',
      '{"command":"echo hi"}',
    )
    expect(called.json()).toEqual({ stdout: 'hi\n', stderr: '', exitCode: 0 })
    await device.waitFor(/user:admin \(sk_bootstrap\) shell\/exec "echo hi"/)
    expect((await exec('echo a\nuname; $(uname) `uname` | "b  c" *')).body.stdout).toBe(
      'a uname; $(uname) `uname` | b  c *\n',
    )
    for (const command of ['uname', '/bin/echo hi', 'echo;uname', 'A=1 echo', 'ECHO hi', '  ']) {
      expect((await exec(command)).status, command).toBe(403)
    }
    expect((await exec('./job', elsewhere)).body.stdout).toBe(`${home}\n`)
    expect((await exec('env')).body.stdout).not.toMatch(/tbk_|^TB_/m)
    expect((await exec('no-such-program')).body.exitCode).toBe(127)
    expect((await exec('echo "open')).status).toBe(400)
    expect((await exec('echo', join(home, 'missing'))).body.message).toMatch(/not a folder/)
  })

  it('gives a real shell for *, within limits of time and size', async () => {
    await connectForTest(gateway, 'open', ['--allow', '*'])
    const exec = (command, more) => admin.call('device/open/shell/exec', { command, ...more })
    expect(await exec('echo a | tr a b; echo oops >&2; exit 3')).toEqual({
      stdout: 'b\n',
      stderr: 'oops\n',
      exitCode: 3,
    })
    const flood = await exec('yes 文文 | head -c 3000000')
    expect(flood).toMatchObject({ stdoutTruncated: true, exitCode: 0 })
    expect(Buffer.byteLength(flood.stdout)).toBe(2 ** 20 - 1)
    const slow = await exec('sleep 300 & echo $!; wait', { timeoutMs: 2000 })
    expect(slow).toMatchObject({ exitCode: 124, timedOut: true, stdout: expect.stringMatching(/^\d+\n$/) })
    await expect.poll(() => isRunning(slow.stdout), PATIENCE).toBe(false)
  })

  it('stops cleanly, ending what it started, and shows as offline', async () => {
    const device = await connectForTest(gateway, 'stops', ['--allow', '*', '--json'])
    expect((await tb('device', 'ls')).stdout).toMatch(/stops +online +\S+ +device\/stops +shell/)
    const file = join(tempDir(), 'pid')
    const reply = admin.post('device/stops/shell/exec', { command: `sleep 300 & echo $! > ${file}; wait` })
    await expect.poll(() => readFileSync(file, 'utf8'), PATIENCE).toMatch(/\n/)
    const { code, stdout } = await device.stop()
    expect(code).toBe(0)
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).event),
    ).toEqual(['ready', 'call', 'stopped', 'failed'])
    expect((await reply).body.reason).toBe('outcome_unknown')
    await expect.poll(() => isRunning(readFileSync(file, 'utf8')), PATIENCE).toBe(false)
    expect((await tb('device', 'ls')).stdout).toMatch(/stops +offline/)
    expect((await tb('device', 'rm', 'stops')).code).toBe(0)
    expect((await tb('device', 'ls')).stdout).not.toMatch(/stops/)
  })

  it('exits with the cause when it cannot work', async () => {
    const refused = await runTb(['connect'], { baseUrl: gateway.url, sk: 'tbk_wrong' })
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/unknown or revoked/) })
    expect((await tb('connect', '--fs', join(tempDir(), 'missing'))).stderr).toMatch(/is not a folder/)
    expect((await tb('connect', '--no-shell')).stderr).toMatch(/nothing to expose/)
  })
})

it('a connected device mounts its nodes again after a restore', async () => {
  const file = join(tempDir(), 'backup.gz')
  const { sk } = await admin.issue(['**:read,register'])
  const before = await connectForTest(gateway, 'moved', [], { sk })
  await tb('backup', file)
  await before.stop()
  await connectForTest(gateway, 'moved', ['--path', 'home/moved', '--allow', 'echo'], { sk })
  expect((await tb('restore', file)).code).toBe(0)
  const exec = async () => (await admin.post('home/moved/shell/exec', { command: 'echo hi' })).status
  await expect.poll(exec, PATIENCE).toBe(200)
  expect((await admin.get('device/moved/~help')).status).toBe(404)
})

describe('folders', () => {
  const top = mkdtempSync(join(tmpdir(), 'tb-test-'))
  const at = (path) => join(top, path)
  const fs = (verb, args) => admin.post(`device/files/fs/${verb}`, args)
  const photo = Buffer.from([0, 255, 254, 7])
  let device

  beforeAll(async () => {
    for (const dir of ['exposed/sub', 'exposed-secret']) mkdirSync(at(dir), { recursive: true })
    writeFileSync(at('exposed/Makefile'), '\ufeffall:\r\n\tbuild 文档\r\n')
    writeFileSync(at('exposed/photo.png'), photo)
    writeFileSync(at('exposed/sub/big.txt'), 'x'.repeat(2 ** 20 + 1))
    writeFileSync(at('exposed-secret/key'), 'private words')
    symlinkSync(at('exposed-secret'), at('exposed/out'))
    symlinkSync(at('exposed-secret/key'), at('exposed/key'))
    symlinkSync(at('exposed-secret/new'), at('exposed/dangling'))
    symlinkSync('Makefile', at('exposed/inside'))
    execFileSync('mkfifo', [at('exposed/pipe')])
    device = await connect(gateway, 'files', ['--no-shell', '--fs', at('exposed')])
  })
  afterAll(async () => {
    await device.stop()
    rmSync(top, { recursive: true })
  })

  it.each([[{ a: [1] }], [0], ['{"a":1}'], ['{"a":1}\n'], ['{ "a": 1 } \n']])(
    'reads %j back as it was written',
    async (content) => {
      const path = 'exposed/sub/value.json'
      await fs('write', { path, entry: { content } })
      expect((await fs('get', { path })).body.content).toEqual(content)
      await fs('delete', { path })
    },
  )

  it('keeps every digit of a long integer', async () => {
    const content = '{"n":12345678901234567890}'
    await fs('write', `{"path":"exposed/sub/long.json","entry":{"content":${content}}}`)
    expect(readFileSync(at('exposed/sub/long.json'), 'utf8')).toContain(content)
    expect((await fs('get', { path: 'exposed/sub/long.json' })).text).toContain(`"content":${content}`)
    await fs('delete', { path: 'exposed/sub/long.json' })
  })

  it('says that it takes no uploads', async () => {
    const put = await tb(
      'ctx',
      'put',
      'device/files/fs',
      'exposed/copy.png',
      '--file',
      at('exposed/photo.png'),
    )
    expect(put.stderr).toContain('device/files/fs takes no uploads')
  })

  it('lists each root as a folder, and only what can be read', async () => {
    const uris = async (args) =>
      (await fs('list', args)).body.items.map(({ uri }) => uri.replace('node://device/files/fs/', ''))
    expect(await uris({})).toEqual(['exposed/'])
    expect(await uris({ path: 'exposed' })).toEqual([
      'exposed/Makefile',
      'exposed/inside',
      'exposed/photo.png',
      'exposed/sub/',
    ])
    const { cursor } = (await fs('list', { path: 'exposed', opts: { limit: 1 } })).body
    expect(await uris({ path: 'exposed', opts: { cursor } })).toEqual([
      'exposed/inside',
      'exposed/photo.png',
      'exposed/sub/',
    ])
    expect((await fs('list', { path: 'exposed/none' })).status).toBe(404)
  })

  it('reads text exactly, and the rest by a link, with no scope on the Store', async () => {
    const reader = await admin.issue(['device/files/fs:read'])
    const get = (path) => reader.call('device/files/fs/get', { path })
    const fetched = async (path) =>
      Buffer.from(await (await fetch((await get(path)).content.$ref)).arrayBuffer())
    expect((await get('exposed/inside')).content).toBe('\ufeffall:\r\n\tbuild 文档\r\n')
    expect(await fetched('exposed/photo.png')).toEqual(photo)
    expect((await fetched('exposed/sub/big.txt')).length).toBe(2 ** 20 + 1)
    expect((await fs('get', { path: 'exposed/pipe' })).status).toBe(400)
    expect((await fs('get', { path: 'exposed/none' })).status).toBe(404)
  })

  it('lets no link lead out of a root', async () => {
    const entry = { content: 'overwritten' }
    for (const path of ['exposed/key', 'exposed/out/key', 'exposed/out/new/deep']) {
      for (const [verb, args] of [['get'], ['list'], ['delete'], ['write', { entry }]]) {
        expect((await fs(verb, { path, ...args })).status, `${verb} ${path}`).toBe(403)
      }
    }
    await fs('write', { path: 'exposed/dangling', entry })
    expect(existsSync(at('exposed-secret/new'))).toBe(false)
    expect((await fs('get', { path: 'exposed/../exposed-secret/key' })).status).toBe(400)
    expect((await fs('search', { query: 'private' })).body.items).toEqual([])
  })

  it('writes, keeps permissions, honours ifVersion between rivals, searches and deletes', async () => {
    const path = 'exposed/new/plan.md'
    await fs('write', { path, entry: { content: 'draft' } })
    chmodSync(at(path), 0o640)
    const { version } = (await fs('get', { path })).body
    const rivals = [1, 2, 3, 4].map((n) =>
      fs('update', { path, patch: { content: `The Launch ${n}`, ifVersion: version } }),
    )
    expect((await Promise.all(rivals)).map(({ status }) => status).sort()).toEqual([200, 409, 409, 409])
    expect(statSync(at(path)).mode & 0o777).toBe(0o640)
    expect((await fs('search', { query: 'launch PLAN' })).body.items).toMatchObject([
      { snippet: readFileSync(at(path), 'utf8') },
    ])
    expect((await fs('write', { path: `${path}/under`, entry: { content: '' } })).status).toBe(409)
    expect((await fs('write', { path, entry: { content: '', metadata: { a: 'b' } } })).status).toBe(400)
    for (const _ of [1, 2]) expect(await fs('delete', { path })).toMatchObject({ status: 200, body: null })
    expect((await fs('update', { path, patch: { content: '' } })).status).toBe(404)
  })

  it('refuses writes under --fs-readonly', async () => {
    await connectForTest(gateway, 'frozen', ['--fs', at('exposed'), '--fs-readonly'])
    expect((await admin.post('device/frozen/fs/delete', { path: 'exposed/Makefile' })).status).toBe(403)
    expect((await tb('ctx', 'cat', 'device/frozen/fs', 'exposed/Makefile')).stdout).toContain('build 文档')
  })
})
