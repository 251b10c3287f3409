import { entryUri } from '@tool-bridge/core/context/entry-path'
import { denied, isTbError } from '@tool-bridge/core/errors'
import { isObject, type JsonObject, parseExact } from '@tool-bridge/core/json'
import { LIMITS } from '@tool-bridge/core/limits'
import { fold, joinPath, type Path, urlPath } from '@tool-bridge/core/path'
import { signatureOf } from '@tool-bridge/core/schema/signature'
import type { Action } from '@tool-bridge/core/scope'
import { firstLine } from '@tool-bridge/core/text'
import { type Effect, needsConfirmation, type ToolSpec } from '@tool-bridge/core/tool'
import type { Call } from '../../pipeline/call.ts'
import { type Result, resultOfProvider } from '../../pipeline/result.ts'
import { type Command, type Run, usageHint } from '../command.ts'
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
  return { value: withLocalUris(parseExact(json) ?? value, entryUri(there, ''), entryUri(node, '')) }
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
export class RemoteCommand implements Command {
  readonly name: string
  readonly action: Action
  readonly effect: Effect | undefined
  readonly returns: string | undefined
  readonly confirm: boolean
  readonly summary: string
  readonly maxBytes: number | undefined
  readonly #listed: Listed
  readonly #given: PeerCommand

  constructor(listed: Listed, given: PeerCommand) {
    this.name = given.name
    this.action = actionFor(listed.visit.peer.toPeer(listed.node), given.scope)
    this.effect = given.effect
    this.returns = given.returns
    this.confirm = needsConfirmation(given)
    this.summary = firstLine(given.h ?? '')
    // Commands that write entries or mounts take larger bodies, and the peer knows how large.
    this.maxBytes = this.action === 'call' || this.action === 'read' ? undefined : LIMITS.mountBytes
    this.#listed = listed
    this.#given = given
  }

  get signature(): string {
    const { signature, inputSchema } = this.#given
    return signature ?? signatureOf(inputSchema ?? { type: 'object' })
  }

  async spec(): Promise<ToolSpec> {
    const given = this.#given
    const full = given.inputSchema || this.#listed.sheet.ofCommand ? given : await inFull(this.#listed, given)
    const { h: description, inputSchema, outputSchema } = full
    const { name, effect, confirm } = given
    return { name, description, inputSchema, outputSchema, effect, confirm }
  }

  prepare(args: JsonObject): Run {
    return (call) => send(this.#listed, this, call.exactArgs ?? args, call)
  }
}

/** A command that the peer shows and would refuse. Its action is unknown, so it is never sent. */
export class WithheldCommand extends RemoteCommand {
  constructor(listed: Listed, name: string) {
    super(listed, { name, scope: 'call' })
  }

  override spec(): never {
    throw denied(`the key of this mount may not invoke ${this.name} on the peer`)
  }

  override prepare(): never {
    return this.spec()
  }
}
