import { setTimeout as sleep } from 'node:timers/promises'
import { startWorkerd } from '../../lib/workerd.ts'
import { Api } from '../../testing/api.ts'
import { ADMIN_SK, TEST_ENV } from '../../testing/host-process.ts'
import type { Bench } from '../bench.ts'
import { ARGUMENTS, issueKeys, pathOf, populate } from '../populate.ts'

/** workerd's clock counts whole milliseconds, so a figure is the mean of several isolates. */
const ISOLATES = 10
/** All isolates share one thread, so what the set-up left to do in the background must be over. */
const SETTLE_MS = 2000

/** The first request of fresh isolates: what its caller waits, and how much of that is the gateway's own. */
export default async function (bench: Bench): Promise<void> {
  if (!bench.options.hosts.includes('worker')) return
  const env = { ...TEST_ENV, TB_ALLOW_INSECURE_HTTP: 'loopback' }
  const script = await bench.bundled('stopwatch')
  const { urls, stop } = await startWorkerd({ env, script, replicas: 1 + 3 * ISOLATES })
  bench.defer(stop)
  const admin = new Api(urls.shift() as string, ADMIN_SK)
  await populate(admin, await bench.upstream(), 0, 1000)
  const { sk } = await admin.issue(['tools/**:read,call'])

  async function first(what: string, path: string, body?: string, atMost?: number): Promise<void> {
    const init = { method: body ? 'POST' : 'GET', body, headers: { authorization: `Bearer ${sk}` } }
    await sleep(SETTLE_MS)
    let [waited, own] = [0, 0]
    for (const url of urls.splice(0, ISOLATES)) {
      const start = performance.now()
      const response = await fetch(`${url}/${path}`, init)
      const text = await response.text()
      if (!response.ok) throw new Error(text)
      waited += (performance.now() - start) / ISOLATES
      own += Number(response.headers.get('x-own-ms')) / ISOLATES
    }
    bench.report({ name: `${what}: own time`, host: 'worker', value: own, unit: 'ms', atMost })
    bench.report({ name: `${what}: the caller's wait`, host: 'worker', value: waited, unit: 'ms' })
  }
  await first('first help, 1,000 tools', '~help', undefined, 10)
  await first('first call, 1,000 tools', `${pathOf(7)}/find`, ARGUMENTS, 10)
  await issueKeys(admin, 10_000)
  await first('first help, 1,000 tools, 10,000 keys', '~help')
}
