/** A light `AbortController`. The runtimes' own take longer to make and to listen to than a call's own work. */
export class Cancellation {
  cancelled = false
  #listeners: (() => void)[] = []
  #controller: AbortController | undefined

  static following(signal: AbortSignal): Cancellation {
    const cancellation = new Cancellation()
    if (signal.aborted) cancellation.cancel()
    else signal.addEventListener('abort', () => cancellation.cancel())
    return cancellation
  }

  /** For what takes nothing else. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.cancelled) this.#controller.abort()
    return this.#controller.signal
  }

  /** Where it is cancelled already, the listener runs at once. */
  listen(listener: () => void): void {
    if (this.cancelled) listener()
    else this.#listeners.push(listener)
  }

  unlisten(listener: () => void): void {
    const at = this.#listeners.lastIndexOf(listener)
    if (at >= 0) this.#listeners.splice(at, 1)
  }

  cancel(): void {
    const listeners = this.#listeners
    this.cancelled = true
    this.#listeners = []
    this.#controller?.abort()
    for (const listener of listeners) listener()
  }
}
