import { execFileSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HostName, HostProcess } from '../../testing/host-process.ts'
import type { Bench } from '../bench.ts'
import { LARGE_ARGUMENTS } from '../large-bodies.ts'
import { ARGUMENTS } from '../populate.ts'

const FLEET = 1000
/** Long enough for the Node host to give memory back, and for a Durable Object to hibernate. */
const SETTLE_MS = 12_000
const IDLE_MS = 5000
const DEVICES = join(import.meta.dirname, '../echo-devices.ts')

/** The resident memory of some process groups, or processes. */
function residentKb(ids: number[]): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,pgid=,rss=']).toString().trim().split('\n')
  const processes = rows.map((row) => row.trim().split(/\s+/).map(Number))
  return processes.reduce(
    (sum, [pid = 0, group = 0, kb = 0]) => (ids.includes(pid) || ids.includes(group) ? sum + kb : sum),
    0,
  )
}

const children = (): number[] =>
  execFileSync('pgrep', ['-P', String(process.pid)])
    .toString()
    .trim()
    .split('\n')
    .map(Number)

function startRelay(bench: Bench, host: HostName): Promise<string> {
  if (host === 'worker') return bench.baseline(host, 'relay')
  return bench.server(join(import.meta.dirname, '../baselines/relay-node.ts'))
}

function filesChangedSince(dir: string, time: number): number {
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
  return files.filter((file) => (statSync(join(dir, file), { throwIfNoEntry: false })?.mtimeMs ?? 0) > time)
    .length
}

async function measureCalls(
  bench: Bench,
  host: HostName,
  { url, admin: { sk } }: HostProcess,
): Promise<void> {
  const relay = await startRelay(bench, host)
  await Promise.all([
    bench.server(DEVICES, [url, 'echo', '1', sk]),
    bench.server(DEVICES, [relay, 'echo', '1']),
  ])
  const cases = [
    ['device call', ARGUMENTS, 16],
    ['device call, one at a time', ARGUMENTS, 1],
    ['device call, 80 KB each way', LARGE_ARGUMENTS, 16],
  ] as const
  for (const [name, body, connections] of cases) {
    await bench.compare(
      { name, host, atLeast: 0.6 },
      { url, sk, connections, shots: [{ path: '/device/echo0/tools/find', body }] },
      { url: relay, connections, shots: [{ path: '/call/echo0', body }] },
    )
  }
}

async function measureFleet(bench: Bench, host: HostName, gateway: HostProcess): Promise<void> {
  const { url, admin, dataDir } = gateway
  await admin.json('~help')
  const relay = await startRelay(bench, host)
  const sides = [[gateway.pid], children().filter((pid) => pid !== gateway.pid)]
  const before = sides.map(residentKb)
  await bench.server(DEVICES, [relay, 'fleet', String(FLEET)])
  const start = performance.now()
  await bench.server(DEVICES, [url, 'fleet', String(FLEET), admin.sk])
  bench.report({ name: 'connect 1,000 devices', host, value: performance.now() - start, unit: 'ms' })
  await sleep(SETTLE_MS)
  const idleSince = Date.now()
  await sleep(IDLE_MS)
  const changed = filesChangedSince(dataDir, idleSince)
  bench.report({ name: '1,000 idle devices, files written', host, value: changed, unit: '', atMost: 0 })
  const [value = 0, baseline] = sides.map((ids, side) => (residentKb(ids) - (before[side] as number)) / FLEET)
  bench.report({ name: 'memory for each of 1,000 devices', host, value, baseline, unit: 'KB' })
  // Each must still answer, or the figures above are not those of 1,000 devices.
  for (let at = 0; at < FLEET; at++) await admin.call(`device/fleet${at}/tools/find`, { id: at })
}

/** A call beside a bare relay over the same transport, and what a fleet of idle devices costs. */
export default async function (bench: Bench): Promise<void> {
  for (const host of bench.options.hosts) {
    await measureCalls(bench, host, await bench.gateway(host))
    await bench.close()
    await measureFleet(bench, host, await bench.gateway(host))
    await bench.close()
  }
}
