import { performance } from 'node:perf_hooks'
import { collectGarbage } from './garbage.ts'

const CHECK_MS = 500
/** For how many checks the event loop must have been idle. */
const QUIET_CHECKS = 4
/** The share of its time below which the event loop counts as idle. */
const IDLE = 0.01
/** Less growth than this is not worth the pause of a collection. */
const WORTHWHILE_BYTES = 4_000_000

/**
 * V8 grows its heap under load and collects only while something allocates, so a quiet process would
 * keep its peak size. This gives the memory back once the work is over.
 */
export function shrinkWhenIdle(): void {
  const marks = [performance.eventLoopUtilization()]
  let floor = 0
  let collected = false
  setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(marks[0])
    // Pages go back to the system in the background, so the new size is read a turn later.
    const size = process.memoryUsage.rss()
    floor = collected ? size : Math.min(floor, size)
    collected = marks.length === QUIET_CHECKS && utilization < IDLE && size - floor > WORTHWHILE_BYTES
    if (collected) collectGarbage({ type: 'major', execution: 'sync', flavor: 'last-resort' })
    if (marks.push(performance.eventLoopUtilization()) > QUIET_CHECKS) marks.shift()
  }, CHECK_MS).unref()
}
