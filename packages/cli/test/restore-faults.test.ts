import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { runTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const upstream = useUpstream()

describe.each(['node', 'worker'])('a restore on %s', { timeout: 240_000 }, (host) => {
  const gateway = useGateway({}, host)
  const { admin } = gateway
  const tb = (args, stdin) => runTb(args, { baseUrl: gateway.url, sk: admin.sk, stdin })
  const put = (path, content) => admin.call('kb/write', { path, entry: { content } })
  const listed = async () => (await admin.call('kb/list')).items.map(({ uri }) => uri)

  /** Stages a file over the API, and gives the function that takes the restore one step further. */
  async function stage(file) {
    const pages = gunzipSync(readFileSync(file)).toString().trimEnd().split('\n')
    const digest = JSON.parse(pages.pop()).sha256
    const { id } = await admin.call('system/backup/begin')
    for (const page of pages) await admin.call('system/backup/stage', { id, page })
    return () => admin.call('system/backup/restore', { id, digest })
  }

  test('ends in the state of the backup, whether it was read meanwhile or killed and run again', async () => {
    const file = join(tempDir(), 'backup.gz')
    const bytes = randomBytes(100_000)
    await admin.call('system/secret/set', { name: 'token', value: 'saved' })
    await admin.mount('shop', 'http', { endpoint: upstream.url, tools: ORDER_TOOLS, authRef: 'token' })
    await admin.mount('kb', 'context', { provider: 'r2' })
    await put('kept.md', 'Saved')
    await admin.call('shop/~feedback', { title: 'Works', detail: 'Well' })
    const { uri } = (await tb(['store', 'upload', '-', '--json'], bytes)).json()
    const agent = await admin.issue(['shop:call'])
    expect((await tb(['backup', file])).code).toBe(0)

    /** Moves every kind of data away from the backup, and gives the check that it has come back. */
    async function drift() {
      const order = (key) => admin.post('shop/create', {}, { 'idempotency-key': key })
      const once = crypto.randomUUID()
      const paid = await order(once)
      const stranger = await admin.issue(['**:read'])
      await admin.call('system/secret/set', { name: 'token', value: 'later' })
      await admin.call('system/store/delete', { uri })
      await admin.call('system/registry/delete', { path: 'shop' })
      await admin.call('kb/delete', { path: 'kept.md' })
      await put('later.md', 'Later')
      return async () => {
        expect((await agent.call('shop/find', { id: 1 })).headers.authorization).toBe('Bearer saved')
        expect((await stranger.get('~help')).status).toBe(401)
        await vi.waitFor(async () => expect(await listed()).toEqual(['node://kb/kept.md']), 30_000)
        expect((await admin.call('kb/get', { path: 'kept.md' })).content).toBe('Saved')
        const { $ref } = await admin.call('system/store/read', { uri })
        expect(bytes.equals(await (await fetch($ref)).bytes())).toBe(true)
        expect((await admin.json('shop/~feedback')).items).toMatchObject([{ title: 'Works' }])
        // These two are in no backup, so a second run could not bring them back.
        const sent = upstream.received.length
        expect([(await order(once)).text, upstream.received.length]).toEqual([paid.text, sent])
        expect((await admin.post('system/audit/list', { pathPrefix: 'system/sk' })).text).toContain(
          stranger.id,
        )
      }
    }

    let expectRestored = await drift()
    let steps = 1
    for (const step = await stage(file); !(await step()).done; steps++) await listed()
    await expectRestored()

    // workerd is slow to start, so there it is killed in every third step only.
    for (let cut = 0; cut < steps; cut += host === 'node' ? 1 : 3) {
      expectRestored = await drift()
      const step = await stage(file)
      for (let taken = 0; taken < cut; taken++) await step()
      const last = step().catch(() => {})
      await new Promise((resolve) => setTimeout(resolve, cut % 4))
      await Promise.all([last, gateway.restart('SIGKILL')])
      expect(await tb(['restore', file])).toMatchObject({ code: 0, stderr: '' })
      await expectRestored()
    }
  })
})
