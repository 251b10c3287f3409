import {
  type CallFrame,
  CLOSE,
  type GatewayFrame,
  type HelloFrame,
  isOversized,
  PING,
  PONG,
  parseFrame,
  REPLACED,
  type ReadyFrame,
} from '@tool-bridge/core/device/frames'
import type { Expose } from '@tool-bridge/core/device/hello'
import { DEVICE_LIMITS } from '@tool-bridge/core/device/limits'
import { conflict, denied, fromWire, tooLarge, unavailable } from '@tool-bridge/core/errors'
import { parseExact } from '@tool-bridge/core/json'
import { formatBytes } from '@tool-bridge/core/limits'
import type { ReceivedCall } from './call.ts'
import { type DeviceWebSocket, explainRefusal, openSocket, type SocketOptions } from './socket.ts'

const HANDSHAKE_MS = 45_000

export interface LinkOptions extends SocketOptions {
  /** `device/<deviceId>` by default. */
  mountPath?: string
  /** A function is asked at each connection. */
  expose: Expose | (() => Expose | Promise<Expose>)
  /** 30 s by default. A ping still unanswered at the next one ends the connection. */
  pingIntervalMs?: number
}

function withExactArguments(frame: CallFrame, text: string): ReceivedCall {
  const exact = parseExact(text) as CallFrame | undefined
  return exact ? { ...frame, exactArguments: exact.arguments } : frame
}

export interface LinkEvents {
  ready(frame: ReadyFrame): void
  call(frame: ReceivedCall): void
  cancel(id: string): void
  /** Comes at most once, and never after `close`. `final` means that the device must not come back. */
  ended(cause: unknown, final: boolean): void
}

/** One connection, from its credentials to its end. */
export class Link {
  readonly #options: LinkOptions
  readonly #events: LinkEvents
  readonly #ending = new AbortController()
  #socket: DeviceWebSocket | undefined
  #timer: ReturnType<typeof setTimeout>
  #heard = true

  constructor(options: LinkOptions, events: LinkEvents) {
    this.#options = options
    this.#events = events
    this.#timer = setTimeout(() => this.#end(unavailable('the gateway did not answer in time')), HANDSHAKE_MS)
    this.#open().catch((error) => this.#end(error))
  }

  /** A send that fails is not reported: the socket's close follows. */
  send(text: string): void {
    try {
      if (!this.#ending.signal.aborted) this.#socket?.send(text)
    } catch {}
  }

  close(): void {
    this.#ending.abort()
    clearTimeout(this.#timer)
    try {
      this.#socket?.close(CLOSE.normal)
    } catch {}
  }

  async #open(): Promise<void> {
    const { deviceId, mountPath, expose } = this.#options
    const { signal } = this.#ending
    const exposed = await (typeof expose === 'function' ? expose() : expose)
    const hello = JSON.stringify({
      type: 'hello',
      deviceId,
      mountPath,
      expose: exposed,
    } satisfies HelloFrame)
    if (isOversized(hello))
      throw tooLarge(`a device may expose ${formatBytes(DEVICE_LIMITS.frameBytes)} of JSON`)
    if (signal.aborted) return
    const socket = await openSocket(this.#options, signal)
    this.#socket = socket
    let phase: 'opening' | 'open' | 'over' = 'opening'
    const over = ({ code, reason }: { code?: number; reason?: string }): void => {
      if (phase === 'over' || signal.aborted) return
      if (phase === 'open') this.#closedWith(code, reason)
      else explainRefusal(this.#options, signal).catch((error) => this.#end(error))
      phase = 'over'
    }
    socket.addEventListener('open', () => {
      phase = 'open'
      this.send(hello)
    })
    socket.addEventListener('message', ({ data }) => this.#receive(data))
    socket.addEventListener('close', over)
    // Some runtimes report a failed upgrade with no close event.
    socket.addEventListener('error', () => phase === 'opening' && over({}))
    if (signal.aborted) this.close()
  }

  #closedWith(code?: number, reason?: string): void {
    if (code === CLOSE.normal && reason === REPLACED) {
      const hint = 'Give each machine or process an id of its own.'
      const message = `another connection took the place of the device "${this.#options.deviceId}"`
      this.#end(conflict(message, { reason: REPLACED, hint }), true)
    } else this.#end(unavailable(`the connection ended (${reason || code})`))
  }

  #receive(data: unknown): void {
    if (this.#ending.signal.aborted) return
    this.#heard = true
    try {
      const frame = parseFrame(data) as GatewayFrame
      if (frame.type === 'call') this.#events.call(withExactArguments(frame, data as string))
      else if (frame.type === 'cancel') this.#events.cancel(frame.id)
      else if (frame.type === 'ping') this.send(PONG)
      else if (frame.type === 'error') this.#end(fromWire(frame.error) ?? denied('the gateway refused'), true)
      else if (frame.type === 'ready') {
        this.#beatLater()
        this.#events.ready(frame)
      }
    } catch (error) {
      this.#end(error)
    }
  }

  #beatLater(): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      if (!this.#heard) return this.#end(unavailable('the gateway went silent'))
      this.#heard = false
      this.#beatLater()
      this.send(PING)
    }, this.#options.pingIntervalMs ?? DEVICE_LIMITS.pingMs)
  }

  #end(cause: unknown, final = false): void {
    if (this.#ending.signal.aborted) return
    this.close()
    this.#events.ended(cause, final)
  }
}
