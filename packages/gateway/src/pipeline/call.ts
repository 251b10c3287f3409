import type { JsonObject } from '@tool-bridge/core/json'
import { Cancellation } from '../cancellation.ts'
import { randomHex } from '../crypto.ts'
import type { Gateway } from '../gateway.ts'
import type { Caller } from './caller.ts'

export interface Progress {
  progress: number
  total?: number
  message?: string
}

/** How a caller wants a call made, whatever surface it came through. */
export interface CallOptions {
  /** A JMESPath expression to apply to the result. */
  select?: string
  /** Keep a larger result in the Store, and answer with a preview. */
  maxBytes?: number
  idempotencyKey?: string
  onProgress?(progress: Progress): void
  /** The sign that the caller has left. By default it follows the request's own signal. */
  departure?: Cancellation
}

const TRACEPARENT = /^[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})[\da-f]{16}-([\da-f]{2})/

interface Trace {
  id: string
  flags: string
}

function traceOf(traceparent: string | undefined): Trace {
  const parts = traceparent === undefined ? undefined : TRACEPARENT.exec(traceparent)
  return { id: parts?.[1] ?? randomHex(32), flags: parts?.[2] ?? '00' }
}

/** One caller's request, as the pipeline and the kinds see it. */
export class Call {
  readonly gateway: Gateway
  readonly caller: Caller
  readonly options: CallOptions
  /** The arguments again, where they hold integers that a JavaScript number would round. Only for serialising. */
  exactArgs: JsonObject | undefined
  /** Set by whatever answers from something other than the authority's records, so that the answer is not reused. */
  volatile = false
  /** See `perCall`. */
  readonly locals: unknown[] = []
  /** The first call of the same request. */
  first: Call = this
  readonly #request: Request | undefined
  #headers: Headers | undefined
  #detached = false
  #trace: Trace | undefined

  constructor(gateway: Gateway, caller: Caller, request?: Request, options: CallOptions = {}) {
    this.gateway = gateway
    this.caller = caller
    this.#request = request
    this.options = options
  }

  /** Cancelled when the caller leaves. */
  get departure(): Cancellation | undefined {
    if (this.#detached) return undefined
    this.options.departure ??= this.#request && new Cancellation(this.#request.signal)
    return this.options.departure
  }

  /** The origin that the caller used, for links that it will follow itself. */
  get origin(): string {
    const { canonicalOrigin } = this.gateway.settings
    return canonicalOrigin ?? (this.#request ? new URL(this.#request.url).origin : '')
  }

  get traceId(): string {
    return this.#traced.id
  }

  /** A W3C `traceparent` for a request that this call makes. */
  get traceparent(): string {
    const { id, flags } = this.#traced
    return `00-${id}-${randomHex(16)}-${flags}`
  }

  get #traced(): Trace {
    this.#trace ??= traceOf(this.header('traceparent'))
    return this.#trace
  }

  /** A header of the caller's request. Never copy one into an upstream request. */
  header(name: string): string | undefined {
    this.#headers ??= this.#request?.headers
    return this.#headers?.get(name) ?? undefined
  }

  /** Lets `work` finish although the caller leaves. It must never reject. */
  outlast(work: Promise<unknown>): void {
    const { host } = this.gateway
    const departure = host.requestScoped && this.departure
    const hold = (): void => host.waitUntil(work)
    // Most callers stay, and their calls are spared the cost of `waitUntil`.
    if (departure) {
      departure.listen(hold)
      work.then(() => departure.unlisten(hold))
    } else hold()
  }

  /** Another call within the same request. */
  another(): Call {
    const call = new Call(this.gateway, this.caller, this.#request, { departure: this.departure })
    call.first = this.first
    call.#trace = this.#traced
    return call
  }

  /** The same caller, for work that must go on after the caller has left. */
  detached(): Call {
    const call = this.another()
    call.#detached = true
    return call
  }
}
