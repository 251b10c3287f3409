import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Hono } from 'hono'

interface Bindings {
  UPSTREAM: string
  TB_LOCAL_NETWORK: { fetch: typeof fetch }
}

let id = 0

/** The least that a call through the official SDK can do: its transport alone, with no key, check, deadline or record. */
export default new Hono<{ Bindings: Bindings }>().post('/pass/:way', async (context) => {
  const { req, env } = context
  const transport = new StreamableHTTPClientTransport(new URL(`${env.UPSTREAM}/${req.param('way')}`), {
    fetch: (url, init) => env.TB_LOCAL_NETWORK.fetch(url, init),
    sessionId: 'kept',
  })
  const params = { name: 'find', arguments: await req.json() }
  await transport.start()
  const answer = await new Promise<object>((resolve, reject) => {
    transport.onmessage = resolve
    transport.send({ jsonrpc: '2.0', id: id++, method: 'tools/call', params }).catch(reject)
  })
  return context.json(answer)
})
