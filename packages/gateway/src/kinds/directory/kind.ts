import * as z from 'zod'
import { NO_COMMANDS } from '../command.ts'
import { defineKind, type Kind } from '../kind.ts'

export const directoryKind: Kind = defineKind({
  name: 'directory',
  config: z.strictObject({}),
  open(node, { features }) {
    const presence = features.find((feature) => feature.presence)?.presence
    return { commands: () => NO_COMMANDS, presence: (call) => presence?.(node, call) }
  },
})
