import { invalid } from '@tool-bridge/core/errors'
import { Cancellation } from '../../cancellation.ts'
import { sha256Hex } from '../../crypto.ts'
import { logFault, publicError } from '../../log.ts'
import { rootKeyOf } from '../../pipeline/caller.ts'
import type { Invocation, Step } from '../../pipeline/invoke.ts'
import type { Result } from '../../pipeline/result.ts'
import { type Outcome, settle, unwrap } from '../../services/service.ts'
import { annotate } from '../audit/observer.ts'
import { callText } from '../identity.ts'
import { didNotRun } from '../not-run.ts'
import { shardOf } from '../shards.ts'
import { type Claim, idempotentReplies } from './replies.ts'
import { packReply, unpackReply } from './stored-reply.ts'

const KEY = /^[ -~]{1,255}$/

/** The idempotency key itself is not stored, so it also keeps the arguments from being guessed. */
async function claimOf(invocation: Invocation, key: string): Promise<Claim> {
  const { caller } = invocation.call
  const root = rootKeyOf(caller)
  const [id, digest] = await Promise.all([
    sha256Hex(`${root.id} ${key}`),
    sha256Hex(`${key}\n${callText(invocation)}`),
  ])
  return { id, digest, rootId: root.id, keyId: caller.key.id }
}

async function runOnce(invocation: Invocation, key: string, next: () => Promise<Result>): Promise<Result> {
  if (!KEY.test(key)) throw invalid('an Idempotency-Key is 1 to 255 characters of printable ASCII')
  const { call } = invocation
  const claim = await claimOf(invocation, key)
  const replies = call.gateway.host.service(idempotentReplies, shardOf(claim.rootId))
  const stored = await replies.begin(claim)
  if (stored !== undefined) {
    annotate(call, { replayed: true })
    return unpackReply(call.gateway, claim.id, stored)
  }

  let ran = true
  const outcome: Outcome<Result> = await settle(() =>
    next().catch((error) => {
      ran = !didNotRun(error)
      throw publicError(error)
    }),
  )
  try {
    if (ran) await replies.finish(claim, await packReply(invocation, claim.id, outcome))
    else await replies.release(claim)
  } catch (error) {
    // The claim stays, so a repeat is refused and not run.
    logFault('idempotency_write_failed', error)
  }
  return unwrap(outcome)
}

/** Runs a call at most once for its idempotency key, and gives repeats the first reply. */
export const idempotencyStep: Step = (invocation, next) => {
  const { options, gateway } = invocation.call
  if (options.idempotencyKey === undefined) return next()
  // A caller that gives up is the one that will ask again, so the call goes on without it.
  options.departure = new Cancellation()
  const result = runOnce(invocation, options.idempotencyKey, next)
  gateway.host.waitUntil(result.catch(() => {}))
  return result
}
