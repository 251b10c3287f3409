import { entryUri } from '@tool-bridge/core/context/entry-path'
import { denied, isTbError } from '@tool-bridge/core/errors'
import { isObject, type JsonObject } from '@tool-bridge/core/json'
import { LIMITS } from '@tool-bridge/core/limits'
import { fold, joinPath, type Path, urlPath } from '@tool-bridge/core/path'
import { signatureOf } from '@tool-bridge/core/schema/signature'
import { firstLine } from '@tool-bridge/core/text'
import { needsConfirmation, type ToolSpec } from '@tool-bridge/core/tool'
import type { Call } from '../../pipeline/call.ts'
import { type Result, resultOfProvider } from '../../pipeline/result.ts'
import { type Command, usageHint } from '../command.ts'
import { actionFor } from './action.ts'
import type { PeerCommand } from './answers.ts'
import { forget, type Sheet, sheetAt } from './sheets.ts'
import { Visit } from './visit.ts'

/** Where a command was listed. `node` is a local path. */
export interface Listed {
  visit: Visit
  node: Path
  sheet: Sheet
}

/** An entry's `uri` names its context by the peer's path. */
function withLocalUris(value: unknown, from: string, to: string): unknown {
  if (!isObject(value)) return value
  const { items, uri } = value
  if (Array.isArray(items)) return { ...value, items: items.map((item) => withLocalUris(item, from, to)) }
  return typeof uri === 'string' && uri.startsWith(from)
    ? { ...value, uri: to + uri.slice(from.length) }
    : value
}

async function send(listed: Listed, command: Command, args: JsonObject, call: Call): Promise<Result> {
  const { node, sheet } = listed
  const { peer } = listed.visit
  const { name, effect } = command
  const there = peer.toPeer(node)
  const own = joinPath(there, fold(name))
  // If the peer has a node at the command's path, the arguments must not pass for an envelope there.
  const enveloped = 'tool' in args || sheet.children.some(({ path }) => path === own)
  const { value, json } = await peer
    .ask(call, {
      url: enveloped ? urlPath(there) : urlPath(there, name),
      body: enveloped ? { tool: name, arguments: args } : args,
      effect,
      timeoutMs: peer.mount.config.timeoutMs,
      usage: () => usageHint(node, command),
    })
    .catch((error) => {
      if (isTbError(error) && error.status === 404)
        for (const path of [node, joinPath(node, name)]) forget(Visit.of(call, peer), path)
      throw error
    })
  if (sheet.node.kind !== 'context') return { ...resultOfProvider({ content: value }), json }
  return { value: withLocalUris(value, entryUri(there, ''), entryUri(node, '')) }
}

/** An index has no schemas. The first is asked for by itself; who wants a second likely wants all. */
async function inFull({ visit, node }: Listed, brief: PeerCommand): Promise<PeerCommand> {
  const urgency = visit.fresh ? 'fresh' : undefined
  const sheet = await (visit.specs++ === 0
    ? sheetAt(visit, joinPath(node, brief.name), { urgency })
    : sheetAt(visit, node, { urgency, schemas: true }))
  return sheet?.cmds.find(({ name }) => name === brief.name) ?? brief
}

/** A command of the peer's, for one request. The peer validates the arguments: its schemas are not run here. */
export function remoteCommand(listed: Listed, given: PeerCommand): Command {
  const { name, effect, returns, inputSchema } = given
  const action = actionFor(listed.visit.peer.toPeer(listed.node), given.scope)
  const command: Command = {
    name,
    action,
    effect,
    returns,
    confirm: needsConfirmation(given),
    summary: firstLine(given.h ?? ''),
    // Commands that write entries or mounts take larger bodies, and the peer knows how large.
    maxBytes: action === 'call' || action === 'read' ? undefined : LIMITS.mountBytes,
    get signature() {
      return given.signature ?? signatureOf(inputSchema ?? { type: 'object' })
    },
    async spec(): Promise<ToolSpec> {
      const full = inputSchema || listed.sheet.ofCommand ? given : await inFull(listed, given)
      const { h: description, outputSchema } = full
      return {
        name,
        description,
        inputSchema: full.inputSchema,
        outputSchema,
        effect,
        confirm: given.confirm,
      }
    },
    prepare: (args) => (call) => send(listed, command, call.exactArgs ?? args, call),
  }
  return command
}

/** A command that the peer shows and would refuse. Its action is unknown, so it is never sent. */
export function withheldCommand(listed: Listed, name: string): Command {
  const refuse = (): never => {
    throw denied(`the key of this mount may not invoke ${name} on the peer`)
  }
  return { ...remoteCommand(listed, { name, scope: 'call' }), spec: refuse, prepare: refuse }
}
