import { invalid, messageOf } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { type Problem, problemsError } from '@tool-bridge/core/schema/problems'
import type { SharedSchemas } from '@tool-bridge/core/schema/shared'
import { type Check, compileSchema } from '@tool-bridge/core/schema/validate'
import { firstLine } from '@tool-bridge/core/text'
import type { Effect, JsonSchema, ToolSpec } from '@tool-bridge/core/tool'
import { type Published, publish } from '@tool-bridge/core/virtualize'
import { LRUCache } from 'lru-cache'
import { after, type Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import { type Command, Commands, type Gist, NO_COMMANDS, type Run } from '../kinds/command.ts'
import { perGateway } from '../per-gateway.ts'
import type { Call } from '../pipeline/call.ts'
import type { Result } from '../pipeline/result.ts'
import type { NodeRecord, ToolsRef } from '../state/nodes.ts'
import { type IndexEntry, loadIndex, loadShared, loadStandalone, loadTool } from './storage.ts'
import type { StoredTool } from './tool-list.ts'

export type InvokeTool<Route> = (tool: StoredTool<Route>, args: JsonObject, call: Call) => Promise<Result>

/** Where a kind takes its arguments in a second layout, this gives them in the schema's. */
export type Arrange<Route> = (tool: StoredTool<Route>, args: JsonObject) => JsonObject

/** How many commands stay in memory, so that a walk over a huge tree cannot fill an isolate. */
const KEPT_COMMANDS = 20_000
const kept = perGateway(() => new LRUCache<object, Commands>({ maxSize: KEPT_COMMANDS }))
/** Two lists can have a page in common and differ in their shared schemas, so a check belongs to both. */
const checks = new WeakMap<object, WeakMap<StoredTool, Check>>()
const UNSHARED = {}

function checkOf(tool: StoredTool, schema: JsonSchema, shared?: SharedSchemas): Check {
  const known = checks.get(shared ?? UNSHARED)?.get(tool)
  if (known) return known
  const check = compileSchema(schema, shared)
  checks.set(shared ?? UNSHARED, (checks.get(shared ?? UNSHARED) ?? new WeakMap()).set(tool, check))
  return check
}

function problemsWith(tool: StoredTool, args: JsonObject, shared?: SharedSchemas): Problem[] {
  if (!tool.inputSchema) return []
  try {
    return checkOf(tool, tool.inputSchema, shared)(args)
  } catch (error) {
    throw invalid(`the tool's own schema cannot be applied: ${messageOf(error)}`)
  }
}

interface Mounted<Route> {
  gateway: Gateway
  ref: ToolsRef
  invoke: InvokeTool<Route>
  arrange: Arrange<Route> | undefined
}

class ToolCommand<Route> implements Command {
  readonly action = 'call'
  readonly name: string
  readonly effect: Effect | undefined
  readonly confirm: boolean
  readonly summary: string
  readonly signature: string
  readonly #published: Published<IndexEntry>
  readonly #mounted: Mounted<Route>

  constructor(published: Published<IndexEntry>, mounted: Mounted<Route>) {
    const { tool, name, description } = published
    this.name = name
    this.effect = tool.effect
    this.confirm = tool.confirm ?? false
    this.summary = description === undefined ? tool.summary : firstLine(description)
    this.signature = tool.signature
    this.#published = published
    this.#mounted = mounted
  }

  async spec(): Promise<ToolSpec> {
    const { gateway, ref } = this.#mounted
    const { route: _, ...spec } = await loadStandalone(gateway, ref, this.#published.tool)
    return { ...spec, name: this.name, description: this.#published.description ?? spec.description }
  }

  async gist(): Promise<Gist> {
    const { description, inputSchema } = await this.#load()
    return {
      description: this.#published.description ?? description,
      inputSchema,
      shared: await this.#shared(),
    }
  }

  async upstream(): Promise<unknown> {
    const { name, route } = await this.#load()
    return [name, route]
  }

  prepare(args: JsonObject): Eventually<Run> {
    const { arrange, invoke } = this.#mounted
    return after(this.#load(), (tool) =>
      after(this.#shared(), (shared): Run => {
        const problems = problemsWith(tool, arrange?.(tool, args) ?? args, shared)
        if (problems.length > 0) throw problemsError('arguments', problems)
        return (call) => invoke(tool, call.exactArgs ?? args, call)
      }),
    )
  }

  #shared(): Eventually<SharedSchemas | undefined> {
    return this.#published.tool.shared && loadShared(this.#mounted.gateway, this.#mounted.ref)
  }

  #load(): Eventually<StoredTool<Route>> {
    return loadTool(this.#mounted.gateway, this.#mounted.ref, this.#published.tool)
  }
}

/** The commands of a node's stored tool list, as its `virtualize` presents them. */
export function toolCommands<Route>(
  node: NodeRecord<unknown>,
  gateway: Gateway,
  invoke: InvokeTool<Route>,
  arrange?: Arrange<Route>,
): Eventually<Commands> {
  const ref = node.tools
  if (!ref) return NO_COMMANDS
  return (
    kept(gateway).get(node) ??
    after(loadIndex(gateway, ref), (index) => {
      const mounted = { gateway, ref, invoke, arrange }
      const list = publish(index, node.virtualize).map((published) => new ToolCommand(published, mounted))
      const commands = new Commands(list, true)
      kept(gateway).set(node, commands, { size: Math.min(list.length + 1, KEPT_COMMANDS) })
      return commands
    })
  )
}
