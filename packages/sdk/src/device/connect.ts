import type { ReadyFrame } from '@tool-bridge/core/device/frames'
import { parseDeviceId } from '@tool-bridge/core/device/id'
import { isTbError, messageOf, type TbError, unavailable } from '@tool-bridge/core/errors'
import { normalizeBaseUrl } from '../client/url.ts'
import type { DeviceHandler } from './call.ts'
import { Dispatcher } from './dispatcher.ts'
import { Link, type LinkOptions } from './link.ts'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 15_000
/** A connection that lasted this long starts the backoff afresh. */
const STEADY_MS = 10_000

export type Mounted = Omit<ReadyFrame, 'type'>

export type DeviceStatus =
  | { state: 'connecting' | 'suspended' }
  | ({ state: 'ready' } & Mounted)
  | { state: 'reconnecting'; error: TbError; retryInMs: number }
  | { state: 'closed'; error?: TbError }

export interface DeviceOptions extends LinkOptions {
  handler: DeviceHandler
  onStatus?(status: DeviceStatus): void
}

interface Waiter {
  resolve(mounted: Mounted): void
  reject(error: TbError): void
}

/** A device's presence on a gateway. It reconnects by itself until it is closed or sent away. */
export class DeviceConnection {
  /** Resolves when the nodes are first on the tree, and rejects if the connection closes before that. */
  readonly ready: Promise<Mounted>
  /** Resolves when it has stopped for good: with the cause, unless `close` stopped it. */
  readonly closed: Promise<TbError | undefined>
  readonly #options: DeviceOptions
  readonly #dispatcher: Dispatcher
  readonly #waiters: Waiter[] = []
  /** The newest link, and older ones that serve calls until it is ready. */
  #links: Link[] = []
  #status: DeviceStatus = { state: 'connecting' }
  #resolveClosed!: (error: TbError | undefined) => void
  #retry: ReturnType<typeof setTimeout> | undefined
  #failures = 0
  #everReady = false

  constructor(options: DeviceOptions) {
    const deviceId = parseDeviceId(options.deviceId)
    this.#options = { ...options, deviceId, baseUrl: normalizeBaseUrl(options.baseUrl) }
    this.#dispatcher = new Dispatcher(this.#options)
    this.closed = new Promise((resolve) => {
      this.#resolveClosed = resolve
    })
    this.ready = this.refresh()
  }

  get state(): DeviceStatus['state'] {
    return this.#status.state
  }

  /** Says hello again on a new connection, to publish a change in what is exposed. */
  refresh(): Promise<Mounted> {
    const next = new Promise<Mounted>((resolve, reject) => this.#waiters.push({ resolve, reject }))
    // Nobody has to wait for it.
    next.catch(() => {})
    if (this.#status.state === 'closed') this.#stop(this.#status.error)
    else if (this.state !== 'suspended') this.#connect()
    return next
  }

  /** Goes offline until `resume`, as an app does in the background. */
  suspend(): void {
    if (this.state === 'closed' || this.state === 'suspended') return
    this.#disconnect()
    this.#report({ state: 'suspended' })
  }

  /** Connects at once, if suspended or waiting to retry. */
  resume(): void {
    if (this.state !== 'suspended' && this.state !== 'reconnecting') return
    this.#failures = 0
    this.#disconnect()
    this.#connect()
    this.#report({ state: 'connecting' })
  }

  /** Goes offline for good, and aborts the calls that are running. */
  close(): void {
    if (this.state !== 'closed') this.#stop(undefined)
  }

  #connect(): void {
    clearTimeout(this.#retry)
    // Two hellos in flight could land in either order.
    for (const link of this.#links.splice(this.state === 'ready' ? 1 : 0)) link.close()
    let readyAt = Number.POSITIVE_INFINITY
    const link: Link = new Link(this.#options, {
      call: (frame) => void this.#dispatcher.run(frame, (text) => link.send(text)),
      cancel: (id) => this.#dispatcher.cancel(id, 'the gateway cancelled the call'),
      ready: ({ mountPath, warnings }) => {
        readyAt = Date.now()
        for (const older of this.#links.splice(0, this.#links.indexOf(link))) older.close()
        this.#everReady = true
        const mounted = { mountPath, ...(warnings && { warnings }) }
        for (const { resolve } of this.#waiters.splice(0)) resolve(mounted)
        this.#report({ state: 'ready', ...mounted })
      },
      ended: (cause, final) => {
        if (link !== this.#links.at(-1)) return
        if (Date.now() - readyAt > STEADY_MS) this.#failures = 0
        this.#recover(isTbError(cause) ? cause : unavailable(messageOf(cause), { cause }), final)
      },
    })
    this.#links.push(link)
  }

  #recover(error: TbError, final: boolean): void {
    const { status, reason } = error
    // At first a refusal means wrong settings. Later, any but these may be a proxy's during a deploy.
    const wrongSettings = !this.#everReady && (status < 429 || reason === 'redirected')
    if (final || wrongSettings || [401, 413, 501].includes(status)) {
      this.#stop(error)
      return
    }
    this.#disconnect()
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS)
    const retryInMs = Math.round(ceiling * (0.5 + Math.random() / 2))
    this.#retry = setTimeout(() => this.#connect(), retryInMs)
    this.#report({ state: 'reconnecting', error, retryInMs })
  }

  #disconnect(): void {
    clearTimeout(this.#retry)
    for (const link of this.#links.splice(0)) link.close()
  }

  #stop(error: TbError | undefined): void {
    this.#disconnect()
    this.#dispatcher.cancelAll('the device is disconnecting')
    const cause = error ?? unavailable('the connection was closed', { retryable: false })
    for (const { reject } of this.#waiters.splice(0)) reject(cause)
    this.#resolveClosed(error)
    if (this.state !== 'closed') this.#report({ state: 'closed', error })
  }

  #report(status: DeviceStatus): void {
    this.#status = status
    this.#options.onStatus?.(status)
  }
}

export function connectDevice(options: DeviceOptions): DeviceConnection {
  return new DeviceConnection(options)
}
