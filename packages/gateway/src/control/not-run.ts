import { isTbError, type TbError } from '@tool-bridge/core/errors'
import type { Effect } from '@tool-bridge/core/tool'

const early = new WeakSet<object>()
const late = new WeakSet<object>()

/** Marks the failure of a check that comes before the command. Use it as `check.catch(beforeRunning)`. */
export function beforeRunning(error: unknown): never {
  if (error instanceof Error) early.add(error)
  throw error
}

/** Marks a failure that a device, plugin or peer reported. It may call a 5xx retryable and have acted all the same. */
export function afterDelivery(error: TbError, effect: Effect | undefined): TbError {
  if (error.status >= 500 && effect !== 'read') late.add(error)
  return error
}

/** Whether a failed call certainly had no effect, so that what it claimed may be given back. */
export function didNotRun(error: unknown): boolean {
  return (
    error instanceof Error && (early.has(error) || (isTbError(error) && error.retryable && !late.has(error)))
  )
}
