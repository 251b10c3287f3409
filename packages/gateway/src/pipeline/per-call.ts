import type { Call } from './call.ts'

export interface PerCall<T> {
  get(call: Call): T | undefined
  set(call: Call, value: T): void
}

let slots = 0

/** State of a module's own for each call. It is no `WeakMap`, whose entries are slow to make and to collect. */
export function perCall<T>(): PerCall<T> {
  const slot = slots++
  return {
    get: (call) => call.locals[slot] as T | undefined,
    set(call, value) {
      call.locals[slot] = value
    },
  }
}
