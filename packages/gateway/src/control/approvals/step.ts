import { denied, tooLarge } from '@tool-bridge/core/errors'
import { formatBytes, KiB } from '@tool-bridge/core/limits'
import type { Key } from '@tool-bridge/core/wire/key'
import { sha256Hex } from '../../crypto.ts'
import { logFault } from '../../log.ts'
import { rootKeyOf } from '../../pipeline/caller.ts'
import type { Invocation, Step } from '../../pipeline/invoke.ts'
import { isBirthright } from '../../pipeline/resolve.ts'
import type { Result } from '../../pipeline/result.ts'
import { annotate } from '../audit/observer.ts'
import { callText } from '../identity.ts'
import { beforeRunning, didNotRun } from '../not-run.ts'
import { type Asking, approvalRequests } from './requests.ts'
import { keyHolding } from './rules.ts'

const ARGUMENTS_LENGTH = 512 * KiB
/** A federated gateway's own command counts too. */
const SETS_SECRET = /(^|\/)system\/secret\/set$/

async function askingOf(invocation: Invocation, bound: Key): Promise<Asking> {
  const { call, target, command } = invocation
  const { id: keyId, owner, createdAt } = call.caller.key
  const hidden = SETS_SECRET.test(target.path)
  const given = call.exactArgs ?? invocation.args
  const args = JSON.stringify(hidden ? { ...given, value: '(hidden)' } : given)
  if (args.length > ARGUMENTS_LENGTH)
    throw tooLarge(`a call that needs approval takes arguments of up to ${formatBytes(ARGUMENTS_LENGTH)}`)
  // The approval is for this mount as it is configured. The encryption key keeps a weak secret from being guessed.
  const { id: mount, config } = target.node
  const upstream = await command.upstream?.()
  const pepper = hidden && call.gateway.settings.encryptionKey
  const digest = await sha256Hex(
    JSON.stringify([keyId, createdAt, mount, config, upstream, pepper]) + callText(invocation),
  )
  return {
    digest,
    keyId,
    owner,
    rootId: rootKeyOf(call.caller).id,
    boundId: bound.id,
    path: target.path,
    args,
  }
}

/** Uses up the call's approval and gives its id, or throws 403. */
async function claim(invocation: Invocation, bound: Key): Promise<string> {
  const { call, target } = invocation
  const requests = call.gateway.host.service(approvalRequests)
  const { id, status, expiresAt } = await requests.claim(await askingOf(invocation, bound))
  annotate(call, { approvalId: id })
  if (status === 'approved') return id
  const fields = { approvalId: id, expiresAt: new Date(expiresAt).toISOString() }
  if (status === 'rejected')
    throw denied(`an administrator rejected this call (${id})`, { reason: 'approval_rejected', fields })
  throw denied(`${target.path} needs an administrator's approval (${id})`, {
    reason: 'approval_required',
    hint: `Once "tb approval approve ${id}" has been run, send the same call again.`,
    fields,
  })
}

async function runApproved(invocation: Invocation, bound: Key, next: () => Promise<Result>): Promise<Result> {
  const id = await claim(invocation, bound).catch(beforeRunning)
  try {
    return await next()
  } catch (error) {
    if (didNotRun(error)) {
      const requests = invocation.call.gateway.host.service(approvalRequests)
      await requests.release(id).catch((fault) => logFault('approval_release_failed', fault))
    }
    throw error
  }
}

/** Holds a call that a rule of its key, or of an ancestor, names. The approval is spent before the call runs. */
export const approvalStep: Step = (invocation, next) => {
  const { call, target, command } = invocation
  const bound = keyHolding(call.caller, target.path)
  return bound && !isBirthright(command) ? runApproved(invocation, bound, next) : next()
}
