import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import type { Remote } from '../services/service.ts'
import type { DeviceSession } from './session.ts'

/** Who opened a connection, and as which device. */
export interface Admission {
  deviceId: string
  keyId: string
}

/** What a socket must remember when its session's memory is erased. */
export interface SocketState extends Admission {
  phase: 'opened' | 'greeted' | 'ready' | 'closed'
  openedAt: number
}

/** One connection. Its host answers each exact ping without troubling the session. */
export interface DeviceSocket {
  state: SocketState
  /** When the last ping came, or 0. */
  readonly pingedAt: number
  /** Throws if the text certainly did not leave. */
  send(text: string): void
  close(code: number, reason: string): void
}

/** What a session needs from the place where it runs. */
export interface SessionHome {
  gateway: Gateway
  /** The device's id, in lower case. */
  id: string
  /** Has the session's `reconcile` called at this time, in place of any earlier wish. `undefined` cancels. */
  wakeAt(time: number | undefined): Eventually<void>
}

export type SessionMethod =
  'call' | 'cancel' | 'running' | 'presence' | 'recheck' | 'renew' | 'issueTicket' | 'redeemTicket'

/** A host's part in devices. */
export interface DeviceHost {
  /** The one session of a device, wherever it runs. `id` is in lower case. */
  session(id: string): Remote<Pick<DeviceSession, SessionMethod>>
  /** Completes a WebSocket upgrade, on a host where upgrades pass through the app. */
  accept?(request: Request, admission: Admission): Promise<Response>
}
