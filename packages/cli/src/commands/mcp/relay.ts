import { isTbError, messageOf } from '@tool-bridge/core/errors'
import { isObject } from '@tool-bridge/core/json'
import { formatBytes } from '@tool-bridge/core/limits'
import { headersOfRequest, type RpcMessage, STDIO_MESSAGE_BYTES } from '@tool-bridge/core/mcp/protocol'
import type { Transport } from '@tool-bridge/sdk/client'
import { splitLines } from '../../framework/lines.ts'

const PARSE_ERROR = -32700
const INTERNAL_ERROR = -32603

/** Some JSON-RPC errors come with status 400 or 404. They are for the MCP client to read, as they are. */
export async function fetchKeepingRpcErrors(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init)
  const isRpc = !response.ok && (await response.clone().text()).startsWith('{"jsonrpc"')
  return isRpc ? new Response(response.body) : response
}

/** The messages of a reply. The gateway writes each event's data on one line. */
async function* messagesOf(response: Response): AsyncGenerator<string> {
  if (!response.body || !response.headers.get('content-type')?.startsWith('text/event-stream'))
    return yield await response.text()
  for await (const line of splitLines(response.body)) {
    if (line.startsWith('data: ')) yield line.slice('data: '.length)
  }
}

/** Carries lines of JSON-RPC to a `~mcp` endpoint and back. They travel as text, so nothing in them changes. */
export class Relay {
  readonly #gateway: Transport
  readonly #path: string
  readonly #write: (line: string) => void
  readonly #running = new Map<unknown, AbortController>()

  constructor(gateway: Transport, path: string, write: (line: string) => void) {
    this.#gateway = gateway
    this.#path = path
    this.#write = write
  }

  accept(line: string): void {
    if (!line.trim()) return
    let message: RpcMessage
    try {
      message = JSON.parse(line)
    } catch (error) {
      this.#fail(null, PARSE_ERROR, error)
      return
    }
    // The endpoint keeps no state, so it needs no notification. Leaving a request is what cancels it.
    if (!isObject(message) || (message.id !== undefined && message.method))
      this.#forward(line, { ...message })
    else if (message.method === 'notifications/cancelled')
      this.#running.get(message.params?.requestId)?.abort()
  }

  cancelAll(): void {
    for (const controller of this.#running.values()) controller.abort()
  }

  async #forward(body: string, message: RpcMessage): Promise<void> {
    const controller = new AbortController()
    const { signal } = controller
    this.#running.set(message.id, controller)
    try {
      const answered = await this.#gateway.send(
        this.#path,
        { body, headers: headersOfRequest(message), signal },
        async (response) => {
          let last = ''
          for await (const line of messagesOf(response)) {
            last = line
            if (Buffer.byteLength(line) > STDIO_MESSAGE_BYTES) {
              this.#fail(
                message.id,
                INTERNAL_ERROR,
                `the request ran, but its reply is over the ${formatBytes(STDIO_MESSAGE_BYTES)} that stdio clients take`,
              )
            } else if (line) this.#write(line)
          }
          return response.status === 202 || /^\[?\{"jsonrpc":"2.0","id"/.test(last)
        },
      )
      if (!answered) throw new Error('the reply ended without an answer; the request may have run')
    } catch (error) {
      if (!signal.aborted) this.#fail(message.id, INTERNAL_ERROR, error)
    } finally {
      this.#running.delete(message.id)
    }
  }

  #fail(id: RpcMessage['id'], code: number, thrown: unknown): void {
    const data = isTbError(thrown) ? thrown : undefined
    const message = data?.hint ? `${data.message}. ${data.hint}` : messageOf(thrown)
    this.#write(JSON.stringify({ jsonrpc: '2.0', id: id ?? null, error: { code, message, data } }))
  }
}
