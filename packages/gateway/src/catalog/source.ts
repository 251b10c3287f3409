import { isTbError, messageOf } from '@tool-bridge/core/errors'
import type { Gateway } from '../gateway.ts'
import type { Source } from '../kinds/kind.ts'
import type { Call } from '../pipeline/call.ts'
import type { NodeRecord } from '../state/nodes.ts'
import { type Arrange, type InvokeTool, toolCommands } from './commands.ts'
import { markFailing, storeTools } from './refresh.ts'
import type { ToolList } from './tool-list.ts'

/** Signs of a stale list make the gateway ask the upstream at most this often. */
const SUSPICION_PACE_MS = 2000
/** Workers end background work 30 s after the reply, sooner than an upstream times out. */
const OVERDUE_MS = 25_000

export interface ToolUpstream<Route> {
  invoke: InvokeTool<Route>
  arrange?: Arrange<Route>
  /** The whole current list, or `undefined` where it is fixed. After an incomplete walk it must throw. */
  list?(call: Call): Promise<ToolList<Route> | undefined>
}

/** A node whose commands are a stored tool list. It serves the last good list and keeps it fresh. */
export function toolSource<Route>(
  node: NodeRecord<unknown>,
  gateway: Gateway,
  upstream: ToolUpstream<Route>,
): Source {
  let listedAt = Date.parse(node.updatedAt)
  let suspectedAt = 0

  async function refresh(call: Call): Promise<void> {
    listedAt = Date.now()
    let list: ToolList<Route> | undefined
    try {
      list = await upstream.list?.(call)
    } catch (error) {
      if (!call.departure?.cancelled) await markFailing(gateway, node, messageOf(error))
      return
    }
    if (list) await storeTools(gateway, node, list)
  }

  function refreshLater(call: Call): void {
    if (!upstream.list) return
    const overdue = setTimeout(() => {
      const message = `the upstream did not list its tools within ${OVERDUE_MS / 1000} s`
      gateway.background('mount_health', markFailing(gateway, node, message))
    }, OVERDUE_MS)
    const refreshed = refresh(call.detached()).finally(() => clearTimeout(overdue))
    gateway.background('tool_refresh', refreshed)
  }

  function missed(call: Call): void {
    if (Date.now() - suspectedAt < SUSPICION_PACE_MS) return
    suspectedAt = Date.now()
    refreshLater(call)
  }

  const invoke: InvokeTool<Route> = async (tool, args, call) => {
    try {
      const result = await upstream.invoke(tool, args, call)
      if (node.failing) gateway.background('mount_health', markFailing(gateway, node))
      return result
    } catch (error) {
      if (isTbError(error) && error.reason === 'unreachable') {
        gateway.background('mount_health', markFailing(gateway, node, error.message))
      }
      throw error
    }
  }

  return {
    commands(call) {
      if (Date.now() - listedAt > gateway.settings.toolCacheTtlSec * 1000) refreshLater(call)
      return toolCommands(node, gateway, invoke, upstream.arrange)
    },
    refresh,
    missed,
  }
}
