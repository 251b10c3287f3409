import { type ChildProcessWithoutNullStreams, fork } from 'node:child_process'
import { createRequire } from 'node:module'
import type { Readable } from 'node:stream'
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client'
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
import { isObject, tryParseJson } from '@tool-bridge/core/json'
import { formatBytes, LIMITS } from '@tool-bridge/core/limits'
import type { Launch } from '../../../children/warden.ts'
import { Lines } from '../../../framework/lines.ts'
import { killTree } from '../process-tree.ts'

/** How long the last output may take, since a process that left the tree can hold the pipes open. */
const DRAIN_MS = 500
/** Longer than the warden takes to end the tree. */
const STOP_MS = 5000

/** It holds no more than a message may be long, and reads on after one that is longer. */
function readLines(stream: Readable, onLine: (line: string) => void, onOverflow: () => void): void {
  const lines = new Lines()
  stream.on('end', () => lines.heldBytes > 0 && onLine(lines.take()))
  stream.on('data', (chunk: Buffer) => {
    for (const line of lines.push(chunk)) if (/\S/.test(line)) onLine(line)
    if (lines.heldBytes <= LIMITS.upstreamBytes) return
    lines.take()
    onOverflow()
  })
}

function messageIn(line: string): JSONRPCMessage | undefined {
  const value = tryParseJson(line)
  return isObject(value) && value.jsonrpc === '2.0' ? (value as JSONRPCMessage) : undefined
}

/**
 * One run of a stdio server, under a warden. The SDK's own transport signals only the process that it started,
 * which leaves the server behind `npx` running, and does nothing when this process is killed.
 */
export class WardedTransport implements Transport {
  onmessage?: Transport['onmessage']
  onclose?: () => void
  /** Resolves with the cause once the whole tree has ended. The cause may name the command, so it stays local. */
  readonly ended: Promise<string>
  readonly #warden: ChildProcessWithoutNullStreams

  /** `onOutput` gets each line of standard error, and each of standard output that is no message. */
  constructor(launch: Launch, onOutput: (line: string) => void) {
    const script = createRequire(import.meta.url).resolve('#warden')
    // Detached on Windows too, where a child would otherwise end with us before it had ended the others.
    const options = {
      env: getDefaultEnvironment(),
      execArgv: [],
      silent: true,
      detached: true,
      windowsHide: true,
    }
    const warden = fork(script, options) as ChildProcessWithoutNullStreams
    this.#warden = warden
    let cause: string | undefined
    this.ended = new Promise((resolve) => {
      const end = (): void => resolve(cause ?? 'it was killed')
      warden.on('message', (reported: string) => (cause ??= reported))
      warden.on('error', (error) => resolve(error.message)).on('close', end)
      warden.on('exit', () => {
        killTree(warden)
        setTimeout(end, DRAIN_MS).unref()
      })
    })
    void this.ended.then(() => {
      for (const stream of warden.stdio) stream?.destroy()
      this.onclose?.()
    })
    // A failed write means that the server has ended, which `ended` reports.
    warden.stdin.on('error', () => {})
    const receive = (line: string): void => {
      const message = messageIn(line)
      if (message) this.onmessage?.(message)
      else onOutput(line)
    }
    readLines(warden.stdout, receive, () => {
      cause ??= `it sent a message of more than ${formatBytes(LIMITS.upstreamBytes)}`
      killTree(warden)
    })
    readLines(warden.stderr, onOutput, () => {})
    warden.send(launch, () => {})
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    this.#warden.stdin.write(`${JSON.stringify(message)}\n`)
  }

  async close(): Promise<void> {
    this.#warden.stdin.end()
    this.#warden.send('stop', () => {})
    const stuck = setTimeout(killTree, STOP_MS, this.#warden)
    await this.ended
    clearTimeout(stuck)
  }
}
