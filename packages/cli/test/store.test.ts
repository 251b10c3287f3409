import { randomBytes } from 'node:crypto'
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const tb = (args, options = {}) =>
  runTb(['store', ...args], { baseUrl: gateway.url, sk: gateway.admin.sk, ...options })

it('uploads, lists, downloads, shares and deletes a file', async () => {
  const cwd = tempDir()
  const bytes = randomBytes(1_000_000)
  writeFileSync(join(cwd, 'Photo.PNG'), bytes)
  const object = (await tb(['upload', 'Photo.PNG', '--json'], { cwd })).json()
  const { uri } = object
  expect(object).toMatchObject({ contentType: 'image/png', filename: 'Photo.PNG', size: bytes.length })
  expect((await tb(['ls'])).stdout).toContain(uri)
  expect((await tb(['stat', uri, '--json'])).json()).toEqual(object)
  expect((await tb(['get', uri])).bytes.equals(bytes)).toBe(true)
  expect(await tb(['get', uri, '--out', 'copy'], { cwd })).toMatchObject({ code: 0, stderr: '' })
  expect(readFileSync(join(cwd, 'copy')).equals(bytes)).toBe(true)

  const { $ref, shareId, expiresAt } = (await tb(['share', uri, '--ttl', '2d', '--json'])).json()
  expect(Date.parse(expiresAt)).toBeGreaterThan(Date.now() + 86_400_000)
  expect((await fetch($ref, { method: 'HEAD' })).status).toBe(200)
  await tb(['revoke-share', shareId])
  expect((await fetch($ref)).status).toBe(404)
  await tb(['rm', uri])
  expect((await tb(['stat', uri, '--json'])).json()).toMatchObject({ ok: false, code: 'not_found' })
})

it.each(['', '\ufeffa\r\nb'])('uploads %j from standard input, byte for byte', async (stdin) => {
  const { uri } = (await tb(['upload', '-', '--json'], { stdin })).json()
  expect((await tb(['get', uri])).bytes).toEqual(Buffer.from(stdin))
})

it('gives the same object for the same bytes under an idempotency key, and refuses others', async () => {
  const upload = async (stdin) =>
    (await tb(['upload', '-', '--idempotency-key', 'k', '--json'], { stdin })).json()
  const { uri } = await upload('one')
  expect((await upload('one')).uri).toBe(uri)
  expect(await upload('two')).toMatchObject({ ok: false, code: 'conflict' })
})

it('uploads a file that is still growing, as it was at the start', async () => {
  const file = join(tempDir(), 'app.log')
  writeFileSync(file, 'first\n')
  const writing = setInterval(() => appendFileSync(file, 'more\n'), 1)
  const { uri } = (await tb(['upload', file, '--json']).finally(() => clearInterval(writing))).json()
  expect((await tb(['get', uri])).stdout).toMatch(/^first\n(more\n)*$/)
})

it.each([
  [['upload', 'absent.txt'], 'cannot read absent.txt'],
  [['upload', '.'], 'is a folder'],
  [['upload', '-', '--sha256', '0'.repeat(64)], 'checksum'],
  [['get', 'report.pdf'], 'not a Store URI'],
])('names the cause when %j fails', async (args, cause) => {
  expect(await tb(args, { stdin: 'x' })).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
})

const broken = useUpstream({
  '/system/store/stat': (_, response) => response.end('{"size":10,"contentType":"text/plain"}'),
  '/system/store/read': (_, response) => response.end(JSON.stringify({ $ref: `${broken.url}/bytes` })),
  '/bytes': (_, response) =>
    response.writeHead(200, { 'content-length': 10 }).write('half', () => response.destroy()),
})

it('leaves the old file alone when a download is cut short', async () => {
  const cwd = tempDir()
  writeFileSync(join(cwd, 'out'), 'old')
  const { code } = await tb(['get', `store://default/${'a'.repeat(22)}`, '--out', 'out'], {
    cwd,
    baseUrl: broken.url,
  })
  expect([code, readdirSync(cwd), readFileSync(join(cwd, 'out'), 'utf8')]).toEqual([1, ['out'], 'old'])
})
