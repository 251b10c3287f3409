import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener, type HttpBindings, RequestError } from '@hono/node-server'
import { invalid } from '@tool-bridge/core/errors'
import type { Eventually } from '@tool-bridge/gateway/eventually'
import { logFault } from '@tool-bridge/gateway/log'
import { respondError } from '@tool-bridge/gateway/surfaces/http/respond'
import { discardBody } from './unread-body.ts'

export type Fetch = (request: Request) => Eventually<Response>

const OPTIONS = {
  // Longer than the idle time of common load balancers, so that they close first.
  keepAliveTimeout: 75_000,
  // Room for the largest upload on a slow line.
  requestTimeout: 3_600_000,
  maxHeaderSize: 64 * 1024,
}

const errorHandler = (error: unknown): Response =>
  respondError(error instanceof RequestError ? invalid(`invalid request: ${error.message}`) : error)

/** Serves a fetch handler over HTTP/1.1. */
export class HttpServer {
  readonly server: Server
  /** Those that still speak HTTP. An upgraded socket belongs to whoever took it. */
  readonly #connections = new Set<Socket>()
  #draining = false

  constructor(fetch: Fetch, shouldUpgradeCallback: (request: IncomingMessage) => boolean) {
    const answer = async (request: Request, { incoming, outgoing }: HttpBindings): Promise<Response> => {
      const response = await fetch(request)
      if (this.#draining) outgoing.shouldKeepAlive = false
      if (!incoming.complete && response.status >= 300) {
        const discarded = discardBody(incoming)
        // Node closes such a connection as soon as the answer is out.
        if (!outgoing.shouldKeepAlive) await discarded
      }
      return response
    }
    const listener = getRequestListener((request, bindings) => answer(request, bindings as HttpBindings), {
      hostname: 'localhost',
      autoCleanupIncoming: false,
      errorHandler,
    })
    this.server = createServer({ ...OPTIONS, shouldUpgradeCallback }, listener)
      .on('connection', (socket) => {
        this.#connections.add(socket.once('close', () => this.#connections.delete(socket)))
      })
      .on('upgrade', ({ socket }) => this.#connections.delete(socket))
  }

  /** Gives the URL that reaches it from this machine. */
  async listen(host: string, port: number): Promise<string> {
    try {
      await once(this.server.listen({ host, port, backlog: 4096 }), 'listening')
    } catch (cause) {
      const taken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
      const problem = taken ? 'the port is in use; set TB_PORT to another' : (cause as Error).message
      throw new Error(`cannot listen on ${host}:${port}: ${problem}`, { cause })
    }
    // Running out of file descriptors fails one accept, and must not end the process.
    this.server.on('error', (error) => logFault('accept_failed', error))
    const bound = this.server.address() as AddressInfo
    const address = { '0.0.0.0': '127.0.0.1', '::': '::1' }[bound.address] ?? bound.address
    return `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`
  }

  /** Takes no more connections, and gives the requests in flight up to `patienceMs` to end. */
  async drain(patienceMs: number): Promise<void> {
    this.#draining = true
    this.server.close()
    for (const deadline = Date.now() + patienceMs; this.#connections.size > 0 && Date.now() < deadline; ) {
      this.server.closeIdleConnections()
      await sleep(20)
      // Node takes a connection for idle only after its first request, and clients open some in advance.
      for (const socket of this.#connections) if (socket.bytesRead === 0) socket.destroy()
    }
    this.server.closeAllConnections()
  }
}
