import type { ContextVerb, contextCommands } from '@tool-bridge/core/commands/context'
import type { Entry, EntryMeta } from '@tool-bridge/core/context/entry'
import { entryUri } from '@tool-bridge/core/context/entry-path'
import { conflict, isTbError, unlessHidden } from '@tool-bridge/core/errors'
import { parseExact } from '@tool-bridge/core/json'
import { type Commands, type Help, listAll } from '@tool-bridge/sdk/client'
import { nodeHref } from '../data/url.ts'
import { useSession } from '../session/session.ts'

export interface Namespace {
  path: string
  verbs: Commands<typeof contextCommands>
  /** Whether the provider has a verb and this key may use it. */
  has(verb: ContextVerb): boolean
  /** As `get`, with long integers kept exact. */
  read(path: string): Promise<Entry>
  /** As `write`, but an entry that exists is a conflict. */
  create: Namespace['verbs']['write']
  pathOf(entry: EntryMeta): string
  /** The view of an entry, or of a folder if the path ends in a slash. */
  hrefOf(path: string, params?: Record<string, string>): string
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)

export function useNamespace({ node, cmds }: Help): Namespace {
  const { client } = useSession()
  const verbs = client.at<typeof contextCommands>(node.path)
  const base = entryUri(node.path, '')
  const pathOf = ({ uri }: EntryMeta): string => (uri.startsWith(base) ? uri.slice(base.length) : uri)
  return {
    path: node.path,
    verbs,
    pathOf,
    has: (verb) => cmds.some(({ name }) => name === verb),
    hrefOf: (entry, params) => nodeHref(node.path, { entry, ...params }),
    async read(path) {
      const { text, value } = await client.callRaw(node.path, JSON.stringify({ path }), { tool: 'get' })
      return (parseExact(text) ?? value) as Entry
    },
    async create({ path, entry }, options) {
      try {
        return await verbs.write({ path, entry: { ...entry, ifAbsent: true } }, options)
      } catch (error) {
        if (!isTbError(error) || error.reason !== 'no_conditional_writes') throw error
      }
      const siblings = await listAll((opts) => verbs.list({ path: folderOf(path), opts })).catch(unlessHidden)
      if (siblings?.some((sibling) => pathOf(sibling) === path)) throw conflict(`${path} exists`)
      return verbs.write({ path, entry }, options)
    },
  }
}
