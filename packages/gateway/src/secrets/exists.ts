import { invalid } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import type { Gateway } from '../gateway.ts'
import type { Transaction } from '../state/transaction.ts'
import { SECRETS } from './stored-secrets.ts'

const missing = (name: string): Error =>
  invalid(`there is no secret named ${quote(name)}`, { hint: 'Store it first: POST /system/secret/set.' })

export async function checkSecretExists({ secrets }: Gateway, name: string): Promise<void> {
  if ((await secrets.get(name)) === undefined) throw missing(name)
}

/** Lets a transaction commit only while the secret exists. An embedder's own store is outside any transaction. */
export function holdSecret({ host }: Gateway, transaction: Transaction, name: string): void {
  if (!host.secrets && !transaction.get(SECRETS, name)) throw missing(name)
}
