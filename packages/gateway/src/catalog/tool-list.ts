import { tooLarge } from '@tool-bridge/core/errors'
import { isObject } from '@tool-bridge/core/json'
import { LIMITS } from '@tool-bridge/core/limits'
import { describeProblems } from '@tool-bridge/core/schema/problems'
import { parseSent } from '@tool-bridge/core/schema/sent'
import type { SharedSchemas } from '@tool-bridge/core/schema/shared'
import { schemaFault } from '@tool-bridge/core/schema/validate'
import { problemsOfZod } from '@tool-bridge/core/schema/zod'
import { clip, quote } from '@tool-bridge/core/text'
import type { JsonSchema, ToolSpec } from '@tool-bridge/core/tool'
import { toolSpec } from '@tool-bridge/core/wire/common'

/** A tool under its upstream name. */
export interface StoredTool<Route = unknown> extends ToolSpec {
  /** What the kind needs in order to call it. */
  route?: Route
}

export interface ToolList<Route = unknown> {
  tools: StoredTool<Route>[]
  /** Stored once, however many tools refer to them. The kind has checked them. */
  schemas?: SharedSchemas
}

/** Keeps the names and descriptions of the fields, and leaves checking them to the tool. */
function loosened(schema: JsonSchema): JsonSchema {
  const fields = Object.entries(isObject(schema.properties) ? schema.properties : {}).map(([name, field]) => {
    const sound = isObject(field) && !schemaFault(field) && !JSON.stringify(field).includes('"$ref"')
    const description =
      isObject(field) && typeof field.description === 'string' ? field.description : undefined
    return [name, sound ? field : { description }]
  })
  const required = Array.isArray(schema.required) ? schema.required : undefined
  const loose = { type: 'object', properties: Object.fromEntries(fields), required }
  // Fields that are sound one by one can still be too much together.
  return schemaFault(loose) ? { type: 'object' } : loose
}

/** Repairs or withholds each odd tool by itself, and says why, so that it cannot spoil the rest. */
export function vetTools(list: ToolList): { tools: StoredTool[]; warnings: string[] } {
  if (list.tools.length > LIMITS.toolsPerNode)
    throw tooLarge(`a node has at most ${LIMITS.toolsPerNode} tools; mount them on several nodes`)
  const tools = new Map<string, StoredTool>()
  const warnings: string[] = []
  for (const given of list.tools) {
    const warn = (what: string): number =>
      warnings.push(clip(`${quote(clip(String(given?.name), 80))} ${what}`, 300))
    const parsed = parseSent(toolSpec, given)
    if (!parsed.success) warn(`is withheld: ${describeProblems(problemsOfZod(parsed.error))}`)
    else if (tools.has(given.name)) warn('is listed twice; the first is kept')
    else {
      const tool: StoredTool = { ...parsed.data, route: given.route }
      for (const side of ['inputSchema', 'outputSchema'] as const) {
        const schema = tool[side]
        const fault = schema && schemaFault(schema, list.schemas)
        if (!fault) continue
        warn(`has a faulty ${side}, which was loosened: ${fault}`)
        tool[side] = loosened(schema)
      }
      tools.set(tool.name, tool)
    }
  }
  return { tools: [...tools.values()], warnings }
}
