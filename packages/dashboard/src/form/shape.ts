import { isObject, type JsonObject, listOf } from '@tool-bridge/core/json'
import { resolveRef } from '@tool-bridge/core/schema/pointer'
import type { JsonSchema } from '@tool-bridge/core/tool'

/** The control that suits a schema. `json` takes whatever no other can. */
export type Shape = { schema: JsonSchema } & (
  | { control: 'text' | 'number' | 'json' }
  | { control: 'choice'; values: unknown[] }
  | { control: 'list'; item: unknown }
  | { control: 'group'; properties: JsonObject; required: string[] }
  | { control: 'union'; variants: JsonSchema[] }
)

/** How many references and combinations one schema may pass through. It ends cycles too. */
const STEPS = 200

const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {})

function merge(base: JsonSchema, over: JsonSchema): JsonSchema {
  const merged = { ...base, ...over }
  if (base.properties && over.properties)
    merged.properties = { ...objectOf(base.properties), ...objectOf(over.properties) }
  if (base.required && over.required) merged.required = [...listOf(base.required), ...listOf(over.required)]
  return merged
}

/** One schema with no `$ref` or `allOf`, and with its choices other than `null` in `anyOf`. */
function flatten(given: unknown, root: JsonSchema, budget: { steps: number }): JsonSchema {
  if (!isObject(given) || budget.steps-- <= 0) return {}
  const { $ref, allOf, oneOf, anyOf = oneOf, ...own } = given
  const parts = [...(typeof $ref === 'string' ? [resolveRef(root, $ref)] : []), ...listOf(allOf)]
  const schema = merge(parts.map((part) => flatten(part, root, budget)).reduce(merge, {}), own)
  const choices = (anyOf ? listOf(anyOf) : listOf(schema.type).map((type) => ({ type })))
    .map((choice) => flatten(choice, root, budget))
    .filter(({ type }) => type !== 'null')
  if (Array.isArray(schema.type)) delete schema.type
  if (choices.length > 1) return { ...schema, anyOf: choices }
  return choices[0] ? merge(choices[0], schema) : schema
}

function valuesOf(schema: JsonSchema): unknown[] | undefined {
  if ('const' in schema) return [schema.const]
  if (listOf(schema.enum).length > 0) return listOf(schema.enum)
  return schema.type === 'boolean' ? [true, false] : undefined
}

export function shapeOf(given: unknown, root: JsonSchema): Shape {
  const { anyOf, ...schema } = flatten(given, root, { steps: STEPS })
  const choices = listOf(anyOf) as JsonSchema[]
  const isListed = choices.length > 0 && choices.every(valuesOf)
  const values = isListed ? choices.flatMap((choice) => valuesOf(choice) ?? []) : valuesOf(schema)
  if (values) return { schema, control: 'choice', values }
  // Choices that only say which fields are required leave one group of fields.
  if (choices.some((choice) => choice.type || choice.properties)) {
    const { description: _, title: __, ...shared } = schema
    return { schema, control: 'union', variants: choices.map((choice) => merge(shared, choice)) }
  }
  const { type, items } = schema
  const properties = objectOf(schema.properties)
  if (type === 'string') return { schema, control: 'text' }
  if (type === 'number' || type === 'integer') return { schema, control: 'number' }
  if (type === 'array' && isObject(items) && !schema.prefixItems)
    return { schema, control: 'list', item: items }
  if (Object.keys(properties).length === 0) return { schema, control: 'json' }
  return { schema, control: 'group', properties, required: listOf(schema.required).map(String) }
}

/** Whether a control can show a value, which may have been typed as JSON. */
export function fits(shape: Shape, value: unknown): boolean {
  if (value === undefined) return true
  switch (shape.control) {
    case 'text':
      return typeof value === 'string'
    case 'number':
      return /^-?\d/.test(JSON.stringify(value))
    case 'choice':
      return shape.values.some((known) => JSON.stringify(known) === JSON.stringify(value))
    case 'list':
      return Array.isArray(value)
    case 'group':
      return (
        isObject(value) &&
        Object.entries(shape.properties).every(
          ([name, field]) =>
            !isObject(field) || !('const' in field) || (value[name] ?? field.const) === field.const,
        )
      )
    default:
      return true
  }
}

/** What a required field starts as. Nothing optional is filled in, so nothing is sent unasked. */
export function initialValue(shape: Shape, root: JsonSchema, depth = 0): unknown {
  const given = shape.schema.default ?? undefined
  if (given !== undefined && fits(shape, given)) return given
  if (shape.control === 'choice') return shape.values.length === 1 ? shape.values[0] : undefined
  if (depth > 3) return undefined
  if (shape.control === 'list')
    return shape.schema.minItems ? [initialValue(shapeOf(shape.item, root), root, depth + 1)] : []
  if (shape.control === 'union') return initialValue(shapeOf(shape.variants[0], root), root, depth + 1)
  if (shape.control !== 'group') return undefined
  return Object.fromEntries(
    shape.required
      .map((name) => [name, initialValue(shapeOf(shape.properties[name], root), root, depth + 1)])
      .filter(([, value]) => value !== undefined),
  )
}

export function typeName(shape: Shape): string {
  const names = {
    text: 'string',
    list: 'array',
    group: 'object',
    json: 'JSON',
    choice: 'choice',
    union: 'one of',
    number: 'number',
  }
  return typeof shape.schema.type === 'string' && shape.control !== 'json'
    ? shape.schema.type
    : names[shape.control]
}

/** The bounds of a number, in brief. */
export function rangeOf({ schema: { minimum, maximum } }: Shape): string {
  // Generators write the limits of a safe integer where the author set none.
  const [least, most] = [minimum, maximum].map((bound) =>
    Math.abs(Number(bound ?? Number.NaN)) < Number.MAX_SAFE_INTEGER ? String(bound) : '',
  )
  if (least && most) return `, ${least} to ${most}`
  return (least && `, at least ${least}`) || (most ? `, at most ${most}` : '')
}
