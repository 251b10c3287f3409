import {
  type JSONRPCMessage,
  SseError,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client'
import { type RpcMessage, versionOfRequest } from '@tool-bridge/core/mcp/protocol'
import type { Link } from './link.ts'

/** How many of a server's own requests, such as pings, are answered during one operation. */
const MAX_ASIDES = 1000
/** How long a last message, or the end of a stream, is waited for before the connection is cut. */
const LINGER_MS = 2000
/** Stands for the 0 of a Client's `initialize`, which some servers take for no id at all. */
const HANDSHAKE_ID = 1

/**
 * One of the SDK's transports, for one operation: on Workers its streams and promises belong to one request.
 * It notices a reply that ends without an answer, and tells the server of a request that is given up on.
 */
export class Lane implements Transport {
  onmessage: Transport['onmessage']
  onclose: Transport['onclose']
  readonly #inner: Transport
  readonly #link: Link
  readonly #asides: Promise<unknown>[] = []
  #last: RpcMessage | undefined
  #answered = false
  #closed = false

  constructor(inner: Transport, link: Link) {
    this.#inner = inner
    this.#link = link
    inner.onmessage = (message) => this.#receive(message as RpcMessage)
    inner.onerror = (error) => error instanceof SseError && this.#lost(link.fetchError ?? error)
    // At once, since on Workers nothing later is sure to run after the caller has left.
    link.watch.listen(() => this.close())
  }

  start(): Promise<void> {
    return this.#inner.start()
  }

  setProtocolVersion(version: string): void {
    this.#inner.setProtocolVersion?.(version)
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (this.#closed || this.#asides.length >= MAX_ASIDES) return Promise.resolve()
    if ('method' in message && 'id' in message) return this.#request(message as RpcMessage, options)
    const sending = this.#inner.send(message, options)
    this.#asides.push(sending.catch(() => {}))
    return sending
  }

  /** Cancels what is still running, and frees the connection once what is on its way has arrived. */
  async close(): Promise<void> {
    if (this.#closed) return
    const { call, stream, watch } = this.#link
    const awaited = this.#answered ? undefined : this.#last
    // Closing its response cancels a stateless request. Of others, the server must be told.
    if (
      watch.cancelled &&
      awaited &&
      awaited.method !== 'initialize' &&
      versionOfRequest(awaited) === undefined
    )
      this.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: awaited.id } })
    this.#closed = true
    const answered = this.#answered && !watch.cancelled
    if (!answered) this.onclose?.()
    else if (this.#asides.length === 0 && (!stream || (stream.over && this.#inner.hasPerRequestStream)))
      return
    const ending = answered && this.#inner.hasPerRequestStream ? stream?.ended : undefined
    call.gateway.background('mcp_close', this.#closeAfter([...this.#asides, ending], ending !== undefined))
  }

  async #closeAfter(work: unknown[], endsByItself = false): Promise<void> {
    const late = await new Promise((resolve) => {
      const timer = setTimeout(resolve, LINGER_MS, true)
      Promise.all(work).then(() => resolve(clearTimeout(timer)))
    })
    if (!late && endsByItself) return
    await this.#inner.close()
    await this.#link.stream?.cancel()
  }

  async #request(message: RpcMessage, options?: TransportSendOptions): Promise<void> {
    const link = this.#link
    // The SDK asks for a server's era under a text id, and deals with silence itself.
    if (typeof message.id !== 'number') {
      await this.#inner.send(message as JSONRPCMessage, options)
      if (link.json === undefined && !link.stream) throw new Error('it gave no answer')
      return
    }
    if (message.id === 0) return this.#request({ ...message, id: HANDSHAKE_ID }, options)
    this.#last = message
    this.#answered = false
    const onRequestStreamEnd = (): void => {
      if (this.#last === message && !this.#answered) link.fail(new Error('its reply ended without an answer'))
    }
    await this.#inner.send(message as JSONRPCMessage, { headers: options?.headers, onRequestStreamEnd })
    // The SDK says nothing of a whole reply that holds no answer.
    if (this.#inner.hasPerRequestStream && (link.json !== undefined || !link.stream)) onRequestStreamEnd()
  }

  #receive(message: RpcMessage): void {
    const answers = message.method === undefined && this.#last && message.id === this.#last.id
    if (answers) this.#answered = true
    const own = answers && message.id === HANDSHAKE_ID ? { ...message, id: 0 } : message
    this.onmessage?.(own as JSONRPCMessage)
  }

  #lost(error: unknown): void {
    if (!this.#answered) this.#link.fail(error)
  }
}
