import { invalid } from '@tool-bridge/core/errors'
import { spelledSegments, urlPath } from '@tool-bridge/core/path'

/** The one spelling of a gateway's address, with no trailing slash. Errors leave it out: it may hold a key. */
export function normalizeBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalid('the base URL is not an http(s) URL', {
      hint: 'Write it as https://tb.example.com or http://127.0.0.1:8787.',
    })
  }
  const isAnonymous = !url.username && !url.password
  // People paste what their browser shows, which is a view of the dashboard.
  if (isAnonymous && /^\/ui(\/|$)/.test(url.pathname)) return url.origin
  if (!isAnonymous || url.search || url.hash) {
    throw invalid('the base URL cannot hold credentials, a query or a fragment')
  }
  return url.origin + url.pathname.replace(/\/+$/, '')
}

/** The URL path of a node or command, or of a control endpoint on it: `endpoint('a/b', '~feedback')`. */
export function endpoint(path: string, leaf = ''): string {
  return urlPath(spelledSegments(path).join('/'), leaf)
}
