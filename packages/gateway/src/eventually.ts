/** A value that is at hand when the gateway is warm, and otherwise has to be waited for. */
export type Eventually<T> = T | Promise<T>

/** As `then`, but at once where the value is at hand. A call would otherwise spend more on promises than on its work. */
export function after<T, U>(value: Eventually<T>, next: (value: T) => Eventually<U>): Eventually<U> {
  return value instanceof Promise ? value.then(next) : next(value)
}
