import { hostname } from 'node:os'
import { notFound } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import {
  connectDevice,
  type DeviceCall,
  type DeviceConnection,
  type DeviceOptions,
  defaultDeviceId,
  type Expose,
  mcpResult,
} from '../device/index.ts'
import { listOrLog } from './provider.ts'
import type { Registry } from './registry.ts'

export interface ConnectOptions extends Pick<DeviceOptions, 'mountPath' | 'onStatus' | 'webSocketFactory'> {
  /** The host name by default. A service should give a stable one, so that it comes back as itself. */
  deviceId?: string
}

async function exposed(registry: Registry): Promise<Expose> {
  const nodes = Array.from(registry.byPath.values(), async ({ path, description, provider }) => ({
    path,
    description,
    kind: provider.kind,
    cmds: (await listOrLog(provider, path)).specs,
  }))
  return { nodes: await Promise.all(nodes) }
}

async function handle(registry: Registry, call: DeviceCall): Promise<unknown> {
  const registration = registry.byPath.get(call.node)
  if (!registration) throw notFound(`nothing is registered at ${quote(call.node)}`)
  const { value, mcp } = await registration.provider.invoke(call.command, call.arguments, {
    caller: call.context.caller,
    traceId: call.context.traceId,
    uploadObject: call.uploadObject,
    get signal() {
      return call.signal
    },
  })
  return mcp ? mcpResult(mcp, value ?? null) : value
}

/** Offers all that is registered, now or later, to another gateway as one device. */
export function connectRegistry(
  registry: Registry,
  baseUrl: string,
  sk: string,
  { deviceId = defaultDeviceId(hostname()), ...options }: ConnectOptions = {},
): DeviceConnection {
  const connection = connectDevice({
    // Node's WebSocket takes headers, so no ticket is needed.
    webSocketFactory: (url, headers) => Reflect.construct(WebSocket, [url, { headers }]),
    ...options,
    baseUrl,
    sk,
    deviceId,
    expose: () => exposed(registry),
    handler: (call) => handle(registry, call),
  })
  // Registrations come in runs, and each refresh is a new connection.
  let refresh: NodeJS.Immediate | undefined
  const unwatch = registry.watch(() => {
    clearImmediate(refresh)
    refresh = setImmediate(() => connection.refresh())
  })
  connection.closed.then(unwatch)
  return connection
}
