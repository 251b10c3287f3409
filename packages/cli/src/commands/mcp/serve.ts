import { addAbortSignal } from 'node:stream'
import { createClient, endpoint } from '@tool-bridge/sdk/client'
import { arg, command } from '../../framework/index.ts'
import { splitLines } from '../../framework/lines.ts'
import { keyOf } from '../../framework/target.ts'
import { fetchKeepingRpcErrors, Relay } from './relay.ts'

export const serve = command({
  args: {
    path: arg.optional("List this path's commands as tools, in place of the four that search the tree"),
  },
  examples: ['tb mcp', 'tb mcp tools/github'],
  async run({ args }, { target, globals, signal }) {
    const { baseUrl } = target
    const client = createClient({
      baseUrl,
      sk: keyOf(target),
      timeoutMs: globals.timeout,
      fetch: fetchKeepingRpcErrors,
    })
    const relay = new Relay(client, endpoint(args.path ?? '', '~mcp'), (line) =>
      process.stdout.write(`${line}\n`),
    )
    signal.addEventListener('abort', () => relay.cancelAll())
    try {
      for await (const line of splitLines(addAbortSignal(signal, process.stdin))) relay.accept(line)
    } catch (error) {
      if (!signal.aborted) throw error
    }
  },
})
