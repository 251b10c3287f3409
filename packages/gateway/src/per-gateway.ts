import type { Gateway } from './gateway.ts'

/** State of a module's own, made once for each gateway. */
export function perGateway<T>(create: (gateway: Gateway) => T): (gateway: Gateway) => T {
  const made = new WeakMap<Gateway, T>()
  return (gateway) => {
    let value = made.get(gateway)
    if (value === undefined) {
      value = create(gateway)
      made.set(gateway, value)
    }
    return value
  }
}
