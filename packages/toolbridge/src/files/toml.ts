import { isDeepStrictEqual } from 'node:util'
import { invalid, messageOf } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import { type AST, getStaticTOMLValue, parseTOML } from 'toml-eslint-parser'
import { lineEndOf, splice } from './text.ts'

type Value = string | string[]

const OPTIONS = { tomlVersion: '1.1' } as const

export const valueOfToml = (text: string): unknown => getStaticTOMLValue(parseTOML(text, OPTIONS))

function parse(text: string, complaint: string): AST.TOMLTopLevelTable['body'] {
  try {
    return parseTOML(text, OPTIONS).body[0].body
  } catch (error) {
    throw invalid(
      `${complaint}: ${messageOf(error)} on line ${(error as { lineNumber?: number }).lineNumber}`,
    )
  }
}

const render = (value: Value): string =>
  Array.isArray(value) ? `[${value.map(quote).join(', ')}]` : quote(value)

function setKey(text: string, path: string[], key: string, value: Value): string {
  const eol = lineEndOf(text)
  const line = `${key} = ${render(value)}`
  const table = parse(text, 'is not valid TOML').find(
    (node): node is AST.TOMLTable => node.type === 'TOMLTable' && isDeepStrictEqual(node.resolvedKey, path),
  )
  if (!table) {
    const gap = text === '' ? '' : text.endsWith('\n') ? eol : eol + eol
    const added = `${text}${gap}[${path.join('.')}]${eol}${line}${eol}`
    parse(added, `cannot take a [${path.join('.')}] table, since it is written inline or with dotted keys`)
    return added
  }
  const pair = table.body.find((it) => isDeepStrictEqual(getStaticTOMLValue(it.key), [key]))
  if (pair) {
    const same = isDeepStrictEqual(getStaticTOMLValue(pair.value), value)
    return same ? text : splice(text, ...pair.value.range, render(value))
  }
  const lineEnd = table.range[1] + text.slice(table.range[1]).search(/\r?\n|$/)
  return splice(text, lineEnd, lineEnd, eol + line)
}

/** Sets keys of one table, whose names need no quotes, and leaves every other byte alone. */
export function setToml(text: string, path: string[], values: Record<string, Value>): string {
  return Object.entries(values).reduce((edited, [key, value]) => setKey(edited, path, key, value), text)
}
