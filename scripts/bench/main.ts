import { readdirSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { buildStale } from '../lib/build.ts'
import type { HostName } from '../testing/host-process.ts'
import { Bench } from './bench.ts'
import { publish } from './publish.ts'
import { HEADER } from './report.ts'

const SUITES = readdirSync(join(import.meta.dirname, 'suites')).map((file) => file.replace(/\.ts$/, ''))
const USAGE = `pnpm bench [suite…] [--host worker|node] [--seconds 0.5] [--data <folder>] [--json <file>] [--publish]\nSuites: ${SUITES.join(', ')}`

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    host: { type: 'string', multiple: true, default: ['worker', 'node'] },
    seconds: { type: 'string', default: '0.5' },
    data: { type: 'string' },
    json: { type: 'string' },
    publish: { type: 'boolean' },
  },
})
if (positionals.some((name) => !SUITES.includes(name))) throw new Error(USAGE)

const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? '', path)

buildStale()
const bench = new Bench({
  hosts: values.host as HostName[],
  seconds: Number(values.seconds),
  data: values.data && fromUser(values.data),
})
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n\n${HEADER}`)
for (const name of positionals.length > 0 ? positionals : SUITES) {
  const before = bench.rows.length
  try {
    await (await import(`./suites/${name}.ts`)).default(bench)
    if (values.publish) publish(name, bench.rows.slice(before))
  } catch (error) {
    console.error(`The ${name} suite failed:`, error)
    process.exitCode = 1
  } finally {
    await bench.close()
  }
}
if (values.json) writeFileSync(fromUser(values.json), `${JSON.stringify(bench.rows, null, 2)}\n`)
