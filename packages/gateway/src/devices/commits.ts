import { conflict } from '@tool-bridge/core/errors'
import { fold } from '@tool-bridge/core/path'
import type { Gateway } from '../gateway.ts'
import { KEYS } from '../state/keys.ts'
import { NODES } from '../state/nodes.ts'
import type { Transaction } from '../state/transaction.ts'
import { DEVICES, expiryOf, lapseOf, rootOf, sessionOf } from './records.ts'

/** A device's root and its record live and die together, whoever writes the tree. */
export function guardRoots(transaction: Transaction): void {
  for (const { id: path, before, after } of transaction.edits(NODES)) {
    if (before?.deviceId === undefined || after?.deviceId !== undefined) continue
    const id = fold(before.deviceId)
    if (transaction.get(DEVICES, id)?.mountPath !== path) continue
    if (!after) transaction.delete(DEVICES, id)
    else {
      throw conflict(`${path} is the root of the device "${before.deviceId}"`, {
        hint: 'POST /system/device/delete removes a device.',
      })
    }
  }
}

/** A restore may have changed the nodes of any device that was connected. */
async function renewConnected(transaction: Transaction, gateway: Gateway): Promise<void> {
  const roots = [...transaction.edits(NODES).map(({ before }) => before), ...gateway.state.all(NODES)]
  const ids = new Set(roots.flatMap((root) => (root?.online && root.deviceId ? fold(root.deviceId) : [])))
  await Promise.all(Array.from(ids, (id) => sessionOf(gateway, id).renew()))
}

/** Disconnects the devices that a change removed, or left without a key that may mount them. */
export async function disconnectLapsed(transaction: Transaction, gateway: Gateway): Promise<void> {
  if (!gateway.host.devices) return
  if (transaction.restores) return renewConnected(transaction, gateway)
  const { state } = gateway
  const lapsed = transaction
    .edits(NODES)
    .flatMap(({ before }) =>
      before?.online && before.deviceId && !state.get(DEVICES, fold(before.deviceId)) ? before.deviceId : [],
    )
  // A key can depend on others, so a change to any key may end any device.
  const edits = transaction.edits(KEYS).filter(({ before }) => before)
  const newEnds = new Set(edits.map(({ after }) => Date.parse(after?.key.expiresAt ?? '')))
  if (edits.length > 0) {
    for (const { deviceId, keyId, paths } of state.all(DEVICES)) {
      if (!rootOf(state, fold(deviceId))?.online) continue
      // A session that is rechecked also moves its alarm to its key's end.
      const end = expiryOf(gateway, keyId)
      if ((end && newEnds.has(end)) || lapseOf(gateway, keyId, paths)) lapsed.push(deviceId)
    }
  }
  await Promise.all(lapsed.map((deviceId) => sessionOf(gateway, deviceId).recheck()))
}
