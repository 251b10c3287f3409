import type { ArgsOf, Declaration, Declarations, OutputOf } from '@tool-bridge/core/commands/declare'
import { signatureOf } from '@tool-bridge/core/schema/signature'
import { inputSchemaOf, parseWith } from '@tool-bridge/core/schema/zod'
import { firstLine } from '@tool-bridge/core/text'
import type { ToolSpec } from '@tool-bridge/core/tool'
import type { Eventually } from '../eventually.ts'
import type { Call } from '../pipeline/call.ts'
import { type Command, Commands } from './command.ts'

export type Handler<D extends Declaration> = (args: ArgsOf<D>, call: Call) => Eventually<OutputOf<D>>
export type Handlers<Ds extends Declarations> = { [Name in keyof Ds]: Handler<Ds[Name]> }

/** Schemas are worked out when help first needs them, which keeps a cold start short. */
const described = new WeakMap<Declaration, { spec: ToolSpec; signature: string }>()

function describe(name: string, declaration: Declaration): { spec: ToolSpec; signature: string } {
  let known = described.get(declaration)
  if (!known) {
    const { description, effect, input } = declaration
    const inputSchema = inputSchemaOf(input)
    known = { spec: { name, description, inputSchema, effect }, signature: signatureOf(inputSchema) }
    described.set(declaration, known)
  }
  return known
}

function bind(name: string, declaration: Declaration, handler: Handler<Declaration>): Command {
  const { action, effect, description, input, returns, open, maxBytes } = declaration
  return {
    name,
    action,
    effect,
    returns,
    open,
    maxBytes,
    confirm: effect === 'destructive',
    summary: firstLine(description),
    get signature() {
      return describe(name, declaration).signature
    },
    spec: () => describe(name, declaration).spec,
    prepare(args) {
      const parsed = parseWith(input, args, 'arguments')
      return async (call) => ({ value: await handler(parsed, call) })
    },
  }
}

/** The commands of some declarations. One without a handler is left out. */
export function declared<Ds extends Declarations>(
  declarations: Ds,
  handlers: Partial<Handlers<Ds>>,
): Commands {
  return new Commands(
    Object.entries(declarations).flatMap(([name, declaration]) => {
      const handler = handlers[name] as Handler<Declaration> | undefined
      return handler ? bind(name, declaration, handler) : []
    }),
  )
}
