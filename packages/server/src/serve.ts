import { limitArenas, limitCompilers } from './lean-process.ts'
import type { run } from './run.ts'

/** Runs the Node host as the whole work of this process, whose settings it changes. It may start the process over. */
export const serve: typeof run = async (given, stop, dashboard) => {
  if (!stop.aborted) limitArenas()
  limitCompilers()
  // Loaded only now, so that starting over repeats none of that work.
  await (await import('./run.ts')).run(given, stop, dashboard)
}
