import { isTbError, unavailable } from '@tool-bridge/core/errors'
import { type HttpConfig, httpConfig } from '@tool-bridge/core/wire/http-tool'
import { readBytes } from '../../bytes.ts'
import { toolSource } from '../../catalog/source.ts'
import { loadShared, loadTools } from '../../catalog/storage.ts'
import { exchange } from '../../outbound/exchange.ts'
import { type Destination, destinationOf } from '../../outbound/send.ts'
import type { Call } from '../../pipeline/call.ts'
import type { NodeRecord } from '../../state/nodes.ts'
import { defineKind, type Kind } from '../kind.ts'
import { flatArguments, payloadOf } from './body.ts'
import { type ImportNotes, withImport } from './import.ts'
import { resultOfReply } from './reply.ts'
import { buildRequest, endpointOf } from './request.ts'
import { checkSecret, fixedFor } from './security.ts'
import { definitionOf, type Route, toolListOf } from './stored.ts'

function destination(endpoint: string, node: NodeRecord<HttpConfig>, notes?: ImportNotes): Destination {
  return destinationOf(endpoint, notes?.publicOnly ? {} : node)
}

/** Any answer proves that the endpoint is there. It gets no credential, and HEAD changes nothing. */
async function checkReachable(call: Call, url: string, to: Destination): Promise<void> {
  const request = { url, method: 'HEAD', read: readBytes, effect: 'read', timeoutMs: 10_000 } as const
  await exchange(call, to, request).catch((error) => {
    if (!isTbError(error) || error.code !== 'unavailable') throw error
    throw unavailable(`cannot mount ${to.origin}: ${error.message}`, { reason: 'unreachable' })
  })
}

export const httpKind: Kind = defineKind({
  name: 'http',
  config: httpConfig,
  secretRefs: (config) => [config.authRef],

  async probe(mount) {
    const { node, call } = mount
    const [config, notes] = await withImport(mount)
    const tools = toolListOf(config)
    await checkSecret(call.gateway, config)
    const endpoint = config.endpoint as string
    await checkReachable(call, endpoint, destination(endpoint, node, notes))
    return {
      // An empty `schemas` stays, to say that the tool list has shared ones.
      config: { ...config, tools: undefined, schemas: config.schemas && {} },
      tools,
      data: config.imported && notes,
      warnings: notes.warnings,
    }
  },

  async fullConfig({ config, tools: ref }, gateway, brief) {
    if (!ref || (brief && config.imported)) return { ...config, schemas: undefined }
    const tools = (await loadTools<Route>(gateway, ref)).map(definitionOf)
    return { ...config, tools, schemas: config.schemas && (await loadShared(gateway, ref)) }
  },

  open(node, gateway) {
    const { config } = node
    const endpoint = endpointOf(config.endpoint as string)
    const to = destination(endpoint.origin, node, node.data)
    return toolSource<Route>(node, gateway, {
      arrange: ({ route }, args) => flatArguments(route as Route, args),
      async invoke(tool, args, call) {
        const { effect } = tool
        const route = tool.route as Route
        const fixed = await fixedFor(gateway, config, route.security)
        const base = route.endpoint ? endpointOf(route.endpoint) : endpoint
        const { url, headers, body, rest } = buildRequest(base, route, args, fixed)
        const payload = body && (await payloadOf(body, rest, call))
        // A mount's own Content-Type stands for a plain JSON body, but a declared body knows better.
        if (payload && (route.body || !headers['content-type'])) headers['content-type'] = payload.contentType
        if (payload?.length) headers['content-length'] = String(payload.length)
        headers.accept ??= 'application/json, */*;q=0.8'
        const { secrets } = fixed
        const { timeoutMs } = config
        const request = {
          url,
          method: route.method,
          headers,
          body: payload?.content,
          read: readBytes,
          effect,
          secrets,
          timeoutMs,
        }
        return resultOfReply(await exchange(call, to, request), effect, secrets, call)
      },
    })
  },
})
