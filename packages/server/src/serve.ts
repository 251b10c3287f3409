import { limitArenas, limitCompilers } from './lean-process.ts'
import type { run } from './run.ts'

/** Runs the Node host as the whole work of this process, whose settings it changes. It may start the process over. */
export const serve: typeof run = async (given, stop, dashboard) => {
  if (!stop.aborted) limitArenas()
  // Loaded only now, so that starting over repeats none of that work.
  const host = await import('./run.ts')
  // Once a flag has changed, Node compiles its own modules without their code cache.
  limitCompilers()
  await host.run(given, stop, dashboard)
}
