import { execSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { HOST, useGateway } from '../../../scripts/testing/gateway.ts'
import { HostProcess } from '../../../scripts/testing/host-process.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const upstream = useUpstream()

test('no acknowledged write is lost to kill -9', async () => {
  await admin.call('system/secret/set', { name: 'token', value: 'hunter2-at-rest' })
  const revoked = await admin.issue(['**:read'])
  await admin.call('system/sk/delete', { id: revoked.id })
  const acknowledged = []
  const writers = Array.from({ length: 4 }, async (_, writer) => {
    for (let at = 0; ; at++) {
      const path = `w${writer}/n${at}`
      const tools = [{ ...ORDER_TOOLS[1], description: path }]
      await admin.mount(path, 'http', { endpoint: upstream.url, tools, authRef: 'token' })
      acknowledged.push({ path, key: await admin.issue([`${path}:call`]) })
    }
  }).map((writer) => writer.catch(() => {}))
  await expect.poll(() => acknowledged.length, { timeout: 30_000, interval: 5 }).toBeGreaterThan(30)
  await gateway.stop('SIGKILL')
  await Promise.all(writers)

  const files = readdirSync(gateway.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join()
  expect([
    stored.includes('w0/n0'),
    stored.includes('hunter2-at-rest'),
    stored.includes(acknowledged[0].key.sk),
  ]).toEqual([true, false, false])

  await gateway.start()
  for (const { path, key } of acknowledged) {
    expect((await key.call(`${path}/create`)).headers.authorization).toBe('Bearer hunter2-at-rest')
  }
  expect((await revoked.get('~help')).status).toBe(401)
})

test('a revoked admin key stays revoked, and a new bootstrap secret is the way back in', async () => {
  const revoked = admin.sk
  await admin.call('system/sk/delete', { id: admin.id })
  await gateway.restart()
  expect((await admin.get('~help')).status).toBe(401)
  gateway.env.TB_BOOTSTRAP_ADMIN_SK = 'tbk_a-second-admin-key'
  await gateway.restart()
  expect((await gateway.as('tbk_a-second-admin-key').call('system/self/get')).owner).toBe('user:admin')
  gateway.env.TB_BOOTSTRAP_ADMIN_SK = revoked
  await gateway.restart()
  expect((await gateway.as(revoked).get('~help')).status).toBe(401)
  expect((await gateway.as('tbk_a-second-admin-key').get('~help')).status).toBe(200)
})

test('a first run makes its keys, keeps them private, and owns its data folder', async () => {
  const first = new HostProcess(HOST, { TB_BOOTSTRAP_ADMIN_SK: '', TB_SECRET_ENCRYPTION_KEY: '' })
  onTestFinished(() => first.dispose())
  await first.start()
  await expect.poll(() => first.output).toContain('TB_SK=tbk_')
  const owner = first.as(/TB_SK=(\S+)/.exec(first.output)[1])
  expect(statSync(join(first.dataDir, 'keys.env')).mode & 0o777).toBe(0o600)
  expect((await first.as('').get('cdn-cgi/explorer/api')).status).toBe(401)

  const second = new HostProcess(HOST, { TB_DATA_DIR: first.dataDir })
  onTestFinished(() => second.dispose())
  await expect(second.start()).rejects.toThrow('another gateway is using')

  first.output = ''
  await first.restart()
  expect((await owner.get('~help')).status).toBe(200)
  expect(first.output).not.toContain(owner.sk)

  const file = join(first.dataDir, 'keys.env')
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^(\w+)=(.*)\n/gm, 'export $1="$2"\r\n'))
  await expect.poll(() => first.output).toContain('export TB_BASE_URL')
  const [line] = /export TB_BASE_URL.*/.exec(first.output)
  expect(execSync(`${line}; printf %s "$TB_SK"`).toString()).toBe(owner.sk)
})
