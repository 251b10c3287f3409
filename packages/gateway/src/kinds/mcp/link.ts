import type { TbError } from '@tool-bridge/core/errors'
import { LIMITS, MiB } from '@tool-bridge/core/limits'
import type { Effect } from '@tool-bridge/core/tool'
import * as z from 'zod'
import { readText } from '../../bytes.ts'
import { introduce } from '../../outbound/exchange.ts'
import { failureOfStatus } from '../../outbound/failure.ts'
import { redact } from '../../outbound/redact.ts'
import { send } from '../../outbound/send.ts'
import { Watch } from '../../outbound/watch.ts'
import type { Call } from '../../pipeline/call.ts'
import type { Peer } from './config.ts'
import { EventStream, isEventStream, jsonResponse } from './reply.ts'

/** An HTTP answer that is not a success. */
export class Refusal extends Error {
  readonly response: Response
  /** The body, with the credentials taken out. */
  readonly text: string

  constructor(response: Response, text: string) {
    super(`it answered ${response.status}`)
    this.response = response
    this.text = text
  }
}

/** The HTTP traffic of one operation, under one deadline. It belongs to its caller's request. */
export class Link {
  readonly call: Call
  readonly peer: Peer
  readonly watch: Watch
  /** The last event stream that the server opened. */
  stream: EventStream | undefined
  /** The last reply that came as one JSON text. */
  json: string | undefined
  /** Why the last fetch failed, since the SDK does not always pass that on. */
  fetchError: unknown
  #failure: unknown
  #fetches = 0

  constructor(call: Call, peer: Peer, timeoutMs: number | undefined) {
    this.call = call
    this.peer = peer
    this.watch = new Watch(call, timeoutMs)
  }

  /** The `fetch` of the SDK's transports. It throws `Refusal` for any status but a success. */
  readonly fetch = async (
    url: string | URL,
    { method = 'GET', headers: given, body, signal }: RequestInit = {},
  ): Promise<Response> => {
    const { call, peer, watch } = this
    const headers = { ...peer.headers }
    introduce(call, headers)
    ;(given as Headers).forEach((value, name) => {
      headers[name] = value
    })
    try {
      const response = await send(call.gateway, peer.destination, {
        url: String(url),
        method,
        headers,
        body,
        // The request itself is the first. Its stream is cancelled through its reader.
        signal: this.#fetches++ === 0 && method === 'POST' && !watch.aborts ? undefined : signal,
        until: watch,
      })
      if (!response.ok) {
        const text = await readText(response, MiB).catch(() => '')
        throw new Refusal(response, redact(text, peer.secrets))
      }
      if (isEventStream(response)) {
        this.stream = new EventStream(response, this.fail)
        this.json = method === 'POST' ? await this.stream.soleAnswer() : undefined
        return this.json === undefined ? this.stream.response() : jsonResponse(response, this.json)
      }
      const text = await readText(response, LIMITS.upstreamBytes)
      if (response.status !== 202) this.json = text
      return jsonResponse(response, text)
    } catch (error) {
      this.fetchError = error
      throw error
    }
  }

  /** Ends the operation with an error. */
  readonly fail = (error: unknown): void => {
    this.#failure ??= error
    this.watch.cancel()
  }

  /** Why the operation failed. One that `fail` has ended throws only that it was stopped. */
  reasonFor(thrown: unknown): unknown {
    return this.#failure ?? thrown
  }

  explain(error: unknown, effect: Effect | undefined): TbError {
    if (error instanceof Refusal) return failureOfStatus(error.response, error.text, effect)
    // The SDK's own message is a page of schema issues.
    const cause = error instanceof z.ZodError ? new Error('its reply is JSON, but no MCP message') : error
    return this.watch.explain(cause, effect, this.peer.secrets)
  }
}
