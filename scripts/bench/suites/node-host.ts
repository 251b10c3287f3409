import type { Bench } from '../bench.ts'
import { latencyOf, rateOf } from '../load.ts'
import { idleBytes, ownBytes } from '../memory.ts'
import { ARGUMENTS, pathOf, populate } from '../populate.ts'

/** What the Node host costs when it has nothing to do, and how soon it is ready. */
export default async function (bench: Bench): Promise<void> {
  if (!bench.options.hosts.includes('node')) return
  const gateway = await bench.gateway('node')
  async function reportIdle(name: string): Promise<void> {
    await gateway.admin.json('~help')
    bench.report({ name, host: 'node', value: (await idleBytes(gateway.pid)) / 1e6, unit: 'MB', atMost: 100 })
    if (process.platform !== 'linux') return
    const value = ownBytes(gateway.pid) / 1e6
    bench.report({ name: `${name}, without mapped files`, host: 'node', value, unit: 'MB' })
  }
  await reportIdle('idle memory, empty')

  await populate(gateway.admin, await bench.upstream(), 0, 1000)
  const shots = [{ path: '/~help' }, { path: `/${pathOf(0)}/find`, body: ARGUMENTS }]
  await rateOf({ url: gateway.url, sk: gateway.admin.sk, shots }, bench.options.seconds)
  await reportIdle('idle memory after load, 1,000 tools')

  const value = await latencyOf(5, () => gateway.restart('SIGKILL'))
  const baseline = await latencyOf(5, () => bench.baseline('node', 'bare'))
  bench.report({ name: 'start, 1,000 tools', host: 'node', value, baseline, unit: 'ms' })
}
