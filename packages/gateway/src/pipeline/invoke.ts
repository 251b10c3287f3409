import { denied, isTbError, TbError, tooLarge } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { formatBytes, LIMITS } from '@tool-bridge/core/limits'
import { joinPath, type Path, segmentsOf, urlPath } from '@tool-bridge/core/path'
import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import { type Command, type Run, usageHint } from '../kinds/command.ts'
import { perGateway } from '../per-gateway.ts'
import { currentCaller } from './authenticate.ts'
import type { Call } from './call.ts'
import { commandOn, isBirthright, notFoundAt, resolve, type Target } from './resolve.ts'
import type { Result } from './result.ts'
import { mayInvoke } from './visibility.ts'

/** A command about to run: authorised, with valid arguments. */
export interface Invocation {
  call: Call
  target: Target
  command: Command
  args: JsonObject
}

export type Step = (invocation: Invocation, next: () => Promise<Result>) => Promise<Result>

/** An attempt to call, as far as it got. */
export interface Attempt {
  gateway: Gateway
  /** Absent when the key was refused. */
  call?: Call
  /** The command's path once that is known, and until then what the caller wrote. */
  path: Path
}

export type Observer = <T>(attempt: Attempt, next: () => Promise<T>) => Promise<T>

export interface CallBody {
  args: JsonObject
  /** The command, when the path names a node. */
  tool?: string
  /** The size of the body, where it came as bytes. */
  bytes?: number
}

/** What the path has decided about the body. */
export interface BodyForm {
  envelope: boolean
  maxBytes: number
  path: Path
}

export type ReadBody = (form: BodyForm) => Eventually<CallBody>

const chains = perGateway(({ features }) => ({
  observers: features.flatMap(({ observer }) => observer ?? []),
  steps: features.flatMap(({ steps = [] }) => steps),
}))

/** Runs `work` in sight of the observers. */
export function observed<T>(attempt: Attempt, work: () => Promise<T>): Promise<T> {
  const { observers } = chains(attempt.gateway)
  const from = (at: number): Promise<T> => observers[at]?.(attempt, () => from(at + 1)) ?? work()
  return from(0)
}

/** Runs a command within the steps of every feature. */
export function stepped(invocation: Invocation, invokeCommand: Run): Promise<Result> {
  const { call } = invocation
  const { steps } = chains(call.gateway)
  const from = (at: number): Promise<Result> =>
    steps[at]?.(invocation, () => from(at + 1)) ?? invokeCommand(call)
  return from(0)
}

function authorize(call: Call, { access, node }: Target, command: Command): void {
  if (mayInvoke(call, access, command) || isBirthright(command)) return
  throw denied(`this key lacks "${command.action}" on ${joinPath(node.path, command.name)}`, {
    hint: `GET ${urlPath(node.path, '~help')} lists the commands that it may invoke.`,
  })
}

/** Gives a refusal of the arguments a hint at the right ones. */
function withUsage(error: unknown, { node }: Target, command: Command): unknown {
  if (!isTbError(error) || error.status !== 400 || error.hint) return error
  return new TbError(error.code, error.message, { hint: usageHint(node.path, command) })
}

async function findEnveloped(call: Call, node: Target, tool: string): Promise<Target> {
  const target = await commandOn(call, node, tool)
  if (target) return target
  await call.gateway.state.catchUp()
  const late = await commandOn(call, await resolve(call, urlPath(node.path)), tool)
  if (late) return late
  throw await notFoundAt(call, [...segmentsOf(node.path), tool])
}

async function run(attempt: Attempt, call: Call, readBody: ReadBody): Promise<Result> {
  let target = await resolve(call, attempt.path)
  attempt.path = target.path
  if (target.command) authorize(call, target, target.command)
  const sized =
    target.command ?? (target.bare ? undefined : await call.gateway.source(target.node).commands(call))
  const form = {
    envelope: !target.command,
    maxBytes: sized?.maxBytes ?? LIMITS.requestBytes,
    path: target.path,
  }
  const { args, tool = '', bytes = 0 } = await readBody(form)
  if (!target.command) {
    attempt.path = joinPath(target.path, tool)
    target = await findEnveloped(call, target, tool)
    attempt.path = target.path
  }
  const command = target.command as Command
  // The body comes at the caller's pace, and the key may have been revoked or narrowed meanwhile.
  const renewal = call.gateway.ready()
  if (renewal) await renewal
  const caller = currentCaller(call.gateway, call.caller)
  if (caller !== call.caller)
    authorize(call, { ...target, access: caller.access.at(target.node.path) }, command)
  if (form.envelope) authorize(call, target, command)
  const maxBytes = command.maxBytes ?? LIMITS.requestBytes
  if (bytes > maxBytes) throw tooLarge(`the request body is larger than ${formatBytes(maxBytes)}`)

  let runCommand: Run
  try {
    runCommand = await command.prepare(args)
  } catch (error) {
    throw withUsage(error, target, command)
  }
  // Returning the promise itself would cost two more turns.
  return await stepped({ call, target, command, args }, runCommand)
}

/** The one pipeline of every surface: resolve, authorise, validate, invoke. A failure is always thrown. */
export function invoke(call: Call, path: string, readBody: ReadBody): Promise<Result> {
  const attempt = { gateway: call.gateway, call, path }
  return observed(attempt, () => run(attempt, call, readBody))
}
