import { unlessHidden } from '@tool-bridge/core/errors'
import type { Health, Status } from '@tool-bridge/sdk/client'
import { type Context, command, formatTime, styled } from '../../framework/index.ts'
import { keyFields } from '../access/show-key.ts'

export const whoami = command({
  async run(_input, { client, target: { baseUrl, profile }, out }) {
    const key = await client.system.self.get()
    out.result({ baseUrl, profile, ...key }, () =>
      out.fields({ gateway: baseUrl, profile, ...keyFields(key) }),
    )
  },
})

/** A key that may not read `system/status`, or no key at all, still learns whether the gateway is up. */
async function statusOf({ client, target }: Context): Promise<Health & Partial<Status>> {
  if (!target.sk) return client.health()
  return (await client.system.status.get().catch(unlessHidden)) ?? client.health()
}

export const status = command({
  async run(_input, context) {
    const { out, target } = context
    const report = await statusOf(context)
    out.result({ baseUrl: target.baseUrl, ...report }, () =>
      out.fields({
        gateway: target.baseUrl,
        health: report.healthy ? styled('green', 'healthy') : styled('red', 'unhealthy'),
        version: report.version,
        nodes: report.nodeCount,
        failing: report.failing?.map(({ path, message, since }) =>
          styled('yellow', `${path}: ${message} (since ${formatTime(since)})`),
        ),
      }),
    )
    return report.healthy ? 0 : 1
  },
})
