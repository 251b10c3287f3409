import type { DeviceTicket } from '@tool-bridge/core/commands/device'
import {
  type CallContext,
  CLOSE,
  isOversized,
  PONG,
  parseFrame,
  REPLACED,
} from '@tool-bridge/core/device/frames'
import { hello } from '@tool-bridge/core/device/hello'
import { DEVICE_LIMITS } from '@tool-bridge/core/device/limits'
import { invalid, isTbError, notFound } from '@tool-bridge/core/errors'
import type { Presence } from '@tool-bridge/core/help/tree'
import { checkNesting, type JsonObject } from '@tool-bridge/core/json'
import { parseWith } from '@tool-bridge/core/schema/zod'
import { logFault } from '../log.ts'
import type { Result } from '../pipeline/result.ts'
import { recordAbsence } from './absence.ts'
import { Calls, type Delivery, offline } from './calls.ts'
import type { DeviceSocket, SessionHome, SocketState } from './port.ts'
import { DEVICES, expiryOf, lapseOf } from './records.ts'
import { registerDevice } from './register.ts'
import { Tickets } from './tickets.ts'

const RETRY_MS = 30_000

function enter(socket: DeviceSocket, phase: SocketState['phase']): void {
  socket.state = { ...socket.state, phase }
}

/**
 * Everything about one device id, the same on every host. While no call, hello or ticket is pending its
 * memory may be erased: a new session is then handed the surviving sockets through `opened`.
 */
export class DeviceSession {
  readonly #home: SessionHome
  /** Connections that are not ready yet, each with its deadline for hello. */
  readonly #waiting = new Map<DeviceSocket, ReturnType<typeof setTimeout>>()
  readonly #tickets = new Tickets()
  /** The one connection that gets calls. */
  #current: Calls | undefined
  #heardAt = 0
  /** Hellos and changes of presence take turns, so an old socket's close cannot mark its successor offline. */
  #queue: Promise<unknown> = Promise.resolve()
  #queued = 0

  constructor(home: SessionHome) {
    this.#home = home
  }

  /** Whether it holds nothing, so that its host may drop it. */
  get vacant(): boolean {
    return !this.#current && this.#waiting.size + this.#tickets.size + this.#queued === 0
  }

