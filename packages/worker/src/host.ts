import { waitUntil } from 'cloudflare:workers'
import { FEATURES } from '@tool-bridge/gateway/features'
import { Gateway } from '@tool-bridge/gateway/gateway'
import type { Assets } from '@tool-bridge/gateway/ports/assets'
import type { BlobCache, Host } from '@tool-bridge/gateway/ports/host'
import { remote } from '@tool-bridge/gateway/services/service'
import { misconfigured, readSettings } from '@tool-bridge/gateway/settings'
import { workerDevices } from './device-host.ts'
import type { Env } from './env.ts'
import { workerNetwork } from './network.ts'
import { createR2ObjectStore } from './r2.ts'
import { callObject } from './rpc.ts'

const REQUIRED_SECRETS = ['TB_BOOTSTRAP_ADMIN_SK', 'TB_SECRET_ENCRYPTION_KEY']
const DAY_SEC = 86_400

/** Entries expire, which clears out unused blobs; one that is still needed comes back from the authority. */
function kvCache(kv: KVNamespace): BlobCache {
  return {
    get: async (digest) => (await kv.get(`blob/${digest}`)) ?? undefined,
    put: (digest, text) => kv.put(`blob/${digest}`, text, { expirationTtl: 30 * DAY_SEC }),
  }
}

function staticAssets(binding: Fetcher): Assets {
  return {
    async read(name) {
      const response = await binding.fetch(`https://assets.invalid/${name}`)
      return (response.ok && response.body) || undefined
    },
  }
}

function hostOf(env: Env): Host {
  const settings = readSettings(env)
  const missing = REQUIRED_SECRETS.filter((name) => !settings.env[name])
  if (missing.length > 0)
    throw misconfigured(`set the secrets ${missing.join(' and ')} with "wrangler secret put"`)
  return {
    settings,
    requestScoped: true,
    network: workerNetwork(env),
    blobCache: kvCache(env.TB_KV),
    objects: createR2ObjectStore(env.TB_OBJECTS, settings.objectStore),
    devices: workerDevices(env),
    assets: staticAssets(env.TB_ASSETS),
    // The limit is that of Cloudflare's edge, which a local run does not pass.
    maxBodyBytes: env.TB_LOCAL_NETWORK ? undefined : 100_000_000,
    waitUntil,
    authority: remote((method, args) =>
      callObject('state', method !== 'commit', () =>
        env.TB_AUTHORITY.getByName('authority').call(method, args),
      ),
    ),
    service: ({ name }, shard = '') =>
      remote((method, args) =>
        callObject(name, false, () =>
          env.TB_SERVICES.getByName(`${name}/${shard}`).call([name, shard], method, args),
        ),
      ),
  }
}

const gateways = new WeakMap<Env, Gateway>()

/** The gateway of this isolate. It throws if the settings are missing or wrong. */
export function gatewayOf(env: Env): Gateway {
  let gateway = gateways.get(env)
  if (!gateway) {
    gateway = new Gateway(hostOf(env), FEATURES)
    gateways.set(env, gateway)
  }
  return gateway
}
