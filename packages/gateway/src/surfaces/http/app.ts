import { invalid, notFound } from '@tool-bridge/core/errors'
import { Hono } from 'hono/tiny'
import type { Eventually } from '../../eventually.ts'
import type { Gateway } from '../../gateway.ts'
import { perGateway } from '../../per-gateway.ts'
import { authenticate } from '../../pipeline/authenticate.ts'
import { Call } from '../../pipeline/call.ts'
import type { Caller } from '../../pipeline/caller.ts'
import { observed } from '../../pipeline/invoke.ts'
import { serveCall } from './call.ts'
import type { Endpoint } from './endpoint.ts'
import { respondError, respondPreflight } from './respond.ts'

const URL_PARTS = /^[^/]*\/\/[^/?#]*([^?#]*)\??([^#]*)/
/** Some clients escape the tilde. */
const CONTROL = /\/(?:~|%7e)([^/]*)\/?/i

type Endpoints = Map<string, Endpoint>
type Answer = Eventually<Response>

const screens = perGateway(({ features }) => features.flatMap(({ screen }) => screen ?? []))

/** Hands an authenticated request to a control endpoint or to the call pipeline. */
function dispatch(call: Call, endpoints: Endpoints, request: Request, method: string): Answer {
  for (const screen of screens(call.gateway)) screen(call)
  const { url } = request
  const [, pathname = '', query = ''] = URL_PARTS.exec(url) as string[]
  const control = CONTROL.exec(pathname)
  if (!control) {
    if (method === 'POST') return serveCall(call, request, pathname, query)
    throw notFound(`nothing answers ${method} here`, {
      hint: 'GET /<path>/~help describes a path; commands take POST. Start at GET /~help.',
    })
  }
  const name = `~${control[1]?.toLowerCase()}`
  const endpoint = endpoints.get(name)
  const rest = pathname.slice(control.index + control[0].length)
  if (!endpoint || (rest && !endpoint.nested)) {
    throw invalid('invalid path: a segment starts with "~" and is no control endpoint', {
      hint: `These may end a path: ${[...endpoints.keys()].join(', ')}.`,
    })
  }
  const handler = endpoint[(method === 'HEAD' ? 'GET' : method) as 'GET']
  if (!handler) throw notFound(`${name} does not answer ${method}`)
  return handler(call, { request, url, path: pathname.slice(0, control.index), rest, query })
}

/** A known key under a good lease is admitted without a single `await`. */
function serveTree(gateway: Gateway, endpoints: Endpoints, request: Request): Answer {
  const { method } = request
  if (method === 'OPTIONS') return respondPreflight(request)
  const admit = (caller: Caller): Answer =>
    dispatch(new Call(gateway, caller, request), endpoints, request, method)
  const refuse = (error: unknown): Promise<never> => {
    const refusal = (): Promise<never> => Promise.reject(error)
    return method === 'POST' ? observed({ gateway, path: new URL(request.url).pathname }, refusal) : refusal()
  }
  let caller: Eventually<Caller>
  try {
    caller = gateway.ready()?.then(() => authenticate(gateway, request)) ?? authenticate(gateway, request)
  } catch (error) {
    return refuse(error)
  }
  return caller instanceof Promise ? caller.then(admit, refuse) : admit(caller)
}

export function createApp(gateway: Gateway): Hono {
  const app = new Hono()
  const endpoints = new Map(gateway.features.flatMap((feature) => Object.entries(feature.endpoints ?? {})))
  for (const feature of gateway.features) feature.routes?.(app, gateway)
  app.onError(respondError)
  app.all('*', (context) => serveTree(gateway, endpoints, context.req.raw))
  return app
}
