import type { Bench } from '../bench.ts'
import { LARGE_ARGUMENTS } from '../large-bodies.ts'
import { proven, UPSTREAM } from '../mcp-load.ts'
import { ARGUMENTS, toolsOf } from '../populate.ts'

/** Calls with large bodies, beside a pass-through that copies them unread. */
export default async function (bench: Bench): Promise<void> {
  const httpCases = [
    ['80 KB of arguments', await bench.upstream(), LARGE_ARGUMENTS],
    ['a 100 KB reply', await bench.upstream('large'), ARGUMENTS],
  ] as const
  const mcpServer = await bench.server(UPSTREAM, ['large'])

  for (const host of bench.options.hosts) {
    const { admin, url } = await bench.gateway(host)
    const { sk } = await admin.issue(['tools/**:read,call'])
    const ours = (body: string) =>
      proven({ url, sk, shots: [{ path: '/tools/large/find', body }] }, 'shipped')

    for (const [label, endpoint, body] of httpCases) {
      await admin.mount('tools/large', 'http', { endpoint, tools: toolsOf(0) })
      const bare = await bench.baseline(host, 'bare', { UPSTREAM: endpoint })
      await bench.compare({ name: `http call, ${label}`, host, atLeast: 0.65 }, await ours(body), {
        url: bare,
        shots: [{ path: '/pass', body }],
      })
    }
    const bare = await bench.baseline(host, 'mcp', { UPSTREAM: mcpServer })
    for (const [way, label] of Object.entries({ json: 'JSON', stream: 'streamed' })) {
      await admin.mount('tools/large', 'mcp', { url: `${mcpServer}/${way}` })
      await bench.compare(
        { name: `mcp call, a 100 KB ${label} reply`, host, atLeast: 0.6 },
        await ours(ARGUMENTS),
        {
          url: bare,
          shots: [{ path: `/pass/${way}`, body: ARGUMENTS }],
        },
      )
    }
  }
}
