import { isTbError, outcomeUnknown, type TbError, unavailable } from '@tool-bridge/core/errors'
import { LIMITS } from '@tool-bridge/core/limits'
import type { Effect } from '@tool-bridge/core/tool'
import { TooLong } from '../bytes.ts'
import { Cancellation } from '../cancellation.ts'
import type { Call } from '../pipeline/call.ts'
import { perCall } from '../pipeline/per-call.ts'
import { causeOf, lostInTransit } from './failure.ts'
import { redact } from './redact.ts'

/** Whether a caller's request has a watch that does not abort, running or cancelled. */
const hasUnaborted = perCall<boolean>()

/** Stops the wait for an upstream when the caller leaves or the time is up. Whoever starts one must `end` it. */
export class Watch extends Cancellation {
  /**
   * Whether its requests must be aborted with `signal`, which is costly. One that is given up on may
   * instead end with the caller's request. Only one may, as a Worker has only six connections.
   */
  readonly aborts: boolean
  /** Where it does not abort, the first call of its caller's request. */
  readonly #first: Call | undefined
  readonly #departure: Cancellation | undefined
  readonly #timeoutMs: number
  readonly #startedAt = Date.now()
  #allowedMs: number
  #expired = false
  #ended = false
  #timer: ReturnType<typeof setTimeout>

  constructor(call: Call | undefined, timeoutMs: number = LIMITS.upstreamTimeoutMs) {
    super()
    const departure = call?.departure
    if (departure?.cancelled) throw unavailable('the caller left before the request was sent')
    this.aborts = !departure || !call.gateway.host.requestScoped || hasUnaborted.get(call.first) === true
    this.#first = this.aborts ? undefined : call?.first
    if (this.#first) hasUnaborted.set(this.#first, true)
    this.#departure = departure
    this.#timeoutMs = this.#allowedMs = timeoutMs
    this.#timer = setTimeout(this.#stop, timeoutMs)
    departure?.listen(this.#stop)
  }

  readonly #stop = (): void => {
    this.#expired = !this.#departure?.cancelled
    this.cancel()
  }

  override cancel(): void {
    this.end()
    if (this.#first) hasUnaborted.set(this.#first, true)
    super.cancel()
  }

  /** Settles as `work` does, or fails as soon as the watch is cancelled. */
  guard<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject)
      this.listen(() => reject(new Error('it was stopped')))
    })
  }

  /** Starts the time afresh after a sign of progress, up to a hard cap. */
  extend(): void {
    if (this.#ended) return
    const spent = Date.now() - this.#startedAt
    this.#allowedMs = Math.min(spent + this.#timeoutMs, LIMITS.maxUpstreamTimeoutMs)
    clearTimeout(this.#timer)
    this.#timer = setTimeout(this.#stop, this.#allowedMs - spent)
  }

  end(): void {
    if (this.#ended) return
    if (this.#first) hasUnaborted.set(this.#first, false)
    this.#ended = true
    clearTimeout(this.#timer)
    this.#departure?.unlisten(this.#stop)
  }

  /** What to tell the caller of an error that sending or reading threw. */
  explain(error: unknown, effect: Effect | undefined, secrets: readonly string[] = []): TbError {
    if (isTbError(error)) return error
    if (error instanceof TooLong) {
      const message = `the upstream's reply is ${error.message}`
      return effect === 'read'
        ? unavailable(message, { retryable: false, reason: 'too_large' })
        : outcomeUnknown(message)
    }
    if (this.#departure?.cancelled)
      return lostInTransit(effect, 'the caller left before the upstream answered')
    if (this.#expired) return lostInTransit(effect, `the upstream timed out after ${this.#allowedMs} ms`)
    return lostInTransit(effect, `the upstream request failed: ${redact(causeOf(error), secrets)}`)
  }
}
