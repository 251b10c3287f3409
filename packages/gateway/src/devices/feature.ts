import type { Feature } from '../feature.ts'
import { deviceKind } from '../kinds/device/kind.ts'
import { identifyByCapability } from '../store/bearers.ts'
import { deviceRoutes } from './admit.ts'
import { deviceBuiltin } from './builtin.ts'
import { runningCall } from './capability.ts'
import { disconnectLapsed, guardRoots } from './commits.ts'
import { presenceOf } from './presence.ts'
import { deviceTransport } from './transport.ts'

export const devices: Feature = {
  kinds: [deviceKind],
  transports: [deviceTransport],
  builtins: [deviceBuiltin],
  identify: (request, gateway) => identifyByCapability(request, (token) => runningCall(gateway, token)),
  routes: deviceRoutes,
  presence: presenceOf,
  beforeCommit: guardRoots,
  afterCommit: disconnectLapsed,
}
