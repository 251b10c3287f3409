import { type ContextVerb, contextCommands } from '@tool-bridge/core/commands/context'
import { entryUri } from '@tool-bridge/core/context/entry-path'
import { invalid, unsupported } from '@tool-bridge/core/errors'
import { isObject, type JsonObject, parseExact } from '@tool-bridge/core/json'
import { type PageOpts, pageLimit } from '@tool-bridge/core/page'
import { fold, type Path } from '@tool-bridge/core/path'
import { quote } from '@tool-bridge/core/text'
import type { Gateway } from '../../gateway.ts'
import type { Call } from '../../pipeline/call.ts'
import type { NodeRecord } from '../../state/nodes.ts'
import type { Handlers } from '../declared.ts'
import type { Mount } from '../kind.ts'
import { channelOf, transportOf } from '../transport.ts'
import type { NamespaceConfig } from './config.ts'

/** Any subset of the verbs. It gets arguments that are already valid. */
export type ContextProvider = Partial<Handlers<typeof contextCommands>>

const VERBS = Object.keys(contextCommands) as ContextVerb[]

/** Asks a device, a plugin or an in-process provider what it offers, and gives the node's `data`. */
export async function probeTransport(mount: Mount<NamespaceConfig>): Promise<JsonObject> {
  const { provider } = mount.node.config
  const offer = await transportOf(mount.call.gateway, provider).probe(mount, 'context')
  const offered = new Set(offer.verbs?.map((verb) => fold(verb).replace('createupload', 'create_upload')))
  const verbs = VERBS.filter((verb) => offered.has(verb))
  if (verbs.length > 0) return { ...(offer.data ?? mount.node.data), verbs }
  throw invalid(`the provider ${quote(provider)} has none of the context verbs: ${VERBS.join(', ')}`)
}

/** A provider need not know where it is mounted: it may give an entry's path as its `uri`. */
function qualified(value: unknown, namespace: Path): unknown {
  if (!isObject(value)) return value
  if (Array.isArray(value.items)) {
    return { ...value, items: value.items.map((item) => qualified(item, namespace)) }
  }
  const { uri } = value
  return typeof uri === 'string' && !uri.includes('://') ? { ...value, uri: entryUri(namespace, uri) } : value
}

/** A provider that does not know this precondition would overwrite in silence, so none is sent it. */
function withoutIfAbsent({ ifAbsent, ...entry }: JsonObject): JsonObject {
  if (!ifAbsent) return entry
  throw unsupported("this context's provider cannot write with ifAbsent", {
    reason: 'no_conditional_writes',
    hint: 'Check with get that there is no such entry, then write without ifAbsent.',
  })
}

/** Puts back the digits that validation rounded. Only content can hold such an integer. */
function withExactContent(args: JsonObject, { exactArgs }: Call): JsonObject {
  const name = ['entry', 'patch'].find((name) => isObject(args[name]) && 'content' in args[name])
  const content = name && (exactArgs?.[name] as JsonObject | undefined)?.content
  return name && content ? { ...args, [name]: { ...(args[name] as JsonObject), content } } : args
}

function sentArgs(verb: ContextVerb, args: JsonObject): JsonObject {
  const opts = args.opts as PageOpts | undefined
  return {
    ...(verb === 'list' && { path: '' }),
    ...args,
    ...(verb === 'write' && { entry: withoutIfAbsent(args.entry as JsonObject) }),
    ...(opts?.limit && { opts: { ...opts, limit: pageLimit(opts) } }),
  }
}

export function transportProvider(node: NodeRecord<NamespaceConfig>, gateway: Gateway): ContextProvider {
  const handler = (name: ContextVerb) => async (args: JsonObject, call: Call) => {
    const channel = channelOf(node, 'context', gateway)
    const { effect } = contextCommands[name]
    const sent = sentArgs(name, withExactContent(args, call))
    const { value, json = '' } = await channel.invoke({ name, effect }, sent, call)
    return name === 'delete' ? null : qualified(parseExact(json) ?? value, node.path)
  }
  const verbs = (node.data?.verbs ?? []) as ContextVerb[]
  return Object.fromEntries(verbs.map((verb) => [verb, handler(verb)]))
}
