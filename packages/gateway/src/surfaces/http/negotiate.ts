import { invalid } from '@tool-bridge/core/errors'
import type { HelpFormat } from '@tool-bridge/core/help/model'
import { quote } from '@tool-bridge/core/text'

const BY_MEDIA = new Map<string, HelpFormat>([
  ['application/json', 'json'],
  ['text/markdown', 'markdown'],
  ['text/plain', 'dsl'],
])
const BY_NAME = new Map<string, HelpFormat>([
  ['json', 'json'],
  ['markdown', 'markdown'],
  ['md', 'markdown'],
  ['dsl', 'dsl'],
  ['text', 'dsl'],
])

/** The format that `?format=` names, else the one that `Accept` likes best, else the fallback. */
export function formatOf(
  request: Request,
  name: string | null | undefined,
  fallback: HelpFormat,
): HelpFormat {
  if (name) {
    const format = BY_NAME.get(name.toLowerCase())
    if (format) return format
    throw invalid(`format ${quote(name)} is not one of dsl, markdown, json`)
  }
  const accept = request.headers.get('accept') ?? '*/*'
  return accept === '*/*' ? fallback : (BY_MEDIA.get(accept) ?? bestOf(accept, fallback))
}

function bestOf(accept: string, fallback: HelpFormat): HelpFormat {
  let best = fallback
  let bestQuality = 0
  for (const range of accept.toLowerCase().split(',')) {
    const format = BY_MEDIA.get((range.split(';', 1)[0] as string).trim())
    const quality = format ? Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) : 0
    if (format && quality > bestQuality) [best, bestQuality] = [format, quality]
  }
  return best
}

export function flagOf(query: URLSearchParams, name: string): boolean {
  return ['', '1', 'true'].includes(query.get(name) ?? '0')
}

export function countOf(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name)
  if (text === null) return undefined
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw invalid(`${name} must be a whole number, not ${quote(text)}`)
}
