import { format, type OutputUnit, type Schema, validate } from '@cfworker/json-schema'
import { messageOf } from '../errors.ts'
import { checkNesting } from '../json.ts'
import { quote } from '../text.ts'
import type { JsonSchema } from '../tool.ts'
import { keywordFault } from './keyword-fault.ts'
import { foldExclusiveFlags } from './keywords.ts'
import { indexSchema, type Lookup } from './lookup.ts'
import { boundedTest } from './pattern.ts'
import { pointerSegments } from './pointer.ts'
import type { Problem } from './problems.ts'
import { type SharedSchemas, sharedName } from './shared.ts'

/** Errors that only say that a nested schema failed; the nested error says why. */
const WRAPPERS = new Set([
  'properties',
  'patternProperties',
  'additionalProperties',
  'unevaluatedProperties',
  'if',
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'allOf',
  '$ref',
])

const LONG_LOCATION = 10_000

function problemOf({ keyword, instanceLocation, error }: OutputUnit): Problem {
  const path = pointerSegments(instanceLocation)
  if (keyword === 'false') return { path, message: 'is not allowed' }
  if (keyword === 'format') return { path, message: 'String does not match pattern' }
  const missing = keyword === 'required' && /"(.*)"\.$/s.exec(error)?.[1]
  if (missing) return { path: [...path, missing], message: 'is required' }
  const types = keyword === 'type' && /"(\w+)" is invalid\. Expected "(.*)"/.exec(error)
  if (types) return { path, message: `expected ${types[2]?.replaceAll('", "', ' or ')}, got ${types[1]}` }
  return { path, message: error.replace(/^Instance /, '').replace(/\.$/, '') }
}

function problemsOf(errors: OutputUnit[]): Problem[] {
  const causes = errors
    .filter(({ keyword }) => !WRAPPERS.has(keyword))
    // Each location repeats the keys above it, which may be most of the value.
    .filter(({ instanceLocation }, at) => at === 0 || instanceLocation.length < LONG_LOCATION)
  // The library also reports a known property that failed as an additional one.
  const explained = new Set<string>()
  for (const { keyword, instanceLocation } of causes) {
    if (keyword === 'false') continue
    for (let end = instanceLocation.length; end > 0; end = instanceLocation.lastIndexOf('/', end - 1)) {
      explained.add(instanceLocation.slice(0, end))
    }
  }
  const shown = causes.filter((unit) => unit.keyword !== 'false' || !explained.has(unit.instanceLocation))
  return (shown.length > 0 ? shown : errors.slice(0, 1)).map(problemOf)
}

/** Checks values against a JSON Schema, without `eval`. An empty list means that the value fits. */
export type Check = (value: unknown) => Problem[]

const THOROUGH = { shortCircuit: false, formatAssertions: true }
const QUICK = { ...THOROUGH, shortCircuit: true }

/** How many `$ref`s one check may follow. Choices within choices can make the number explode. */
const REFS = { free: 20_000, perCharacter: 20, most: 1_000_000 }

type Tests = Record<string, (text: string) => boolean>

/**
 * A schema's own `format` is an annotation, as in JSON Schema 2020-12: the tool decides what it accepts.
 * A format is also the library's only hook, so a pattern that could backtrack becomes one.
 */
function adapt(parts: Schema[]): Tests {
  const tests: Tests = {}
  for (const part of parts) {
    foldExclusiveFlags(part)
    // The library has no hook for these, so where they could backtrack the tool checks its own keys.
    if (Object.keys(part.patternProperties ?? {}).some(boundedTest)) {
      Object.assign(part, { patternProperties: undefined, additionalProperties: true })
    }
    if (typeof part.format === 'string' && !Object.hasOwn(tests, part.format)) delete part.format
    const test = typeof part.pattern === 'string' && boundedTest(part.pattern)
    if (!test) continue
    part.format = `pattern ${part.pattern}`
    tests[part.format] = test
    delete part.pattern
  }
  return tests
}

/** Counts each look-up, and indexes a shared schema when a value first reaches it, so that unused ones cost nothing. */
function watched(index: Lookup, shared: SharedSchemas, tests: Tests, onRef: () => void): Lookup {
  return new Proxy(index, {
    get(_, uri) {
      if (typeof uri !== 'string') return Reflect.get(index, uri)
      onRef()
      const name = uri in index ? undefined : sharedName(uri.slice(uri.indexOf('#')))
      if (name !== undefined && Object.hasOwn(shared, name)) {
        const place = { lookup: index, base: new URL(uri.split('#')[0] as string), pointer: `/$defs/${name}` }
        const added = adapt(indexSchema(shared[name] as JsonSchema, place).parts)
        Object.assign(tests, added)
        Object.assign(format, added)
      }
      return index[uri]
    },
  })
}

export function compileSchema(schema: JsonSchema, shared: SharedSchemas = {}): Check {
  const { root, lookup: index, parts } = indexSchema(schema)
  const tests = adapt(parts)
  let checked: unknown
  let followed = 0
  let allowed = 0
  const onRef = (): void => {
    if (++followed === REFS.free) allowed += JSON.stringify(checked).length * REFS.perCharacter
    if (followed > Math.min(allowed, REFS.most))
      throw new RangeError('checking this value takes too many steps')
  }
  const hasRefs = /"\$(ref|recursiveRef|dynamicRef)"/.test(JSON.stringify(schema))
  const lookup = hasRefs ? watched(index, shared, tests, onRef) : index
  const errorsOf = (value: unknown, options: typeof QUICK): OutputUnit[] => {
    checked = value
    followed = 0
    allowed = REFS.free
    // The library's formats are global, so this schema's are there only while it runs.
    Object.assign(format, tests)
    try {
      const { valid, errors } = validate(value, root, options, lookup)
      return valid ? [] : errors
    } finally {
      checked = undefined
      for (const name in tests) delete format[name]
    }
  }
  return (value) => {
    const first = errorsOf(value, QUICK)
    try {
      return first.length === 0 ? [] : problemsOf(errorsOf(value, THOROUGH))
    } catch {
      return problemsOf(first)
    }
  }
}

/** Why a schema cannot be used to check values, or `undefined` if it can. It does not look into `shared`. */
export function schemaFault(schema: JsonSchema, shared: SharedSchemas = {}): string | undefined {
  try {
    checkNesting(schema, 'the schema')
    const fault = keywordFault(schema)
    if (fault) return fault
    const { lookup, parts } = indexSchema(schema)
    for (const part of parts) {
      const dangles = part.__absolute_ref__ && lookup[part.__absolute_ref__] === undefined
      if (dangles && !Object.hasOwn(shared, sharedName(part.$ref) ?? '')) {
        return `$ref ${quote(part.$ref)} points at nothing`
      }
      if (part.pattern !== undefined) new RegExp(part.pattern, 'u')
      for (const pattern of Object.keys(part.patternProperties ?? {})) new RegExp(pattern, 'u')
    }
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
