import { after, type Eventually } from '@tool-bridge/gateway/eventually'
import { perGateway } from '@tool-bridge/gateway/per-gateway'
import { createApp } from '@tool-bridge/gateway/surfaces/http/app'
import { serveUnconfigured } from '@tool-bridge/gateway/surfaces/http/unconfigured'
import type { Env } from './env.ts'
import { gatewayOf } from './host.ts'
import { linger } from './linger.ts'
import { rehearse } from './rehearse.ts'

export { AuthorityObject } from './authority-object.ts'
export { DeviceObject } from './device-object.ts'
export { ServiceObject } from './service-object.ts'

const appOf = perGateway(createApp)

rehearse()

export default {
  fetch(request: Request, env: Env): Eventually<Response> {
    try {
      return after(appOf(gatewayOf(env)).fetch(request), (response) =>
        response.status < 400 ? response : linger(request, response),
      )
    } catch (error) {
      return serveUnconfigured(request, error)
    }
  },
}
