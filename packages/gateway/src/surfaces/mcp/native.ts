import { isTbError } from '@tool-bridge/core/errors'
import { fold, joinPath, urlPath } from '@tool-bridge/core/path'
import { keyHolding } from '../../control/approvals/rules.ts'
import { spendBudget } from '../../control/budgets/step.ts'
import type { Relay } from '../../kinds/relay.ts'
import type { Call } from '../../pipeline/call.ts'
import { invoke, observed } from '../../pipeline/invoke.ts'
import type { Target } from '../../pipeline/resolve.ts'
import { mayInvoke } from '../../pipeline/visibility.ts'
import { pathsUnder, toolsUnder } from './listing.ts'
import { exactMcpOf, type Toolset, unknownTool } from './toolset.ts'

const METERED = new Set(['resources/read', 'prompts/get'])

/**
 * Resources and prompts have no paths, so no scope can single them out, and they may hold what a
 * denied tool would give. They go only to a key that may call the whole node without approval.
 */
async function relayAt(
  call: Call,
  { node, access, bare, command, path }: Target,
): Promise<Relay | undefined> {
  if (bare || command || !access.allows('call') || access.denies('read')) return undefined
  const source = call.gateway.source(node)
  const { relay } = source
  const isHeld = (name: string): boolean => keyHolding(call.caller, joinPath(path, fold(name))) !== undefined
  if (!relay || isHeld('~mcp')) return undefined
  const { list } = await source.commands(call)
  if (!list.every((it) => mayInvoke(call, access, it) && !isHeld(it.name))) return undefined
  return {
    ...relay,
    request: (call, method, params) =>
      observed({ gateway: call.gateway, call, path: `${path}/~mcp` }, async () => {
        if (METERED.has(method)) await spendBudget(call)
        return relay.request(call, method, params)
      }),
  }
}

/** `/<path>/~mcp`: the commands at and under a path, each as a tool of its own. */
export function nativeToolset(target: Target): Toolset {
  const { node, bare } = target
  return {
    instructions: bare ? '' : node.description,
    list: (call) => toolsUnder(call, target),
    relay: (call) => relayAt(call, target),

    async call(call, { name, args, exactArgs }) {
      const paths = await pathsUnder(call, target, name)
      const listed = paths.get(name)
      if (!listed && target.command) throw unknownTool(name, paths.keys())
      call.exactArgs = exactArgs
      // A name that is not listed goes to the node, so that the pipeline refuses it, records it and looks again.
      const { path, tool } = listed ?? { path: urlPath(node.path), tool: name }
      const result = await invoke(call, path, () => ({ tool, args })).catch((error) => {
        throw !listed && isTbError(error) && error.status === 404 ? unknownTool(name, paths.keys()) : error
      })
      return exactMcpOf(result)
    },
  }
}
