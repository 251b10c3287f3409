import type { Eventually } from './eventually.ts'

/**
 * Defers a heavy module until it is needed, so that it costs a gateway no start-up time or memory.
 * It keeps the module and not the promise, which on Workers belongs to one request.
 */
export function lazily<Module>(load: () => Promise<Module>): () => Eventually<Module> {
  let loaded: Module | undefined
  return () =>
    loaded ??
    load().then((module) => {
      loaded = module
      return module
    })
}
