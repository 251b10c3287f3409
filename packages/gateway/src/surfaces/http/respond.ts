import { publicError } from '../../log.ts'

export const MEDIA = {
  dsl: 'text/plain; charset=utf-8',
  markdown: 'text/markdown; charset=utf-8',
  json: 'application/json',
} as const

/** Browsers are first-class callers. No cookies are used, so any origin may read an answer. */
const ANY_ORIGIN = { 'access-control-allow-origin': '*' } as const
export const CORS = { ...ANY_ORIGIN, 'access-control-expose-headers': '*' } as const

export function headersOf(type: string, more?: Record<string, string>): Headers {
  return new Headers({
    'content-type': type,
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
    // A page may always read the type and the caching rule, so only further headers need exposing.
    ...(more ? CORS : ANY_ORIGIN),
    ...more,
  })
}

/** A response copies a `Headers` much faster than it reads an object. */
const JSON_HEADERS = headersOf(MEDIA.json)

export function respond(
  body: BodyInit | null,
  type: string,
  status = 200,
  more?: Record<string, string>,
): Response {
  return new Response(body, {
    status,
    headers: type === MEDIA.json && !more ? JSON_HEADERS : headersOf(type, more),
  })
}

export function respondJson(value: unknown, status = 200): Response {
  return respond(JSON.stringify(value), MEDIA.json, status)
}

export function respondError(thrown: unknown): Response {
  const error = publicError(thrown)
  const headers: Record<string, string> = {}
  if (error.status === 401) headers['www-authenticate'] = 'Bearer realm="tool-bridge"'
  if (error.retryAfter || error.status === 429) headers['retry-after'] = error.retryAfter ?? '1'
  return respond(JSON.stringify(error), MEDIA.json, error.status, headers)
}

export function respondPreflight(request: Request): Response {
  const headers = {
    ...CORS,
    'access-control-allow-methods': 'GET, HEAD, POST, PUT, DELETE',
    'access-control-allow-headers':
      request.headers.get('access-control-request-headers') ?? 'authorization, content-type',
    'access-control-max-age': '86400',
  }
  return new Response(null, { status: 204, headers })
}
