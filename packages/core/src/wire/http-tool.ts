import * as z from 'zod'
import { SHARED_NAME } from '../schema/shared.ts'
import { effect, jsonObject } from './common.ts'
import { headerName, upstreamFields, upstreamUrl } from './upstream.ts'

const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const
export const PLACEHOLDER = /\{([^{}]+)\}/g

/** The argument for a body that is no object, and for the body's fields whose names are taken. */
export const BODY_ARGUMENT = 'body'

export const STYLES = [
  'simple',
  'label',
  'matrix',
  'form',
  'deepObject',
  'spaceDelimited',
  'pipeDelimited',
  'tabDelimited',
] as const

/** How a value is written, in OpenAPI's terms and with its defaults. */
const serialization = {
  style: z.enum(STYLES).optional(),
  explode: z.boolean().optional(),
  allowReserved: z.boolean().optional(),
  /** A JSON type sends the value as JSON text. */
  contentType: z
    .string()
    .regex(/^[ -~]+$/, 'is not a media type')
    .optional(),
}

const httpParameter = z
  .strictObject({
    name: z.string().min(1),
    in: z.enum(['path', 'query', 'header', 'cookie']),
    /** The argument that gives it, where that is not `name`. */
    argument: z.string().optional(),
    ...serialization,
  })
  .refine((parameter) => parameter.in !== 'header' || headerName.safeParse(parameter.name).success, {
    path: ['name'],
    error: 'is not a valid header name',
  })

const httpField = z.strictObject({ ...serialization, file: z.boolean().optional() })

const httpBody = z.strictObject({
  contentType: serialization.contentType.unwrap(),
  /** The arguments that are no parameter, the `body` argument, or the Store object that it names. */
  from: z.enum(['fields', 'value', 'file']),
  /** Without this, a call that gives no field sends no body. */
  required: z.boolean().optional(),
  /** The fields that are given under `body`. */
  nested: z.array(z.string()).optional(),
  fields: z.record(z.string(), httpField).optional(),
})

export const httpTool = z.strictObject({
  name: z.string().min(1).max(512),
  description: z.string().default(''),
  method: z.string().toUpperCase().pipe(z.enum(HTTP_METHODS)),
  pathTemplate: z
    .string()
    .regex(/^(?:[^{}#\\\p{Cc}]|\{[^{}/]+\})*$/u, 'expected a path such as /orders/{id}')
    .refine((path) => !/^([a-z][\w+.-]*:)?\/\//i.test(path), 'expected a path under the endpoint, not a URL'),
  inputSchema: jsonObject.optional(),
  outputSchema: jsonObject.optional(),
  returns: z.string().optional(),
  effect: effect.optional(),
  confirm: z.boolean().optional(),
  /** Replaces the mount's. */
  endpoint: upstreamUrl.optional(),
  parameters: z.array(httpParameter).optional(),
  /** `null` sends none. Left out, the method decides. */
  body: httpBody.nullable().optional(),
  /** Alternatives, each the `securitySchemes` to send together. An empty list sends no credential. */
  security: z.array(z.array(z.string()).min(1)).optional(),
})

const securityScheme = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['bearer', 'basic']) }),
  z.strictObject({ type: z.enum(['header', 'cookie']), name: headerName }),
  z.strictObject({ type: z.literal('query'), name: z.string().min(1) }),
])

/** What an OpenAPI document is turned into, and what can be written by hand as well. */
const definitions = {
  tools: z.array(httpTool).optional(),
  schemas: z.record(z.string().regex(SHARED_NAME, 'use letters, digits and "_.-"'), jsonObject).optional(),
  securitySchemes: z.record(z.string(), securityScheme).optional(),
  /** Where the tools came from. It is only a record. */
  imported: z
    .strictObject({ title: z.string(), version: z.string(), url: z.string().optional(), tools: z.int() })
    .optional(),
}

const importing = {
  openapi: z.union([z.string(), jsonObject], 'expected a URL, JSON or YAML text, or an object').optional(),
  tags: z.array(z.string()).optional(),
  operations: z.array(z.string()).optional(),
  serverVariables: z.record(z.string(), z.string()).optional(),
}

export const httpConfig = z
  .strictObject({ endpoint: upstreamUrl.optional(), ...definitions, ...importing, ...upstreamFields })
  .superRefine((config, context) => {
    const refuse = (names: string[], given: boolean, message: string): void => {
      for (const name of names) {
        const present = config[name as keyof typeof config] !== undefined
        if (present === given) context.addIssue({ code: 'custom', path: [name], message })
      }
    }
    if (config.openapi !== undefined) return refuse(Object.keys(definitions), true, 'cannot go with openapi')
    refuse(['endpoint', 'tools'], false, 'is required, unless openapi is given')
    refuse(Object.keys(importing), true, 'applies only with openapi')
  })

export type HttpConfig = z.output<typeof httpConfig>
export type HttpToolDef = z.output<typeof httpTool>
export type HttpParameter = z.output<typeof httpParameter>
export type HttpBody = z.output<typeof httpBody>
export type HttpField = z.output<typeof httpField>
export type Serialization = Omit<HttpField, 'file'>
export type SecurityScheme = z.output<typeof securityScheme>

export const isJsonType = (type = ''): boolean =>
  type === 'application/json' || /^[\w.-]+\/([\w.*-]+\+)?json\s*(;|$)/i.test(type)
export const isMultipartType = (type: string): boolean => /^multipart\//i.test(type)
export const isFormType = (type: string): boolean => /^application\/x-www-form-urlencoded/i.test(type)

/** The names in a path template, each once. */
export function placeholdersOf(template: string): string[] {
  return [...new Set(Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name as string))]
}
