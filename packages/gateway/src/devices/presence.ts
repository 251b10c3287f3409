import type { Presence } from '@tool-bridge/core/help/tree'
import type { Eventually } from '../eventually.ts'
import type { Call } from '../pipeline/call.ts'
import type { NodeRecord } from '../state/nodes.ts'
import { lapseOf, sessionOf } from './records.ts'

/** Asking wakes a hibernating object, so "online" is believed for this long. */
const REUSE_MS = 5000

const confirmed = new WeakMap<object, { presence: Presence; until: number }>()

/** The presence of a device's root, and `undefined` for any other node. */
export function presenceOf(root: NodeRecord<unknown>, call: Call): Eventually<Presence> | undefined {
  const { deviceId, lastSeenAt } = root
  const { gateway } = call
  if (deviceId === undefined) return undefined
  if (!root.online || !gateway.host.devices) return { state: 'offline', lastSeenAt }
  call.volatile = true
  const session = sessionOf(gateway, deviceId)
  if (lapseOf(gateway, root.registeredBy, [root.path])) {
    gateway.background('device_recheck', session.recheck())
    return { state: 'offline', lastSeenAt }
  }
  const known = confirmed.get(root)
  if (known && Date.now() < known.until) return known.presence
  return session.presence().then(
    (presence) => {
      if (presence.state === 'online') confirmed.set(root, { presence, until: Date.now() + REUSE_MS })
      return { lastSeenAt, ...presence }
    },
    // One session that does not answer must not spoil a listing.
    () => ({ state: 'stale', lastSeenAt }),
  )
}
