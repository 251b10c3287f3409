import { conflict, denied } from '@tool-bridge/core/errors'
import { isWithin, type Path, segmentsOf } from '@tool-bridge/core/path'
import type { Gateway } from '../gateway.ts'
import type { Call } from '../pipeline/call.ts'
import { NODES, type NodeRecord } from '../state/nodes.ts'
import { SYSTEM } from '../system/builtin.ts'

const RESERVED_ROOTS = [SYSTEM, 'ui', 'healthz', 'livez', 'readyz']

export function isOperator(call: Call): boolean {
  return call.caller.access.at('system/registry').allows('admin')
}

export function requireOperator(call: Call, to: string): void {
  if (!isOperator(call)) throw denied(`"admin" on system/registry is needed to ${to}`)
}

export function keepsSecrets(call: Call): boolean {
  return call.caller.access.at('system/secret').allows('admin')
}

/** Whether this key may write at a path at all. The answer does not depend on what is there. */
export function checkTarget({ caller, gateway }: Call, path: Path): void {
  const [root] = segmentsOf(path)
  if (root === undefined) throw denied('the root cannot be written; choose a path such as tools/search')
  if ([...RESERVED_ROOTS, ...gateway.settings.reservedRoots].some((reserved) => isWithin(path, reserved))) {
    throw denied(`${path} lies in a reserved part of the tree`)
  }
  const { registerPaths } = caller.key
  if (registerPaths && !registerPaths.some((base) => isWithin(path, base))) {
    throw denied(`this key may register only under: ${registerPaths.join(', ') || 'nothing'}`)
  }
  if (!caller.access.at(path).allows('register')) throw denied(`this key lacks "register" on ${path}`)
}

export function secretsNamedBy(gateway: Gateway, node: Pick<NodeRecord, 'kind' | 'config'>): string[] {
  return (gateway.kind(node.kind)?.secretRefs?.(node.config) ?? []).flatMap((name) => name ?? [])
}

/** Nobody without the right to handle secrets may point one somewhere, or change a node that does. */
export function checkSecrets(call: Call, node: Pick<NodeRecord, 'kind' | 'config'>): string[] {
  const names = secretsNamedBy(call.gateway, node)
  if (names.length > 0 && !keepsSecrets(call)) {
    throw denied('"admin" on system/secret is needed to write a node that names a secret')
  }
  return names
}

/** Whether this key may replace or remove the stored node, if there is one. */
export function checkExisting(call: Call, node: NodeRecord | undefined): void {
  if (!node) return
  const { key, access } = call.caller
  if (node.registeredBy !== key.id && !access.at(node.path).allows('admin')) {
    throw conflict(`${node.path} was registered by another key; changing it takes "admin" there`)
  }
  checkSecrets(call, node)
}

/** The stored node at a path as it is now, if there is one. It throws unless this key could rewrite it. */
export async function writableNode(call: Call, path: Path): Promise<NodeRecord | undefined> {
  checkTarget(call, path)
  await call.gateway.state.sync()
  const node = call.gateway.state.get(NODES, path)
  checkExisting(call, node)
  return node
}
