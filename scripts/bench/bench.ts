import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { startWorkerd, type WorkerdOptions } from '../lib/workerd.ts'
import { type HostName, HostProcess } from '../testing/host-process.ts'
import { type Load, rateOf } from './load.ts'
import { formatRow, type Row } from './report.ts'

/** V8 takes some seconds of load to optimise a path. */
const WARM_UP_ROUNDS = 5
const ROUNDS = 10

const baselineFile = (name: string): string => join(import.meta.dirname, 'baselines', `${name}.ts`)

export interface BenchOptions {
  hosts: HostName[]
  /** The length of one round of load. */
  seconds: number
  /** A folder of public data sets. Suites that need one say so and skip. */
  data?: string
}

/** What a suite works with. All that it starts is stopped when the suite ends. */
export class Bench {
  readonly options: BenchOptions
  readonly rows: Row[] = []
  readonly #cleanups: (() => unknown)[] = []

  constructor(options: BenchOptions) {
    this.options = options
  }

  defer(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup)
  }

  tempDir(): string {
    const dir = mkdtempSync(join(tmpdir(), 'tb-bench-'))
    this.defer(() => rmSync(dir, { recursive: true, force: true }))
    return dir
  }

  /** The built gateway with its default settings. Load reaches workerd directly, as it does for a baseline. */
  gateway(host: HostName, env?: Record<string, string>): Promise<HostProcess> {
    const gateway = new HostProcess(host, { TB_LOCAL_RELAY: 'false', ...env })
    this.defer(() => gateway.dispose())
    return gateway.start()
  }

  /** Runs a script in a process of its own, and gives the URL that it sends to its parent. */
  async server(script: string, args: string[] = []): Promise<string> {
    const child = fork(script, args)
    this.defer(() => child.kill())
    const ended = once(child, 'exit').then(() => Promise.reject(new Error(`${script} ended`)))
    const [url] = await Promise.race([once(child, 'message'), ended])
    return url
  }

  /** An HTTP upstream that answers every request with the same JSON. */
  upstream(size: 'small' | 'large' = 'small'): Promise<string> {
    return this.server(join(import.meta.dirname, 'upstream.ts'), [size])
  }

  /** Bundles `baselines/<name>.ts` for workerd, and gives the file. */
  async bundled(name: string): Promise<string> {
    const outfile = join(this.tempDir(), `${name}.js`)
    await build({
      entryPoints: [baselineFile(name)],
      outfile,
      bundle: true,
      format: 'esm',
      conditions: ['workerd'],
      external: ['cloudflare:*'],
    })
    return outfile
  }

  /** Serves the default export of `baselines/<name>.ts`, a bare Hono app, as the host would serve it. */
  async baseline(
    host: HostName,
    name: string,
    env: Record<string, string> = {},
    options?: WorkerdOptions,
  ): Promise<string> {
    if (host === 'node')
      return this.server(join(import.meta.dirname, 'serve-baseline.ts'), [
        baselineFile(name),
        JSON.stringify(env),
      ])
    const script = await this.bundled(name)
    const workerd = await startWorkerd({ script, env, dataDir: this.tempDir(), ...options })
    this.defer(workerd.stop)
    return workerd.urls[0] as string
  }

  report(row: Row): void {
    this.rows.push(row)
    console.log(formatRow(row))
  }

  /** Reports the rate of `ours` beside that of `bare`. They take turns, so that drift hits both alike. */
  async compare(row: Omit<Row, 'value' | 'unit' | 'baseline'>, ours: Load, bare: Load): Promise<void> {
    const { seconds } = this.options
    let [value, baseline] = [0, 0]
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const rates = [await rateOf(ours, seconds), await rateOf(bare, seconds)] as const
      if (round < 0) continue
      // The mean, since a median would leave out the rounds with a long garbage collection.
      value += rates[0] / ROUNDS
      baseline += rates[1] / ROUNDS
    }
    this.report({ ...row, value, baseline, unit: 'req/s' })
  }

  async close(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup()
  }
}
