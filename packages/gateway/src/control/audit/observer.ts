import { isTbError } from '@tool-bridge/core/errors'
import { randomHex } from '../../crypto.ts'
import type { Gateway } from '../../gateway.ts'
import { refusedKey } from '../../pipeline/authenticate.ts'
import type { Call } from '../../pipeline/call.ts'
import type { Attempt, Observer } from '../../pipeline/invoke.ts'
import { perCall } from '../../pipeline/per-call.ts'
import { controlSettings } from '../settings.ts'
import { batcherOf } from './batcher.ts'
import { type Details, type Entry, recordablePath } from './entry.ts'
import { logEntry } from './log-entry.ts'

/** An upstream can choose the reason, so only what looks like a tag is kept. */
const TAG = /^[a-z_]{1,40}$/

/** A call in progress. */
export interface Watched {
  attempt: Attempt
  startedAt: number
  details?: Details
  /** Its record was committed with its change. */
  recorded?: true
}

const watched = perCall<Watched>()

export const watchedCall = (call: Call): Watched | undefined => watched.get(call)

/** Adds to the record that a call will get. */
export function annotate(call: Call, details: Details): void {
  const watch = watched.get(call)
  if (watch) watch.details = { ...watch.details, ...details }
}

export function entryOf({ attempt, startedAt, details }: Watched, status: number, error?: Error): Entry {
  const { call, path } = attempt
  const key = call?.caller.key ?? (error && refusedKey(error))
  const entry: Entry = [
    Date.now(),
    key?.id ?? null,
    key?.owner ?? null,
    recordablePath(path, status),
    status,
    Math.round((performance.now() - startedAt) * 10) / 10,
    call?.traceId ?? randomHex(32),
  ]
  if (details) entry[7] = details
  return entry
}

function failureOf(watch: Watched, error: unknown): Entry {
  const known = isTbError(error) ? error : undefined
  const entry = entryOf(watch, known?.status ?? 500, known)
  const reason = TAG.test(known?.reason ?? '') ? known?.reason : undefined
  entry[7] = { ...entry[7], code: known?.code ?? 'internal', reason }
  return entry
}

function record(gateway: Gateway, entry: Entry): void {
  logEntry(gateway, entry)
  if (controlSettings(gateway).TB_AUDIT === 'all') batcherOf(gateway).add(entry)
}

/** Records every attempt once it has ended, off the path of its response. */
export const auditObserver: Observer = (attempt, next) => {
  const { gateway, call } = attempt
  const { TB_AUDIT, TB_LOG } = controlSettings(gateway)
  const watch: Watched = { attempt, startedAt: performance.now() }
  if (call) watched.set(call, watch)
  const result = next()
  if (TB_AUDIT === 'changes' && TB_LOG === 'off') return result

  const recorded = result.then(
    () => watch.recorded || record(gateway, entryOf(watch, 200)),
    (error) => record(gateway, failureOf(watch, error)),
  )
  if (call) call.outlast(recorded)
  else gateway.host.waitUntil(recorded)
  return result
}
