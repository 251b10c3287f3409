import { utf8 } from '@tool-bridge/core/encoding'
import { invalid, messageOf } from '@tool-bridge/core/errors'
import { parseExact } from '@tool-bridge/core/json'
import { KiB } from '@tool-bridge/core/limits'
import { clip, exceeds } from '@tool-bridge/core/text'
import type { Call } from '../../pipeline/call.ts'
import type { Step } from '../../pipeline/invoke.ts'
import type { Result } from '../../pipeline/result.ts'
import { textOfResult, tryToKeep } from '../max-bytes.ts'
import { compileSelection, type Expression } from './compile.ts'
import { evaluate } from './evaluate.ts'

const INLINE_BYTES = 16 * KiB

/** What an expression sees. Many tools answer with JSON in a text, and then it is that JSON. */
function inputOf({ value, json }: Result): { input: unknown; exact: boolean } {
  const isJsonText = typeof value === 'string' && /^\s*[[{]/.test(value)
  try {
    const plain = isJsonText ? JSON.parse(value) : value
    const exact = parseExact(isJsonText ? value : (json ?? ''))
    return { input: exact ?? plain ?? null, exact: exact !== undefined }
  } catch {
    return { input: value, exact: false }
  }
}

/** The tool has run, so the error carries its result: the caller must not need to call again. */
async function failure(call: Call, result: Result, cause: unknown): Promise<Error> {
  const { text, contentType } = textOfResult(result)
  const limit = Math.min(call.options.maxBytes ?? INLINE_BYTES, INLINE_BYTES)
  const kept = exceeds(text, limit) ? await tryToKeep(call, utf8(text), contentType) : undefined
  return invalid(`the call succeeded, but select does not fit its result: ${clip(messageOf(cause), 200)}`, {
    reason: 'select_failed',
    hint: `Do not repeat the call: its whole result is ${kept ? `kept as ${kept.uri}, behind "result.$ref"` : 'in "result"'}.`,
    fields: { result: kept ?? parseExact(result.json ?? '') ?? result.value },
  })
}

async function selected(call: Call, result: Result, expression: Expression): Promise<Result> {
  try {
    const { input, exact } = inputOf(result)
    const value = evaluate(expression, input)
    const json = JSON.stringify(value)
    return { value: exact ? JSON.parse(json) : value, json }
  } catch (error) {
    throw await failure(call, result, error)
  }
}

/** Applies `select` to a result. The expression is compiled first, so a bad one runs nothing. */
export const selectStep: Step = ({ call }, next) => {
  const { select } = call.options
  if (select === undefined) return next()
  const expression = compileSelection(select)
  return next().then((result) => selected(call, result, expression))
}
