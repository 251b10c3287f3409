import { conflict } from '@tool-bridge/core/errors'
import { parseExact } from '@tool-bridge/core/json'
import { formatBytes, MiB } from '@tool-bridge/core/limits'
import { isWithin } from '@tool-bridge/core/path'
import type { Gateway } from '../../gateway.ts'
import type { Invocation } from '../../pipeline/invoke.ts'
import { jsonOf, type Result } from '../../pipeline/result.ts'
import { type Outcome, unwrap } from '../../services/service.ts'
import { SYSTEM } from '../../system/builtin.ts'

const REPLY_LENGTH = 4 * MiB

const labelOf = (id: string): string => `idempotency/${id}`

function notKept(why: string): string {
  const error = conflict(`the call with this Idempotency-Key has run, but its reply ${why}`, {
    reason: 'idempotency_reply_not_kept',
  })
  return JSON.stringify({ error: error.toJSON(), status: error.status } satisfies Outcome)
}

/** A reply as it rests. It can hold a new key's secret, so it is sealed, or else not kept. */
export async function packReply(
  { call, target }: Invocation,
  id: string,
  outcome: Outcome<Result>,
): Promise<string> {
  const { cipher, settings } = call.gateway
  // The value follows from its own text.
  const lean =
    'value' in outcome && outcome.value.json ? { value: { ...outcome.value, value: null } } : outcome
  const text = JSON.stringify(lean)
  if (text.length > REPLY_LENGTH)
    return notKept(`was larger than ${formatBytes(REPLY_LENGTH)} and is not kept`)
  if (settings.encryptionKey) return cipher.seal(labelOf(id), text)
  const sensitive =
    text.includes('tbk_') || (isWithin(target.path, SYSTEM) && target.command?.action === 'admin')
  return sensitive ? notKept('can hold a secret, and this gateway has no encryption key') : text
}

/** Gives the stored result, or throws the stored error. */
export async function unpackReply({ cipher }: Gateway, id: string, stored: string): Promise<Result> {
  const text = stored.startsWith('{') ? stored : await cipher.open(labelOf(id), stored)
  const result = unwrap(JSON.parse(text) as Outcome<Result>)
  if (result.json) return { ...result, value: JSON.parse(result.json) }
  const exact = parseExact(text) as { value: Result } | undefined
  return exact ? { ...result, json: jsonOf(exact.value) } : result
}
