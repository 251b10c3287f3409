import { providerFields } from '@tool-bridge/core/wire/upstream'
import * as z from 'zod'
import { toolSource } from '../../catalog/source.ts'
import { openIntegration, probeIntegration } from '../../integrations/mount.ts'
import { serviceOf } from '../../integrations/services.ts'
import { defineKind, type Kind } from '../kind.ts'
import { type Channel, channelOf, serving, transportOf } from '../transport.ts'
import { UnlistedCommands } from './unlisted.ts'

export const toolKind: Kind = defineKind({
  name: 'tool',
  config: z.strictObject(providerFields),
  secretRefs: (config) => [config.authRef],

  async probe(mount) {
    const { gateway } = mount.call
    const { provider } = mount.node.config
    // A provider that the operator added comes before a catalog entry of the same name.
    const service = !serving(gateway, provider) && serviceOf(provider)
    if (service) return probeIntegration(service, mount)
    const { tools, data, failing } = await transportOf(gateway, provider).probe(mount, 'tool')
    return { tools: tools && { tools }, data, failing }
  },

  open(node, gateway) {
    const service = openIntegration(node, gateway)
    if (service) return service
    const channel = (): Channel => channelOf(node, 'tool', gateway)
    if (!node.tools) return { commands: () => new UnlistedCommands(channel) }
    return toolSource(node, gateway, {
      invoke: (tool, args, call) => channel().invoke(tool, args, call),
      async list(call) {
        const tools = await channel().list?.(call)
        return tools && { tools }
      },
    })
  },
})
