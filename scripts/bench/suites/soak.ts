import { MiB } from '@tool-bridge/core/limits'
import { Soak } from '../../soak/soak.ts'
import { World } from '../../soak/world.ts'
import type { Bench } from '../bench.ts'
import { idleBytes, liveBytes } from '../memory.ts'

const ROUNDS = 4

/** The soak of the test suite for longer, and then without crashes, which would hide a leak. */
export default async function (bench: Bench): Promise<void> {
  const round = { steps: 600 * bench.options.seconds, seconds: 40 * bench.options.seconds }
  for (const host of bench.options.hosts) {
    const world = new World(host, 2, ['--inspector'])
    bench.defer(() => world.stop())
    await world.start()
    const soak = new Soak(world)
    await soak.run({ ...round, crashes: 4 })

    const sizes: number[] = []
    while (sizes.length < ROUNDS) {
      await soak.run({ ...round, crashes: 0 })
      const inspector = world.printed('inspector')
      sizes.push((await (inspector ? liveBytes(new URL(inspector)) : idleBytes(world.gateway.pid))) / MiB)
    }
    await soak.settle()
    await world.stop()

    const { faults, counts } = world.ledger
    const name = `soak, faults in ${counts['reply done']} answered requests`
    bench.report({ name, host, value: faults.length, unit: '', atMost: 0 })
    const [value, baseline] = [sizes.at(-1) as number, sizes[1]]
    bench.report({
      name: 'soak, memory at the end and halfway',
      host,
      value,
      baseline,
      unit: 'MiB',
      atMost: 1.15,
    })
    if (faults.length > 0) throw new Error(faults.slice(0, 20).join('\n'))
  }
}
