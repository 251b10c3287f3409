/** A light `AbortController`. The runtimes' own take longer to make and to listen to than a call's own work. */
export class Cancellation {
  readonly #cause: AbortSignal | undefined
  readonly #onAbort = (): void => this.cancel()
  #cancelled = false
  #listeners: (() => void)[] = []
  #controller: AbortController | undefined

  /** `cause` cancels it too. It is listened to only while this is, since a listener left there lives long. */
  constructor(cause?: AbortSignal) {
    this.#cause = cause
  }

  get cancelled(): boolean {
    return this.#cancelled || (this.#listeners.length === 0 && this.#cause?.aborted === true)
  }

  /** For what takes nothing else. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      const controller = new AbortController()
      this.#controller = controller
      this.listen(() => controller.abort())
    }
    return this.#controller.signal
  }

  /** Where it is cancelled already, the listener runs at once. */
  listen(listener: () => void): void {
    if (this.cancelled) listener()
    else if (this.#listeners.push(listener) === 1) this.#cause?.addEventListener('abort', this.#onAbort)
  }

  unlisten(listener: () => void): void {
    const at = this.#listeners.lastIndexOf(listener)
    if (at < 0) return
    this.#listeners.splice(at, 1)
    if (this.#listeners.length === 0) this.#cause?.removeEventListener('abort', this.#onAbort)
  }

  cancel(): void {
    const listeners = this.#listeners
    this.#cancelled = true
    this.#listeners = []
    for (const listener of listeners) listener()
  }
}
