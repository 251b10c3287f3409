import { homedir } from 'node:os'
import { join } from 'node:path'
import { logFault } from '@tool-bridge/gateway/log'
import { readSettings } from '@tool-bridge/gateway/settings'
import { createApp } from '@tool-bridge/gateway/surfaces/http/app'
import { folderAssets } from './assets.ts'
import { claimDataDir } from './data-dir.ts'
import { DeviceHub } from './devices/hub.ts'
import { isDeviceUpgrade } from './devices/upgrade.ts'
import { NodeHost } from './host.ts'
import { HttpServer } from './http/http-server.ts'
import { shrinkWhenIdle } from './idle-memory.ts'
import { listenerOf, type Variables, withLocalKeys } from './local-env.ts'
import { NodeNetwork } from './network/network.ts'
import { openObjects } from './objects/open.ts'
import { reclaiming } from './objects/reclaiming.ts'
import { shardName } from './services/shard-name.ts'
import { openFileDatabase } from './sqlite/file-database.ts'
import { SqliteStateStore } from './sqlite/state-store.ts'
import { greet } from './welcome.ts'

function drainMsOf({ TB_DRAIN_SEC }: Variables): number {
  const seconds = TB_DRAIN_SEC?.trim() || '25'
  if (/^\d{1,5}(\.\d+)?$/.test(seconds)) return Number(seconds) * 1000
  throw new Error(`TB_DRAIN_SEC must be a number of seconds, not "${seconds}"`)
}

/** Opens the data folder and serves it, until `stop` aborts and the requests have drained. */
export async function run(given: Variables, stop: AbortSignal, dashboard?: URL): Promise<void> {
  const stopped = new Promise((resolve) =>
    stop.aborted ? resolve(0) : stop.addEventListener('abort', resolve),
  )
  const home = given.XDG_DATA_HOME || join(homedir(), '.local/share')
  const { host, port, dataDir } = listenerOf(given, join(home, 'tool-bridge'))
  const drainMs = drainMsOf(given)
  const release = claimDataDir(dataDir, 'node')
  const keys = withLocalKeys(given, dataDir)
  const settings = readSettings(keys.env)
  const root = join(dataDir, 'node')
  const state = new SqliteStateStore(join(root, 'state.db'))
  const network = new NodeNetwork()
  const objects = reclaiming(openObjects(settings, join(root, 'objects'), network))
  const devices = new DeviceHub()
  const node = new NodeHost({
    assets: dashboard && folderAssets(dashboard),
    devices,
    settings,
    state,
    objects,
    network,
    openDatabase: (id) => openFileDatabase(join(root, 'services', `${shardName(id)}.db`)),
  })
  // As on Workers, one stray rejection must not take every other request down.
  process.on('unhandledRejection', (error) => logFault('unhandled_rejection', error))
  try {
    await node.start()
    const app = createApp(node.gateway)
    const http = new HttpServer(app.fetch, isDeviceUpgrade)
    devices.attach(node.gateway, http.server)
    console.log(await greet(await http.listen(host, port), keys, 'tb', app.fetch))
    shrinkWhenIdle()
    await stopped
    await http.drain(drainMs)
  } finally {
    await devices.close()
    await node.close()
    await objects.close?.()
    state.close()
    release()
  }
}
