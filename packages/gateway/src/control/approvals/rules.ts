import { Access } from '@tool-bridge/core/access'
import { denied } from '@tool-bridge/core/errors'
import { type Path, parentOf } from '@tool-bridge/core/path'
import type { Key } from '@tool-bridge/core/wire/key'
import type { Call } from '../../pipeline/call.ts'
import type { Caller } from '../../pipeline/caller.ts'

const rules = new WeakMap<Key, Access>()

/** As with scopes, a pattern may name the command or its node. */
function needsApproval(key: Key, command: Path): boolean {
  if (!key.needsApproval?.length) return false
  const rule =
    rules.get(key) ?? Access.of(key.needsApproval.map((pattern) => ({ pattern, actions: ['call'] })))
  rules.set(key, rule)
  return rule.at(command).allows('call') || rule.at(parentOf(command)).allows('call')
}

/** The highest of a caller's key and its ancestors whose rules hold a command for approval, if any does. */
export function keyHolding({ lineage }: Caller, command: Path): Key | undefined {
  return lineage?.findLast((key) => needsApproval(key, command))
}

export function refuseHeldMount({ caller }: Call): void {
  if (keyHolding(caller, 'system/registry/write'))
    throw denied('this key mounts only with approval, which a device cannot wait for')
}
