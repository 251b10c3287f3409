import type { contextCommands } from '@tool-bridge/core/commands/context'
import type { Entry, EntryMeta } from '@tool-bridge/core/context/entry'
import { invalid } from '@tool-bridge/core/errors'
import { parseExact } from '@tool-bridge/core/json'
import { formatBytes } from '@tool-bridge/core/limits'
import { parsePath } from '@tool-bridge/core/path'
import { listAll } from '@tool-bridge/sdk/client'
import { arg, command, flag, formatTime, styled } from '../../framework/index.ts'
import { deliver } from './deliver.ts'
import { printSearch, searchFlags } from './namespace-search.ts'

type Verbs = typeof contextCommands

export const ns = arg.required('The namespace, such as ctx/docs')

/** The path to pass to `cat`. A provider may name its entries in a way of its own, which is shown as it is. */
function pathIn(namespace: string, { uri }: EntryMeta): string {
  if (typeof uri !== 'string')
    throw invalid(`${namespace} is not a context`, { hint: `See tb help ${namespace}` })
  const start = `node://${parsePath(namespace)}/`
  return uri.startsWith(start) ? uri.slice(start.length) : uri
}

export const ls = command({
  args: { ns, prefix: arg.optional('The folder; the top by default') },
  flags: { limit: flag.limit },
  async run({ args, flags }, { client, out }) {
    const entries = await listAll(
      (opts) => client.at<Verbs>(args.ns).list({ path: args.prefix, opts }),
      flags,
    )
    const ofFile = (cell: (entry: EntryMeta) => string | undefined) => (entry: EntryMeta) =>
      entry.uri.endsWith('/') ? '' : cell(entry)
    out.list(
      entries,
      {
        path: (entry) => pathIn(args.ns, entry),
        size: ofFile(({ size }) => (size === undefined ? '' : formatBytes(size))),
        version: ofFile(({ version }) => version),
        updated: ofFile(({ updatedAt }) => formatTime(updatedAt)),
        type: ofFile(({ contentType }) => contentType),
      },
      'No entries here.',
    )
  },
})

export const search = command({
  args: { ns, query: arg.required('The words to look for') },
  flags: searchFlags,
  examples: ["tb ctx search ctx/docs 'rotate keys'"],
  run: ({ args, flags }, { client, out }) =>
    printSearch(
      out,
      flags,
      (opts) => client.at<Verbs>(args.ns).search({ query: args.query, opts }),
      (hit) => {
        out.line(styled('bold', pathIn(args.ns, hit)))
        if (hit.snippet) out.line('  ', hit.snippet)
      },
    ),
})

export const cat = command({
  args: { ns, entry: arg.required('The entry, such as notes/hello.md') },
  flags: { out: flag.out('The file to write; by default, standard output') },
  async run({ args, flags }, context) {
    const { client, out } = context
    const reply = await client.callRaw(args.ns, JSON.stringify({ path: args.entry }), { tool: 'get' })
    const entry = (parseExact(reply.text) ?? reply.value) as Entry
    const file = flags.out === '-' ? undefined : flags.out
    if (out.json && file === undefined) return out.result(entry)
    await deliver(entry, file, context)
    if (file !== undefined)
      out.done({ ...entry, content: undefined, out: file }, `Saved ${entry.uri} to ${file}`)
  },
})
