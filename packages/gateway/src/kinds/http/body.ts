import { isObject, type JsonObject, ownMember } from '@tool-bridge/core/json'
import {
  BODY_ARGUMENT,
  type HttpBody,
  isFormType,
  isJsonType,
  isMultipartType,
} from '@tool-bridge/core/wire/http-tool'
import type { Eventually } from '../../eventually.ts'
import type { Call } from '../../pipeline/call.ts'
import { joined, type Payload, storedFile } from './files.ts'
import { declaredOr, type Field, multipart } from './multipart.ts'
import type { Route } from './stored.ts'
import { isRecord, joinPairs, pairsOf, textOf } from './styles.ts'

/** Where some of a body's fields go under `body`, the others may go there too. This moves those back up. */
export function flatArguments({ body, parameters = [] }: Route, args: JsonObject): JsonObject {
  const under = args[BODY_ARGUMENT]
  if (!body?.nested || !isObject(under)) return args
  const taken = new Set([...body.nested, ...parameters.map(({ name, argument = name }) => argument)])
  return {
    ...args,
    ...Object.fromEntries(Object.entries(under).filter(([name]) => !taken.has(name))),
    [BODY_ARGUMENT]: under,
  }
}

function fieldsOf({ nested }: HttpBody, rest: JsonObject): JsonObject {
  if (!nested) return rest
  const { [BODY_ARGUMENT]: under, ...flat } = rest
  return isObject(under) ? { ...flat, ...under } : rest
}

/** A form's object goes as JSON text, unless the field has a style. */
function formPairs([name, value, field]: Field): ReturnType<typeof pairsOf> {
  const styled = field.style !== undefined || field.explode !== undefined || field.contentType !== undefined
  return pairsOf(name, !styled && isRecord(value) ? textOf(value) : value, field)
}

function ofFields(body: HttpBody, values: JsonObject, call: Call): Eventually<Payload | undefined> {
  const { contentType, required, fields: declared } = body
  if (!required && Object.keys(values).length === 0) return undefined
  if (declared || !isJsonType(contentType)) {
    const fields = Object.entries(values).map(
      ([name, value]): Field => [name, value, ownMember(declared, name) ?? {}],
    )
    if (isMultipartType(contentType)) return multipart(contentType, fields, call)
    if (fields.some(([, value, { file }]) => file && value !== null))
      return multipart('multipart/form-data', fields, call)
    if (isFormType(contentType)) return { contentType, content: joinPairs(fields.flatMap(formPairs)) }
  }
  return { contentType, content: JSON.stringify(values) }
}

/** The body of a call, from the arguments that are no parameter. */
export function payloadOf(body: HttpBody, rest: JsonObject, call: Call): Eventually<Payload | undefined> {
  if (body.from === 'fields') return ofFields(body, fieldsOf(body, rest), call)
  const { contentType } = body
  const value = rest[BODY_ARGUMENT]
  if (value === undefined) return undefined
  if (body.from === 'value') {
    return {
      contentType: declaredOr(contentType, 'text/plain'),
      content: isJsonType(contentType) ? JSON.stringify(value) : textOf(value),
    }
  }
  return storedFile(call, BODY_ARGUMENT, value).then((file) =>
    joined(declaredOr(contentType, file.contentType), [file]),
  )
}
