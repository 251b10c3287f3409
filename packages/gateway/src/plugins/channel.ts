import { unavailable } from '@tool-bridge/core/errors'
import { isObject, type JsonObject, parseExact } from '@tool-bridge/core/json'
import { quote } from '@tool-bridge/core/text'
import type { Effect, ToolResult, ToolSpec } from '@tool-bridge/core/tool'
import type { ProviderFields } from '@tool-bridge/core/wire/upstream'
import type { Channel, Profile } from '../kinds/transport.ts'
import { lostInTransit } from '../outbound/failure.ts'
import { redactValue } from '../outbound/redact.ts'
import type { Call } from '../pipeline/call.ts'
import { type Result, resultOfProvider } from '../pipeline/result.ts'
import type { NodeRecord } from '../state/nodes.ts'
import { mountHeaders } from './headers.ts'
import { type Answer, linkTo } from './link.ts'
import { PLUGINS, type PluginRecord } from './records.ts'

type PluginNode = NodeRecord<ProviderFields>
type Asked = Parameters<Channel['invoke']>[0]

/** What a mount keeps of the plugin that it was checked against. */
export type Binding = Pick<PluginRecord, 'registration' | 'custody'> & { exportId: string }

function obstacle(
  record: PluginRecord | undefined,
  { config }: PluginNode,
  bound: Binding,
): string | undefined {
  if (record?.registration !== bound.registration) return 'has been removed since this mount was written'
  if (!record.plugin.enabled) return 'is disabled'
  if (config.authRef && record.custody !== bound.custody)
    return "has moved to an endpoint that may not have this mount's secret until the mount is written again"
  if (!record.plugin.exports.some(({ id }) => id === bound.exportId))
    return `no longer exports ${quote(bound.exportId)}`
}

function resultOfCall({ value, json, secrets }: Answer, effect: Effect | undefined): Result {
  if (!isObject(value) || !('content' in value || 'isError' in value || 'structuredContent' in value))
    throw lostInTransit(effect, "the plugin's reply to a call has no content")
  const result = resultOfProvider(
    (value.isError ? redactValue(value, secrets) : value) as unknown as ToolResult,
  )
  const exact = parseExact(json) as ToolResult | undefined
  return exact ? { ...result, json: JSON.stringify(exact.content ?? null) } : result
}

export function pluginChannel(node: PluginNode, profile: Profile, bound: Binding): Required<Channel> {
  async function ask(call: Call, { name, effect }: Asked, body: JsonObject): Promise<Answer> {
    const { provider } = node.config
    const record = call.gateway.state.get(PLUGINS, provider)
    const why = obstacle(record, node, bound)
    if (why)
      throw unavailable(`the plugin ${quote(provider)} ${why}`, {
        retryable: false,
        reason: 'plugin_unavailable',
      })
    const link = await linkTo(call.gateway, record as PluginRecord)
    return link.post(call, body, effect, await mountHeaders(call, node, bound.exportId, name))
  }

  return {
    async invoke(command, args, call) {
      const { name, effect } = command
      if (profile === 'context') {
        const { value, json } = await ask(call, command, { tool: name, arguments: args })
        return { value, json }
      }
      return resultOfCall(await ask(call, command, { tool: 'call', arguments: { name, args } }), effect)
    },

    async list(call) {
      const { value } = await ask(call, { name: '', effect: 'read' }, { tool: 'list', arguments: {} })
      if (Array.isArray(value)) return value as ToolSpec[]
      throw unavailable("the plugin's reply to list is not an array of tools", { retryable: false })
    },
  }
}
