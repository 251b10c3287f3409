import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { beforeAll, expect, test } from 'vitest'
import { runTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { describeWithS3 } from '../../../scripts/testing/s3.ts'
import { Bucket } from '../../gateway/src/objects/s3/bucket.ts'
import { writeBackup } from '../src/commands/control/backup-file.ts'

describeWithS3('a gateway whose objects are in S3', (s3) => {
  const tb = async (gateway, ...args) => {
    const { code, stderr } = await runTb(args, { baseUrl: gateway.url, sk: gateway.admin.sk })
    expect(code, stderr).toBe(0)
  }
  const onFiles = useGateway({}, 'node')
  const onS3 = useGateway({}, 'node')
  const read = async ({ admin }, path) => (await admin.call('kb/get', { path })).content

  beforeAll(async () => {
    Object.assign(onS3.env, s3.env)
    await onS3.restart()
  })

  test('backs up and restores compressed objects as they are stored', async () => {
    const bucket = new Bucket(s3.config)
    const texts = { 'small.md': 'Some words. '.repeat(500), 'large.md': randomBytes(4e6).toString('hex') }
    const headers = { 'content-type': 'text/markdown', 'content-encoding': 'gzip' }
    for (const [name, text] of Object.entries(texts))
      await bucket.send('PUT', `docs/${name}`, { headers, body: gzipSync(text) })
    const file = join(tempDir(), 'backup.gz')
    await tb(onS3, 'backup', file)
    for (const name of Object.keys(texts)) await bucket.send('DELETE', `docs/${name}`)
    await tb(onS3, 'restore', file)
    for (const [name, text] of Object.entries(texts))
      expect((await (await bucket.send('GET', `docs/${name}`)).text()) === text).toBe(true)
  })

  test('restores an object that 0.1.0 wrote inflated, beside its stored size', async () => {
    const text = 'Some words. '.repeat(500)
    const piece = { key: 'old/a.md', contentType: 'text/markdown', metadata: {}, size: 59, offset: 0 }
    async function* pages() {
      yield JSON.stringify({ type: 'header', format: 1, version: '0.1.0', createdAt: '' })
      yield JSON.stringify({ type: 'objects', objects: [{ ...piece, base64: btoa(text) }] })
      yield JSON.stringify({ type: 'end' })
    }
    const file = join(tempDir(), 'backup.gz')
    await writeBackup(file, pages())
    await tb(onS3, 'restore', file)
    expect(await (await new Bucket(s3.config).send('GET', piece.key)).text()).toBe(text)
  })

  test("keeps an entry that has a folder's name, there and back", async () => {
    await onFiles.admin.mount('kb', 'context', { provider: 'r2' })
    for (const path of ['notes', 'notes/a.md'])
      await onFiles.admin.call('kb/write', { path, entry: { content: path } })
    const file = join(tempDir(), 'backup.gz')
    for (const [from, to] of [
      [onFiles, onS3],
      [onS3, onFiles],
    ]) {
      await tb(from, 'backup', file)
      await tb(to, 'restore', file)
      expect([await read(to, 'notes'), await read(to, 'notes/a.md')]).toEqual(['notes', 'notes/a.md'])
    }
  })
})
