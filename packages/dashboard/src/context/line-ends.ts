import { diffArrays } from 'diff'

const PATIENCE_MS = 1000

/** A text area holds line feeds only. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n')

const linesOf = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []

/** Edited text with the line ends that it had. A line that is new or changed ends as the first one did. */
export function withLineEndsOf(original: string, edited: string): string {
  const usual = /\r\n?|\n/.exec(original)?.[0] ?? '\n'
  const asUsual = (text: string): string => text.replaceAll('\n', usual)
  if (asUsual(withLineFeeds(original)) === original) return asUsual(edited)
  const old = linesOf(original)
  const changes = diffArrays(old.map(withLineFeeds), linesOf(edited), { timeout: PATIENCE_MS })
  let at = 0
  const pieces = changes?.map(({ added, removed, count, value }) => {
    if (added) return asUsual(value.join(''))
    at += count
    return removed ? '' : old.slice(at - count, at).join('')
  })
  return pieces?.join('') ?? asUsual(edited)
}
