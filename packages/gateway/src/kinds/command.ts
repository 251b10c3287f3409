import type { Declaration } from '@tool-bridge/core/commands/declare'
import type { JsonObject } from '@tool-bridge/core/json'
import { fold, type Path, urlPath } from '@tool-bridge/core/path'
import type { SharedSchemas } from '@tool-bridge/core/schema/shared'
import type { Action } from '@tool-bridge/core/scope'
import type { Effect, ToolSpec } from '@tool-bridge/core/tool'
import type { Eventually } from '../eventually.ts'
import type { Call } from '../pipeline/call.ts'
import type { Result } from '../pipeline/result.ts'

/** Something that can be invoked on a node. The fields are what an index needs; `spec` has the rest. */
export interface Command extends Pick<Declaration, 'open' | 'maxBytes'> {
  name: string
  action: Action
  effect: Effect | undefined
  confirm: boolean
  summary: string
  signature: string
  returns?: string
  spec(): Eventually<ToolSpec>
  /** What `spec` says of the input, with shared schemas left where they are: for a pass over a whole list. */
  gist?(): Promise<Gist>
  /** What it stands for upstream, where its name and its node's config do not settle that. */
  upstream?(): Promise<unknown>
  /** Validates the arguments and gives the way to run with them. It has no effect of its own. */
  prepare(args: JsonObject): Eventually<Run>
}

export type Gist = Pick<ToolSpec, 'description' | 'inputSchema'> & { shared?: SharedSchemas }

export type Run = (call: Call) => Promise<Result>

/** The hint that goes with a refusal of a command's arguments. */
export function usageHint(node: Path, { name, signature }: Command): string {
  return `Expected ${signature}. GET ${urlPath(node, `${name}/~help`)} has the schema.`
}

export class Commands {
  readonly list: readonly Command[]
  /** Node help leaves the schemas out, as there may be very many. */
  readonly indexed: boolean
  /** The largest request body that any of them takes, where that is not the usual limit. */
  readonly maxBytes: number | undefined
  readonly #byName = new Map<string, Command>()
  readonly #byFolded = new Map<string, Command>()

  constructor(list: readonly Command[], indexed = false) {
    this.list = list
    this.indexed = indexed
    for (const command of list) {
      this.#byName.set(command.name, command)
      if (!this.#byFolded.has(fold(command.name))) this.#byFolded.set(fold(command.name), command)
      if (command.maxBytes) this.maxBytes = Math.max(this.maxBytes ?? 0, command.maxBytes)
    }
  }

  /** Names match in any letter case, and an exact match wins. */
  find(name: string): Command | undefined {
    return this.#byName.get(name) ?? this.#byFolded.get(fold(name))
  }
}

export const NO_COMMANDS = new Commands([])
