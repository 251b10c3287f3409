import './offline.ts'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { convertV4MiniflareOptions, Miniflare, type V4WorkerOptions } from 'miniflare'
import { parse } from 'smol-toml'
import { type Relay, relayTo } from './relay.ts'
import { ROOT } from './workspace.ts'

interface WranglerConfig {
  name: string
  main: string
  compatibility_date: string
  compatibility_flags: string[]
  kv_namespaces: { binding: string }[]
  r2_buckets: { binding: string }[]
  durable_objects: { bindings: { name: string; class_name: string }[] }
  assets: { directory: string; binding: string }
}

export interface WorkerdOptions {
  env?: Record<string, string>
  /** Without it, nothing is kept. */
  dataDir?: string
  host?: string
  /** Where callers reach the first isolate, through a relay. `TB_LOCAL_RELAY=false` leaves that out. */
  port?: number
  /** How many isolates share the storage, each on a port of its own. */
  replicas?: number
  /** Another script to run with the same bindings, such as a benchmark's baseline. */
  script?: string
  /** More options for Miniflare. */
  shared?: Record<string, unknown>
}

export interface Workerd {
  urls: string[]
  miniflare: Miniflare
  stop(): Promise<void>
}

const config = parse(readFileSync(join(ROOT, 'wrangler.toml'), 'utf8')) as unknown as WranglerConfig
export const WORKER_NAME = config.name

const network = (...allow: string[]) => ({ network: { allow, tlsOptions: { trustBrowserCas: true } } })

function workerOptions(name: string, { env, script }: WorkerdOptions): V4WorkerOptions {
  const scriptName = name === WORKER_NAME ? undefined : WORKER_NAME
  const path = script ?? join(ROOT, config.main)
  const source = script && readFileSync(script, 'utf8')
  const objects = config.durable_objects.bindings
    .filter(({ class_name }) => !source || source.includes(class_name))
    .map(({ name, class_name }) => [name, { className: class_name, useSQLite: true, scriptName }])
  return {
    name,
    modulesRoot: join(path, '..'),
    modules: [{ type: 'ESModule', path }],
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    bindings: env,
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    r2Buckets: config.r2_buckets.map(({ binding }) => binding),
    durableObjects: Object.fromEntries(objects),
    serviceBindings: {
      // Miniflare's own assets would put a router in front of every request.
      [config.assets.binding]: { disk: { path: join(ROOT, config.assets.directory), writable: false } },
      TB_PUBLIC_NETWORK: network('public'),
      TB_LOCAL_NETWORK: network('public', 'private', 'local'),
    },
    // A socket straight to the Worker skips Miniflare's own front, with its cost and its /cdn-cgi routes.
    unsafeDirectSockets: [{ host: '127.0.0.1', port: 0 }],
  }
}

/** Runs the built Worker in workerd, with the bindings of wrangler.toml. */
export async function startWorkerd(options: WorkerdOptions): Promise<Workerd> {
  const names = Array.from({ length: options.replicas ?? 1 }, (_, at) =>
    at ? `${WORKER_NAME}-${at}` : WORKER_NAME,
  )
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port: 0,
      cf: false,
      resourcePersistencePath: options.dataDir,
      telemetry: { enabled: false },
      ...options.shared,
      workers: names.map((name) => workerOptions(name, options)),
    }),
  )
  let relay: Relay | undefined
  const stop = (): Promise<void> => {
    relay?.close()
    return miniflare.dispose()
  }
  try {
    const urls = await Promise.all(
      names.map(async (name) => (await miniflare.unsafeGetDirectURL(name)).origin),
    )
    if (options.port !== undefined && options.env?.TB_LOCAL_RELAY !== 'false') {
      relay = await relayTo(urls[0] as string, options.host ?? '127.0.0.1', options.port)
    }
    return { urls: urls.with(0, relay?.url ?? (urls[0] as string)), miniflare, stop }
  } catch (error) {
    await stop().catch(() => {})
    throw error
  }
}
