import type { Help, HelpCommand } from '@tool-bridge/core/help/model'
import { LIMITS } from '@tool-bridge/core/limits'
import { decodeCursor, encodeCursor } from '@tool-bridge/core/page'
import { fold, joinPath, type Path, urlPath } from '@tool-bridge/core/path'
import { HTBP_VERSION } from '@tool-bridge/core/version'
import type { Command } from '../kinds/command.ts'
import type { Call } from './call.ts'
import { resolve, type Target } from './resolve.ts'
import { ROOT_HINT } from './root-hint.ts'
import { invocableCommands, mayInvoke, seenChildren, summaryOf } from './visibility.ts'

export interface HelpOptions {
  schemas?: boolean
  refresh?: boolean
  cursor?: string
}

/** A command as an index shows it. */
function briefCommand(node: Path, command: Command): HelpCommand {
  const { name, action, summary, signature, returns, effect, confirm } = command
  const path = urlPath(node, name)
  return {
    name,
    method: 'POST',
    path,
    scope: action,
    h: summary || undefined,
    signature,
    returns,
    effect,
    confirm: confirm || undefined,
  }
}

async function fullCommand(node: Path, command: Command): Promise<HelpCommand> {
  const {
    description,
    inputSchema = { type: 'object' },
    outputSchema,
    returns = command.returns,
  } = await command.spec()
  return { ...briefCommand(node, command), h: description || undefined, inputSchema, outputSchema, returns }
}

/** A page holds commands first and then children. The cursor is `c<count>` or `n<name>`. */
async function fillListing(help: Help, call: Call, target: Target, options: HelpOptions): Promise<void> {
  const { path } = target.node
  const position = decodeCursor(options.cursor) ?? 'c0'
  const commands = position.startsWith('c') ? await invocableCommands(call, target) : []
  const start = Number(position.slice(1)) || 0
  const page = commands.slice(start, start + LIMITS.helpPage)
  const brief =
    page.length > 0 && !options.schemas && (await call.gateway.source(target.node).commands(call)).indexed
  for (const command of page)
    help.cmds.push(brief ? briefCommand(path, command) : await fullCommand(path, command))

  const hints = target.place.parent ? [] : [ROOT_HINT]
  if (brief) hints.push(`Full schema: GET ${urlPath(path)}/<cmd>/~help`)
  for (const { name } of page.filter(({ name }) => target.place.child(fold(name))))
    hints.push(
      `Call ${name} as POST ${urlPath(path)} {"tool":"${name}","arguments":{…}}; its own path is taken.`,
    )
  if (start + page.length < commands.length) help.cursor = encodeCursor(`c${start + page.length}`)
  else {
    const after = position.startsWith('n') ? position.slice(1) : ''
    const children = await seenChildren(call, target, LIMITS.helpPage + 1, after)
    if (children.length > 0 || page.length === 0)
      help.children = children.slice(0, LIMITS.helpPage).map(summaryOf)
    if (children.length > LIMITS.helpPage) help.cursor = encodeCursor(`n${children.at(-2)?.place.name}`)
  }
  if (help.cursor) {
    const query = `${options.schemas ? 'schemas=1&' : ''}cursor=${help.cursor}`
    hints.push(`The list goes on: GET ${urlPath(path, '~help')}?${query}`)
  }
  help.hint = hints.join('\n') || undefined
}

/** The help of a node or a command, trimmed to the caller. */
export async function helpFor(call: Call, rawPath: string, options: HelpOptions = {}): Promise<Help> {
  let target = await resolve(call, rawPath, true)
  if (options.refresh && !target.bare) {
    await call.gateway.source(target.node).refresh?.(call)
    target = await resolve(call, rawPath, true)
  }
  const { node, command, bare } = target
  const summary = bare ? summaryOf(target) : { ...summaryOf(target), description: node.description }
  const help: Help = { htbp: HTBP_VERSION, node: summary, cmds: [] }
  if (!command) await fillListing(help, call, target, options)
  else if (mayInvoke(call, target.access, command)) help.cmds.push(await fullCommand(node.path, command))
  else help.hint = `This key lacks "${command.action}" on ${urlPath(joinPath(node.path, command.name))}.`
  if (bare) return help
  help.failing = node.failing?.message
  for (const feature of call.gateway.features) await feature.decorateHelp?.(help, target, call)
  return help
}
