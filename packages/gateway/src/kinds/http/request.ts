import { invalid } from '@tool-bridge/core/errors'
import { type JsonObject, ownMember } from '@tool-bridge/core/json'
import {
  BODY_ARGUMENT,
  type HttpBody,
  type HttpParameter,
  PLACEHOLDER,
} from '@tool-bridge/core/wire/http-tool'
import type { Fixed } from './security.ts'
import type { Route } from './stored.ts'
import { inline, isRecord, joinPairs, type Pair, pairsOf, percentEncode, textOf, verbatim } from './styles.ts'

const BODILESS = new Set(['GET', 'HEAD', 'DELETE'])
const JSON_BODY: HttpBody = { contentType: 'application/json', from: 'fields', required: true }
const DOT_SEGMENT = /(^|\/)(\.|%2e){1,2}(\/|$)/i

const refuse = (name: string, why: string): Error => invalid(`invalid arguments: ${name}: ${why}`)

export interface Built {
  url: string
  headers: Record<string, string>
  /** How to send `rest`, the arguments that are no parameter, if the request has a body. */
  body: HttpBody | null
  rest: JsonObject
}

/** Where requests go, in the pieces that a URL is made of. */
export interface Endpoint {
  origin: string
  pathname: string
  query: string
}

export function endpointOf(url: string): Endpoint {
  const { origin, pathname, search } = new URL(url)
  return { origin, pathname, query: search.slice(1) }
}

/** A call's arguments, and the names of those that have found their place. */
interface Arguments {
  given: JsonObject
  used: string[]
}

function take({ given, used }: Arguments, name: string): unknown {
  used.push(name)
  return ownMember(given, name) ?? undefined
}

function restOf({ given, used }: Arguments): JsonObject {
  if (used.length === 0) return given
  const taken = new Set(used)
  return Object.fromEntries(Object.entries(given).filter(([name]) => !taken.has(name)))
}

function fill(template: string, parameters: HttpParameter[], args: Arguments): string {
  if (!template.includes('{')) return template
  return template.replace(PLACEHOLDER, (_, name: string, at: number) => {
    const parameter = parameters.find((one) => one.in === 'path' && one.name === name)
    const value = take(args, parameter?.argument ?? name)
    // An empty segment would name another resource, but an empty value in the query is only that.
    if (value === '' && template.lastIndexOf('?', at) >= 0) return ''
    const text =
      (value ?? '') !== '' &&
      (parameter ? inline(name, value, parameter, percentEncode) : percentEncode(textOf(value)))
    if (!text) throw refuse(name, 'is required in the URL and cannot be empty')
    return text
  })
}

const both = (first: string, separator: string, second: string): string =>
  first && second ? first + separator + second : first || second

/** Pairs that an argument gives, once it is sure that none would stand beside one of the mount's. */
function besides(fixed: string, pairs: Pair[]): string {
  if (pairs.length === 0) return fixed
  // First, since it bounds the names that are decoded next.
  const given = joinPairs(pairs)
  const taken = fixed ? new URLSearchParams(fixed) : undefined
  const clash = taken && pairs.map(([name]) => decodeURIComponent(name)).find((name) => taken.has(name))
  if (clash) throw refuse(clash, 'is set by the mount')
  return both(fixed, '&', given)
}

function urlOf({ origin, pathname }: Endpoint, path: string, query: string): string {
  const base = pathname.endsWith('/') ? pathname.slice(0, -1) : pathname
  const whole = path === '' ? pathname : `${base}${path.startsWith('/') ? '' : '/'}${path}`
  return both(origin + whole, '?', query)
}

function headerOf(parameter: HttpParameter, value: unknown): string {
  const text = inline(parameter.name, value, parameter, verbatim)
  if (/^[ -~]*$/.test(text)) return text
  throw refuse(
    parameter.argument ?? parameter.name,
    'goes in a header, so it must be printable ASCII on one line',
  )
}

/** The URL and headers of a call. An argument can never leave its segment or replace what the mount fixes. */
export function buildRequest(endpoint: Endpoint, route: Route, given: JsonObject, fixed: Fixed): Built {
  const { parameters = [], body = BODILESS.has(route.method) ? null : JSON_BODY } = route
  const args: Arguments = { given, used: [] }
  const filled = fill(route.pathTemplate, parameters, args)
  const mark = filled.indexOf('?')
  const path = mark < 0 ? filled : filled.slice(0, mark)
  if (DOT_SEGMENT.test(path))
    throw refuse([...new Set(args.used)].join(', '), '"." and ".." cannot be path segments')

  const headers: Record<string, string> = {}
  const pairs = { query: [] as Pair[], cookie: [] as Pair[] }
  for (const parameter of parameters) {
    const { name, argument = name, in: place } = parameter
    const value = take(args, argument)
    if (value === undefined || place === 'path') continue
    if (place === 'header') headers[name.toLowerCase()] = headerOf(parameter, value)
    else for (const pair of pairsOf(name, value, parameter)) pairs[place].push(pair)
  }
  const rest = restOf(args)
  for (const name in body?.from === 'fields' ? undefined : rest) {
    if (body && name === BODY_ARGUMENT) continue
    const value = rest[name]
    for (const pair of pairsOf(name, isRecord(value) ? textOf(value) : value, {})) pairs.query.push(pair)
  }
  Object.assign(headers, fixed.headers)
  if (pairs.cookie.length > 0)
    headers.cookie = both(fixed.headers.cookie ?? '', '; ', joinPairs(pairs.cookie, '; '))

  const inTemplate = mark < 0 ? '' : filled.slice(mark + 1)
  const own = both(both(endpoint.query, '&', inTemplate), '&', joinPairs(fixed.query))
  return { url: urlOf(endpoint, path, besides(own, pairs.query)), headers, body, rest }
}
