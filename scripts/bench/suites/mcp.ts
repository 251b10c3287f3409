import type { Bench } from '../bench.ts'
import type { Load, Shot } from '../load.ts'
import { proven, rpc, startProxy, UPSTREAM } from '../mcp-load.ts'
import { populate } from '../populate.ts'

const WAYS = { json: 'JSON replies', stream: 'streamed replies', stateless: 'a stateless server' }
const args = { id: 7 }

/** Calls to MCP servers, and the gateway as one, as the tree grows. */
export default async function (bench: Bench): Promise<void> {
  const upstream = await bench.server(UPSTREAM)
  const endpoint = await bench.upstream()
  const proxy = await startProxy(bench)
  const find = { name: 'find', arguments: args }

  for (const host of bench.options.hosts) {
    const { admin, url } = await bench.gateway(host)
    const bareUrl = await bench.baseline(host, 'mcp', { UPSTREAM: upstream })
    const { sk } = await admin.issue(['tools/**:read,call'])
    const ours = (shot: Shot, expected = 'shipped'): Promise<Load> =>
      proven({ url, sk, shots: [shot] }, expected)
    const bare = (path: string): Load => ({ url: bareUrl, sk, shots: [{ path, body: JSON.stringify(args) }] })

    for (const [way, label] of Object.entries(WAYS)) {
      await admin.mount(`tools/${way}`, 'mcp', { url: `${upstream}/${way}` })
      const call = await ours({ path: `/tools/${way}/find`, body: JSON.stringify(args) })
      await bench.compare({ name: `mcp call, ${label}`, host, atLeast: 0.6 }, call, bare(`/pass/${way}`))
    }
    if (host === 'worker') {
      const sdkUrl = await bench.baseline(host, 'mcp-sdk', { UPSTREAM: upstream })
      for (const way of ['json', 'stream'] as const) {
        const alone = await proven({ ...bare(`/pass/${way}`), url: sdkUrl }, 'shipped')
        await bench.compare(
          { name: `the SDK's transport with no gateway, ${WAYS[way]}`, host },
          alone,
          bare(`/pass/${way}`),
        )
      }
    }
    await bench.compare(
      { name: '/<path>/~mcp call, beside mcp-proxy', host },
      await ours(rpc('/tools/json/~mcp', 'tools/call', find)),
      await proven({ url: proxy.url, shots: [rpc('/mcp', 'tools/call', find)] }, 'shipped'),
    )
    for (const [from, size] of [
      [0, 100],
      [100, 10_000],
    ] as const) {
      await populate(admin, endpoint, from, size)
      const tools = `${size.toLocaleString('en-US')} tools`
      const list = await ours(rpc('/~mcp', 'tools/list'), 'tb_call')
      await bench.compare({ name: `/~mcp list, ${tools}`, host }, list, bare('/fixed'))
      const call = await ours(
        rpc('/~mcp', 'tools/call', { name: 'tb_call', arguments: { path: 'tools/json/find', args } }),
      )
      await bench.compare({ name: `/~mcp call, ${tools}`, host }, call, bare('/pass/json'))
    }
  }
}
