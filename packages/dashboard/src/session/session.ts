import { unlessHidden } from '@tool-bridge/core/errors'
import { relativeTo } from '@tool-bridge/core/path'
import {
  type Client,
  type ClientOptions,
  createClient,
  type HelpCommand,
  type Key,
  type SystemCommands,
} from '@tool-bridge/sdk/client'
import { createContext, use } from 'react'

/** A built-in command, such as `sk/write`. */
export type SystemCommand = {
  [Node in keyof SystemCommands]: `${Node}/${keyof SystemCommands[Node] & string}`
}[keyof SystemCommands]

export interface Session {
  client: Client
  options: ClientOptions
  /** Absent for a key that is denied `system/self`. */
  key: Key | undefined
  /** The help of a built-in command, if this key may invoke it. */
  command(name: SystemCommand): HelpCommand | undefined
  can(name: SystemCommand): boolean
  signOut(): void
}

export const SessionContext = createContext<Session | undefined>(undefined)
export const useSession = (): Session => use(SessionContext) as Session

/** What the key may do is read from the gateway's help, so the app needs no rules of its own. */
export async function openSession(options: ClientOptions, signOut: () => void): Promise<Session> {
  const client = createClient(options)
  const system = await client.tree('system', { depth: 1 }).catch(unlessHidden)
  // Any valid key can describe the root, so a 404 there too means that this is no gateway.
  if (!system) await client.describe()
  const [key, ...helps] = await Promise.all([
    client.system.self.get().catch(unlessHidden),
    ...(system?.children ?? []).map(({ path }) => client.help(path)),
  ])
  const commands = new Map(
    helps.flatMap(({ node, cmds }) =>
      cmds.map((command) => [`${relativeTo(node.path, 'system')}/${command.name}`, command]),
    ),
  )
  return {
    client,
    options,
    key,
    signOut,
    command: (name) => commands.get(name),
    can: (name) => commands.has(name),
  }
}

/** Any key that holds `register` somewhere may unmount, so that command tells who may mount. */
export const MOUNTS: SystemCommand = 'registry/delete'
