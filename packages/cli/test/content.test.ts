import { randomBytes } from 'node:crypto'
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { runTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { describeWithS3 } from '../../../scripts/testing/s3.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const run = (args, stdin?) => runTb(args, { baseUrl: gateway.url, sk: gateway.admin.sk, stdin })

async function tb(args, stdin?) {
  const result = await run(args, stdin)
  expect(result.code, result.stderr + result.stdout).toBe(0)
  return result
}

function folderOf(files) {
  const dir = tempDir()
  for (const [path, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), content)
  }
  return dir
}

function transfers(ns) {
  test('text is put, read, searched, patched and removed', async () => {
    const { version } = (await tb(['ctx', 'put', ns, 'notes/hello.md', '--content', '# hi', '--json'])).json()
    expect((await tb(['ctx', 'cat', ns, 'notes/hello.md'])).stdout).toBe('# hi')
    expect((await tb(['ctx', 'search', ns, 'hi'])).stdout).toBe('notes/hello.md\n  # hi\n')
    await tb(['ctx', 'patch', ns, 'notes/hello.md', '--meta', 'a=b', '--if-version', version])
    const stale = await run(['ctx', 'put', ns, 'notes/hello.md', '--if-version', version, '--json'], 'new')
    expect(stale.json()).toMatchObject({ ok: false, code: 'conflict' })
    expect((await run(['ctx', 'put', ns, 'notes/hello.md'])).stderr).toContain('no content')
    await tb(['ctx', 'patch', ns, 'notes/hello.md'], 'piped')
    const { items } = (await tb(['ctx', 'ls', ns, 'notes', '--json'])).json()
    expect(items).toMatchObject([{ size: 5, metadata: { a: 'b' } }])
    await tb(['ctx', 'rm', ns, 'notes/hello.md'])
    expect((await run(['ctx', 'cat', ns, 'notes/hello.md'])).code).toBe(1)
  })

  test('a folder arrives byte for byte, without what could leak', async () => {
    const files = {
      'a.md': '\ufeffone\r\n',
      'sub/b 文.bin': randomBytes(3 << 20),
      'sub/empty.png': '',
      LICENSE: 'MIT',
    }
    const dir = folderOf({ ...files, '.env': 'secret' })
    symlinkSync(join(folderOf({ outside: 'secret' }), 'outside'), join(dir, 'link'))
    const { json, stderr } = await tb(['ctx', 'put', ns, 'tree', '--file', dir, '--json'])
    expect([json().items.length, stderr]).toEqual([4, expect.stringMatching(/\.env\n.*link\n/)])
    for (const [path, content] of Object.entries(files)) {
      expect((await tb(['ctx', 'cat', ns, `tree/${path}`])).bytes.equals(Buffer.from(content)), path).toBe(
        true,
      )
    }

    writeFileSync(join(dir, 'new.md'), 'new')
    expect((await run(['ctx', 'upload', ns, 'tree', '--file', dir])).stderr).toMatch(/sent 1 of 5 .*--force/s)
    await tb(['ctx', 'upload', ns, 'tree', '--file', dir, '--force'])
  })

  test('binary input through a pipe is saved again with --out', async () => {
    const bytes = randomBytes(100_000)
    const out = join(tempDir(), 'copy')
    await tb(['ctx', 'upload', ns, 'piped'], bytes)
    await tb(['ctx', 'cat', ns, 'piped', '--out', out])
    expect(readFileSync(out).equals(bytes)).toBe(true)
  })
}

describe("tb ctx on the gateway's storage", () => {
  beforeAll(async () => void (await tb(['ctx', 'mount', 'ctx/own'])))
  transfers('ctx/own')

  test('mount flags reach the node, and unmount removes it', async () => {
    const { json } = await tb([
      'ctx',
      'mount',
      'ctx/ro',
      '--read-only',
      '--ttl',
      '1h',
      '--prefix',
      'p',
      '--json',
    ])
    expect(json().config).toMatchObject({
      provider: 'r2',
      readOnly: true,
      ttl: 3600,
      providerConfig: { prefix: 'p' },
    })
    await tb(['ctx', 'unmount', 'ctx/ro'])
    expect((await run(['ctx', 'ls', 'ctx/ro'])).code).toBe(1)
  })
})

describeWithS3('tb ctx on S3', ({ config }) => {
  beforeAll(async () => {
    await tb(['secret', 'set', '--name', 's3-cred'], JSON.stringify(config))
    const where = ['--endpoint', config.endpoint, '--bucket', config.bucket, '--auth-ref', 's3-cred']
    await tb(['ctx', 'mount', 'ctx/docs', '--provider', 's3', ...where])
  })
  transfers('ctx/docs')
})

describe('tb skill', () => {
  const files = {
    'SKILL.md': '---\r\nname: pdf\r\ndescription: Fills in forms\r\n---\r\n',
    'scripts/run.sh': 'echo hi\n',
    'assets/font.ttf': randomBytes(5000),
  }
  const liar = useUpstream({
    '/hub/get': (_, response) => sendJson(response, { files: [{ path: '../escaped' }], content: 'x' }),
  })
  beforeAll(async () => void (await tb(['skill', 'mount', 'skills'])))

  test('a folder makes the round trip', async () => {
    const dir = folderOf(files)
    chmodSync(join(dir, 'scripts/run.sh'), 0o755)
    expect((await tb(['skill', 'publish', 'skills', dir])).stdout).toContain('pdf (3 files)')
    expect((await tb(['skill', 'ls', 'skills'])).stdout).toContain('Fills in forms')
    expect((await tb(['skill', 'search', 'skills', 'form'])).stdout).toContain('pdf')
    expect((await tb(['skill', 'get', 'skills', 'pdf'])).stdout).toBe(files['SKILL.md'])
    const font = await tb(['skill', 'get', 'skills', 'pdf', '--file', 'assets/font.ttf'])
    expect(font.bytes).toEqual(files['assets/font.ttf'])

    const out = join(tempDir(), 'new/pdf')
    await tb(['skill', 'get', 'skills', 'pdf', '--out', out])
    for (const [path, content] of Object.entries(files))
      expect(readFileSync(join(out, path))).toEqual(Buffer.from(content))
    expect(['scripts/run.sh', 'SKILL.md'].map((path) => statSync(join(out, path)).mode & 0o100)).toEqual([
      0o100, 0,
    ])
    await tb(['skill', 'rm', 'skills', 'pdf'])
    expect((await tb(['skill', 'ls', 'skills', '--json'])).json().items).toEqual([])
  })

  test('a hub and a context are not taken for each other', async () => {
    await tb(['skill', 'publish', 'skills', folderOf(files)])
    await tb(['ctx', 'mount', 'plain'])
    await tb(['ctx', 'put', 'plain', 'a.md', '--content', 'A'])
    expect((await run(['ctx', 'ls', 'skills'])).stderr).toContain('skills is not a context')
    expect((await run(['skill', 'ls', 'plain'])).stderr).toContain('plain is not a skill hub')
  })

  test('--out follows no link in its folder and no path that leaves it', async () => {
    await tb(['skill', 'publish', 'skills', folderOf(files)])
    const [outside, out] = [tempDir(), tempDir()]
    symlinkSync(outside, join(out, 'scripts'))
    expect((await run(['skill', 'get', 'skills', 'pdf', '--out', out])).stderr).toContain('symbolic link')
    const lied = await run(['skill', 'get', 'hub', 'x', '--out', join(outside, 'in'), '--base-url', liar.url])
    expect(lied.stderr).toContain('".." segment')
    expect([readdirSync(outside), readdirSync(out)]).toEqual([[], ['scripts']])
  })
})
