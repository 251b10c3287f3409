const STATUS = {
  invalid_argument: 400,
  permission_denied: 403,
  not_found: 404,
  conflict: 409,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const

export type ErrorCode = keyof typeof STATUS

/** An error as it travels. Features add fields of their own, such as `upstream`. */
export interface WireError {
  code: ErrorCode
  message: string
  retryable: boolean
  reason?: string
  hint?: string
  [field: string]: unknown
}

export interface ErrorOptions {
  status?: number
  retryable?: boolean
  reason?: string
  hint?: string
  /** The value of a `Retry-After` header. */
  retryAfter?: string
  /** More fields for the wire body. */
  fields?: Record<string, unknown>
  cause?: unknown
}

// `instanceof` fails when two bundles each carry a copy of the class.
const BRAND = Symbol.for('tool-bridge.error')

export class TbError extends Error {
  override readonly name = 'TbError'
  readonly code: ErrorCode
  readonly status: number
  readonly retryable: boolean
  readonly reason: string | undefined
  readonly hint: string | undefined
  readonly retryAfter: string | undefined
  readonly fields: Record<string, unknown> | undefined

  constructor(code: ErrorCode, message: string, options: ErrorOptions = {}) {
    super(message, 'cause' in options ? { cause: options.cause } : undefined)
    Object.defineProperty(this, BRAND, { value: true })
    this.code = code
    this.status = options.status ?? STATUS[code]
    this.retryable = STATUS[code] >= 429 && (options.retryable ?? false)
    this.reason = options.reason
    this.hint = options.hint
    this.retryAfter = options.retryAfter
    this.fields = options.fields
  }

  toJSON(): WireError {
    const { code, message, retryable, reason, hint } = this
    return { code, message, retryable, ...(reason && { reason }), ...(hint && { hint }), ...this.fields }
  }
}

export function isTbError(error: unknown): error is TbError {
  return error instanceof Error && BRAND in error
}

/** For `catch`: gives nothing for what is absent or what the key may not read, which the gateway does not tell apart. */
export function unlessHidden(error: unknown): undefined {
  if (!isTbError(error) || (error.status !== 403 && error.status !== 404)) throw error
}

/** Rebuilds an error from a wire body, or gives `undefined` when the body is not one. */
export function fromWire(
  body: unknown,
  transport: Pick<ErrorOptions, 'status' | 'retryAfter'> = {},
): TbError | undefined {
  if (typeof body !== 'object' || body === null) return undefined
  const { code, message, retryable, reason, hint, ...fields } = body as Record<string, unknown>
  if (typeof code !== 'string' || !Object.hasOwn(STATUS, code) || typeof message !== 'string')
    return undefined
  return new TbError(code as ErrorCode, message, {
    status: transport.status ?? (reason === 'tool_error' ? 422 : undefined),
    retryAfter: transport.retryAfter,
    retryable: retryable === true,
    reason: typeof reason === 'string' ? reason : undefined,
    hint: typeof hint === 'string' ? hint : undefined,
    fields,
  })
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

const factory =
  (code: ErrorCode, defaults?: ErrorOptions) =>
  (message: string, options?: ErrorOptions): TbError =>
    new TbError(code, message, { ...defaults, ...options })

export const invalid = factory('invalid_argument')
export const tooLarge = factory('invalid_argument', { status: 413, reason: 'too_large' })
export const toolError = factory('invalid_argument', { status: 422, reason: 'tool_error' })
export const unauthenticated = factory('permission_denied', { status: 401 })
export const denied = factory('permission_denied')
export const notFound = factory('not_found')
export const conflict = factory('conflict')
export const rateLimited = factory('rate_limited', { retryable: true, retryAfter: '1' })
export const internal = factory('internal')
export const unavailable = factory('unavailable', { retryable: true })
export const unsupported = factory('unavailable', { status: 501 })
export const outcomeUnknown = factory('unavailable', {
  reason: 'outcome_unknown',
  hint: 'The call may have taken effect. Check before you send it again.',
})
