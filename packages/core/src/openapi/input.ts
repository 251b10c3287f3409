import type { JsonSchema } from '../tool.ts'
import { BODY_ARGUMENT, type HttpToolDef } from '../wire/http-tool.ts'
import type { Body } from './body.ts'
import { withoutAbsent } from './dialect.ts'
import type { Argument } from './parameters.ts'
import type { SchemaPool } from './schema-pool.ts'
import type { Shape } from './shape.ts'

/** Past this many pairs, `dependentRequired` would cost a reader more than it tells. */
const MAX_DEPENDENCIES = 200

type Input = Pick<HttpToolDef, 'inputSchema' | 'parameters' | 'body'>

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined)

/** An object schema that is being put together. */
class Fields {
  readonly properties = new Map<string, JsonSchema>()
  readonly required: string[] = []

  add(name: string, schema: JsonSchema, required = false): void {
    this.properties.set(name, schema)
    if (required) this.required.push(name)
  }

  schema(more?: JsonSchema): JsonSchema {
    const properties = Object.fromEntries(this.properties)
    return withoutAbsent({ type: 'object', properties, required: unlessEmpty(this.required), ...more })
  }
}

/** The fields of a body that may be left out are required only once another one is given. */
function dependenciesOf({ properties, required }: Shape): JsonSchema | undefined {
  if (required.length === 0 || properties.size * required.length > MAX_DEPENDENCIES) return undefined
  const pairs = [...properties.keys()].map(
    (name) => [name, required.filter((other) => other !== name)] as const,
  )
  const kept = pairs.filter(([, others]) => others.length > 0)
  return kept.length > 0 ? Object.fromEntries(kept) : undefined
}

function flatten(shape: Shape, required: boolean, flat: Fields, pool: SchemaPool): [JsonSchema, string[]?] {
  const names = [...new Set([...shape.properties.keys(), ...shape.required])]
  const taken = new Set(flat.properties.keys())
  if (names.some((name) => taken.has(name))) taken.add(BODY_ARGUMENT)
  const needed = new Set(required ? shape.required : [])
  const nested = new Fields()
  for (const name of names) {
    const schema = pool.use(shape.properties.get(name) ?? {}, name)
    const fields = taken.has(name) ? nested : flat
    fields.add(name, schema, needed.has(name))
  }
  const additionalProperties = shape.others === true ? undefined : shape.others
  if (taken.size > 0 && isFreeForm(shape)) {
    const description = "The body's fields. Those whose names a parameter has too must go here."
    flat.add(BODY_ARGUMENT, withoutAbsent({ description, additionalProperties }))
    return [flat.schema({ additionalProperties }), []]
  }
  if (nested.properties.size === 0) {
    const anyOf = required ? shape.choices?.map((choice) => ({ required: choice })) : undefined
    return [
      flat.schema({
        additionalProperties,
        anyOf,
        dependentRequired: required ? undefined : dependenciesOf(shape),
      }),
    ]
  }
  const description = "The body's fields whose names a parameter has too."
  flat.add(BODY_ARGUMENT, nested.schema({ description }), nested.required.length > 0)
  return [flat.schema({ additionalProperties }), [...nested.properties.keys()]]
}

/** A body with no declared fields, any of which may have a parameter's name. */
const isFreeForm = ({ properties, required, others }: Shape): boolean =>
  properties.size === 0 && required.length === 0 && others !== false

/** Lays parameters and body out as one flat object of arguments. */
export function inputOf(args: Argument[], body: Body | undefined, pool: SchemaPool): Input {
  const flat = new Fields()
  const names = new Set(args.map(({ parameter }) => parameter.name))
  const needsBody =
    body &&
    (!('shape' in body) ||
      isFreeForm(body.shape) ||
      [...body.shape.properties.keys(), ...body.shape.required].some((name) => names.has(name)))
  const parameters = args.map(({ parameter, schema, required }) => {
    let argument = parameter.name
    if (flat.properties.has(argument) || (needsBody && argument === BODY_ARGUMENT)) {
      while (names.has(argument)) argument = `${parameter.in}_${argument}`
      names.add(argument)
    }
    flat.add(argument, schema, required)
    return argument === parameter.name ? parameter : { ...parameter, argument }
  })
  if (body && 'shape' in body) {
    const [inputSchema, nested] = flatten(body.shape, body.http.required === true, flat, pool)
    return { inputSchema, parameters, body: withoutAbsent({ ...body.http, nested }) }
  }
  if (body) flat.add(BODY_ARGUMENT, body.schema, body.http.required)
  return {
    inputSchema: flat.schema({ additionalProperties: false }),
    parameters,
    body: body ? withoutAbsent(body.http) : null,
  }
}