  opened(socket: DeviceSocket): void {
    const { phase, keyId } = socket.state
    if (phase === 'ready') this.#current = new Calls(socket)
    if (phase === 'ready' || phase === 'closed') return
    const others = [...this.#waiting.keys()].filter(({ state }) => state.keyId === keyId)
    const drop = (stray: DeviceSocket): void => this.#close(stray, CLOSE.goingAway, 'no hello came')
    if (others.length >= DEVICE_LIMITS.waiting) drop(others[0] as DeviceSocket)
    this.#waiting.set(socket, setTimeout(drop, DEVICE_LIMITS.helloMs, socket))
  }

  /** A fault in a frame ends this connection and nothing else. */
  received(socket: DeviceSocket, data: unknown): void {
    if (socket.state.phase === 'closed') return
    if (socket === this.#current?.socket) this.#heardAt = Date.now()
    try {
      if (typeof data === 'string' && isOversized(data))
        this.#close(socket, CLOSE.tooLarge, 'frame too large')
      else this.#handle(socket, parseFrame(data), data as string)
    } catch (error) {
      this.#refuse(socket, error)
    }
  }

  closed(socket: DeviceSocket): void {
    if (socket === this.#current?.socket) this.#heardAt = Date.now()
    this.#close(socket, CLOSE.normal, 'closed')
  }

  async call(delivery: Delivery): Promise<Result> {
    const current = this.#living()
    if (current?.socket.state.keyId === delivery.keyId) return current.send(delivery)
    throw offline(this.#home.id)
  }

  async cancel(id: string): Promise<void> {
    this.#current?.cancel(id, 'the caller left')
  }

  async running(id: string): Promise<CallContext | undefined> {
    return this.#current?.contextOf(id)
  }

  /** Ask only about a device whose record says online: if it is not, this mends the record. */
  async presence(): Promise<Presence> {
    const current = this.#living()
    if (!current) {
      this.#later(this.reconcile())
      return { state: 'offline' }
    }
    const seenAt = this.#seenAt(current.socket)
    const state = Date.now() - seenAt > DEVICE_LIMITS.staleMs ? 'stale' : 'online'
    return { state, lastSeenAt: new Date(seenAt).toISOString() }
  }

  /** Disconnects the device if its key or its record no longer allows the connection. */
  recheck(): Promise<void> {
    return this.#inTurn(() => this.#check())
  }

  /** As `recheck`, and a device that may stay is made to connect anew, so that its hello mends its nodes. */
  renew(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#check()
      if (this.#current) this.#close(this.#current.socket, CLOSE.goingAway, 'the gateway was restored')
    })
  }

  async issueTicket(keyId: string): Promise<DeviceTicket> {
    return this.#tickets.issue(keyId)
  }

  async redeemTicket(ticket: string): Promise<boolean> {
    return this.#tickets.redeem(ticket)
  }

  /** Records that the device is away and removes it when its time has come. One that is here is checked. */
  reconcile(heardAt = Date.now()): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#current) return this.#check()
      const next = await recordAbsence(this.#home, heardAt).catch((error) => {
        logFault('device_absence_failed', error)
        return Date.now() + RETRY_MS
      })
      await this.#home.wakeAt(next)
    })
  }

  /** Ends every connection as the host stops. Nothing is recorded, since the devices will be back. */
  async stop(): Promise<void> {
    this.#tickets.clear()
    const current = this.#current
    this.#current = undefined
    current?.failAll('the gateway stopped before the device answered')
    for (const socket of [current?.socket ?? [], ...this.#waiting.keys()].flat()) {
      this.#close(socket, CLOSE.goingAway, 'the gateway is stopping')
    }
    await this.#queue
  }

  #handle(socket: DeviceSocket, frame: JsonObject, text: string): void {
    const { phase } = socket.state
    if (frame.type === 'result') {
      if (phase === 'opened') throw invalid('the first frame must be hello')
      if (typeof frame.id !== 'string' || typeof frame.ok !== 'boolean')
        throw invalid('malformed frame: a result needs "id" and "ok"')
      if (socket === this.#current?.socket) this.#current.settle(frame, text)
    } else if (frame.type === 'hello') {
      if (phase !== 'opened') throw invalid('hello is sent once; reconnect to change what is exposed')
      clearTimeout(this.#waiting.get(socket))
      enter(socket, 'greeted')
      this.#later(
        this.#inTurn(() => this.#greet(socket, frame).catch((error) => this.#refuse(socket, error))),
      )
    } else if (frame.type === 'ping') socket.send(PONG)
  }

  async #greet(socket: DeviceSocket, frame: JsonObject): Promise<void> {
    if (!this.#waiting.has(socket)) return
    checkNesting(frame, 'the hello')
    const { deviceId, keyId } = socket.state
    const parsed = parseWith(hello, frame, 'hello')
    if (parsed.deviceId !== deviceId) throw invalid('the hello and the URL name different device ids')
    const ready = await registerDevice(this.#home.gateway, keyId, parsed)
    // The records now describe the newcomer, so the older connection ends even if the newcomer has left.
    if (this.#current) this.#close(this.#current.socket, CLOSE.normal, REPLACED)
    if (!this.#waiting.delete(socket)) return this.#later(this.reconcile())
    enter(socket, 'ready')
    this.#current = new Calls(socket)
    this.#heardAt = Date.now()
    socket.send(JSON.stringify(ready))
    await this.#home.wakeAt(expiryOf(this.#home.gateway, keyId))
  }

  async #check(): Promise<void> {
    const { gateway, id } = this.#home
    await gateway.state.sync()
    const socket = this.#current?.socket
    if (!socket) return
    const { keyId } = socket.state
    const device = gateway.state.get(DEVICES, id)
    const lapse = device
      ? lapseOf(gateway, keyId, device.paths)
      : notFound('the device was removed from the gateway')
    if (lapse) this.#refuse(socket, lapse)
    else await this.#home.wakeAt(expiryOf(gateway, keyId))
  }

  /** The current connection, unless it has been silent for so long that it must be dead. */
  #living(): Calls | undefined {
    const socket = this.#current?.socket
    const longAgo = Date.now() - DEVICE_LIMITS.deadMs
    if (socket && this.#heardAt < longAgo && this.#seenAt(socket) < longAgo) {
      this.#close(socket, CLOSE.goingAway, 'silent for too long')
    }
    return this.#current
  }

  #seenAt(socket: DeviceSocket): number {
    return Math.max(this.#heardAt, socket.pingedAt, socket.state.openedAt)
  }

  /** An error frame sends a device away for good, so a passing fault only closes. */
  #refuse(socket: DeviceSocket, error: unknown): void {
    if (!isTbError(error)) logFault('device_session_failed', error)
    const lasting = isTbError(error) && !error.retryable && (error.status < 500 || error.status === 501)
    try {
      if (lasting) socket.send(JSON.stringify({ type: 'error', error }))
    } catch {}
    this.#close(socket, lasting ? CLOSE.refused : CLOSE.fault, lasting ? 'refused' : 'try again')
  }

  #close(socket: DeviceSocket, code: number, reason: string): void {
    if (socket.state.phase === 'closed') return
    const seenAt = this.#seenAt(socket)
    enter(socket, 'closed')
    clearTimeout(this.#waiting.get(socket))
    this.#waiting.delete(socket)
    socket.close(code, reason)
    if (socket !== this.#current?.socket) return
    this.#current.failAll(`the device's connection ended (${reason}) before it answered`)
    this.#current = undefined
    this.#later(this.reconcile(seenAt))
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queued++
    const turn = this.#queue.then(work).finally(() => this.#queued--)
    this.#queue = turn.catch(() => {})
    return turn
  }

  #later(work: Promise<void>): void {
    this.#home.gateway.background('device_session', work)
  }
}
