import { DELEGATION, type Key, type Usage } from '@tool-bridge/core/wire/key'
import type { Gateway } from '../../gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import type { Invocation, Step } from '../../pipeline/invoke.ts'
import { isBirthright } from '../../pipeline/resolve.ts'
import type { Remote } from '../../services/service.ts'
import { beforeRunning } from '../not-run.ts'
import { shardOf } from '../shards.ts'
import { type Account, type Meter, meters } from './meter.ts'

const isLimited = ({ limits }: Key): boolean => limits?.perMinute !== undefined || limits?.total !== undefined

function accountsOf(lineage: Key[]): Account[] {
  return lineage.filter(isLimited).map(({ id, limits = {}, parentId, createdAt }) => ({
    keyId: id,
    limits,
    goneAt: parentId ? Date.parse(createdAt) + DELEGATION.ttlSec * 1000 : null,
  }))
}

const meterOf = ({ host }: Gateway, lineage: Key[]): Remote<Meter> =>
  host.service(meters, shardOf((lineage.at(-1) as Key).id))

export async function usageOf(gateway: Gateway, lineage: Key[]): Promise<Usage> {
  return { items: lineage.some(isLimited) ? await meterOf(gateway, lineage).usage(accountsOf(lineage)) : [] }
}

/** Counts a call against its key and each ancestor, or throws 429. Where none has limits it gives nothing to await. */
export function spendBudget({ gateway, caller: { key, lineage } }: Call): Promise<void> | undefined {
  return lineage?.some(isLimited) ? meterOf(gateway, lineage).spend(key.id, accountsOf(lineage)) : undefined
}

/** A runaway child spends its ancestors' budgets, and must not block its own revocation by that. */
const isFree = ({ command, target }: Invocation): boolean =>
  isBirthright(command) || target.path === 'system/self/revoke'

/** The count is durable before the command runs. */
export const budgetStep: Step = (invocation, next) =>
  (isFree(invocation) ? undefined : spendBudget(invocation.call))?.then(next, beforeRunning) ?? next()
