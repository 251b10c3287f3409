import { DEVICE_LIMITS } from '@tool-bridge/core/device/limits'
import { unavailable } from '@tool-bridge/core/errors'
import { MiB } from '@tool-bridge/core/limits'
import { callOf, type DeviceHandler, type ReceivedCall } from './call.ts'
import type { DeviceIdentity } from './credentials.ts'
import { answer } from './result.ts'

const RECENT_RESULTS = 256
const RECENT_LENGTH = 4 * MiB

type Reply = (text: string) => void

interface Running {
  controller: AbortController
  deadline: ReturnType<typeof setTimeout>
  reply: Reply
}

/** Runs each call once. A call outlives the connection that brought it, so a command is not cut off halfway. */
export class Dispatcher {
  readonly #options: DeviceIdentity & { handler: DeviceHandler }
  readonly #running = new Map<string, Running>()
  readonly #recent = new Map<string, string>()
  #recentLength = 0

  constructor(options: DeviceIdentity & { handler: DeviceHandler }) {
    this.#options = options
  }

  async run(frame: ReceivedCall, reply: Reply): Promise<void> {
    const { id, context } = frame
    const known = this.#recent.get(id)
    if (known) return reply(known)
    const started = this.#running.get(id)
    if (started) {
      started.reply = reply
      return
    }
    // The gateway's cancel cannot arrive over a lost connection. Only its span is trusted, not its clock.
    const spanMs = Date.parse(context?.expiresAt) - Date.parse(context?.createdAt) || DEVICE_LIMITS.callMs
    const deadline = setTimeout(() => this.cancel(id, "the call's time is up"), spanMs)
    const running = { controller: new AbortController(), deadline, reply }
    this.#running.set(id, running)
    const text = await answer(id, () =>
      this.#options.handler(callOf(frame, this.#options, running.controller)),
    )
    clearTimeout(deadline)
    this.#running.delete(id)
    this.#remember(id, text)
    running.reply(text)
  }

  cancel(id: string, why: string): void {
    const running = this.#running.get(id)
    clearTimeout(running?.deadline)
    running?.controller.abort(unavailable(why, { retryable: false, reason: 'cancelled' }))
  }

  cancelAll(why: string): void {
    for (const id of this.#running.keys()) this.cancel(id, why)
  }

  #remember(id: string, text: string): void {
    this.#recent.set(id, text)
    this.#recentLength += text.length
    for (const [oldest, { length }] of this.#recent) {
      if (oldest === id || (this.#recent.size <= RECENT_RESULTS && this.#recentLength <= RECENT_LENGTH)) break
      this.#recent.delete(oldest)
      this.#recentLength -= length
    }
  }
}
