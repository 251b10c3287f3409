import { denied, invalid, tooLarge, unsupported } from '@tool-bridge/core/errors'
import { formatBytes, LIMITS } from '@tool-bridge/core/limits'
import { problemsError } from '@tool-bridge/core/schema/problems'
import { parseSent } from '@tool-bridge/core/schema/sent'
import { problemsOfZod } from '@tool-bridge/core/schema/zod'
import { quote } from '@tool-bridge/core/text'
import { publish, type Virtualize } from '@tool-bridge/core/virtualize'
import type { Node } from '@tool-bridge/core/wire/node'
import { type PackedTools, packTools } from '../catalog/storage.ts'
import { randomToken } from '../crypto.ts'
import type { Kind } from '../kinds/kind.ts'
import type { Call } from '../pipeline/call.ts'
import { checkSecretExists } from '../secrets/exists.ts'
import { NODES, type NodeRecord } from '../state/nodes.ts'
import { checkExisting, checkSecrets, checkTarget, isOperator, requireOperator } from './rules.ts'
import { briefWarnings } from './warnings.ts'

/** A parsed NodeInput. Only the gateway's own mounts carry more fields than that. */
export type MountInput = Omit<
  Node,
  'registeredBy' | 'createdAt' | 'updatedAt' | 'failing' | 'warnings' | 'pendingTools'
> &
  Pick<NodeRecord, 'data'>

/** A node that passed every check and its probe, and is not stored yet. */
export interface Draft {
  node: NodeRecord
  previous: NodeRecord | undefined
  tools: PackedTools | undefined
}

function parseConfig(kind: Kind, given: MountInput['config'] = {}): NodeRecord['config'] {
  const { kind: repeated = kind.name, ...rest } = given
  if (repeated !== kind.name) throw invalid(`config.kind is ${quote(repeated)}, but kind is "${kind.name}"`)
  const parsed = parseSent(kind.config, rest)
  if (parsed.success) return parsed.data
  const problems = problemsOfZod(parsed.error).map(({ path, message }) => ({
    path: ['config', ...path],
    message,
  }))
  throw problemsError(`${kind.name} node`, problems)
}

/** A misspelt `hide` would leave a tool exposed, so a name that differs only in case is refused. */
function checkVirtualize({ index }: PackedTools, view: Virtualize = {}): string[] {
  publish(index, view, (clash) => {
    throw clash
  })
  const names = new Set(index.map(({ name }) => name))
  const named = [...(view.hide ?? []), ...Object.keys(view.rename ?? {}), ...Object.keys(view.describe ?? {})]
  return named
    .filter((name) => !names.has(name))
    .map((name) => {
      const meant = index.find((tool) => tool.name.toLowerCase() === name.toLowerCase())
      if (meant)
        throw invalid(`virtualize names ${quote(name)}, which the upstream spells ${quote(meant.name)}`)
      return `virtualize names ${quote(name)}, which the upstream does not list`
    })
}

/** Checks the rules for writing a node, then probes it. The state must be fresh. */
export async function draftNode(call: Call, input: MountInput, internal = false): Promise<Draft> {
  const { gateway } = call
  checkTarget(call, input.path)
  const kind = gateway.kind(input.kind)
  if (!kind) throw unsupported(`this gateway cannot mount ${input.kind} nodes`)
  if (kind.internal && !internal) throw denied(`${input.kind} nodes are written by the gateway alone`)
  const previous = gateway.state.get(NODES, input.path)
  checkExisting(call, previous)
  const config = parseConfig(kind, input.config)
  for (const name of checkSecrets(call, { kind: input.kind, config })) await checkSecretExists(gateway, name)

  const now = new Date().toISOString()
  const continued = previous?.kind === input.kind ? previous : undefined
  const node: NodeRecord = {
    ...input,
    config,
    pin: input.pin || undefined,
    id: continued?.id ?? randomToken(12),
    trusted: isOperator(call) || undefined,
    registeredBy: call.caller.key.id,
    createdAt: continued?.createdAt ?? now,
    updatedAt: now,
  }
  const probed = await kind.probe?.({
    node,
    previous,
    call,
    internal,
    requireOperator: (to) => requireOperator(call, to),
  })
  const tools = probed?.tools && (await packTools(probed.tools))
  if (node.pin && !tools) throw invalid(`pin is for mounts of tools, and this ${input.kind} node lists none`)
  const warnings = [
    ...(probed?.warnings ?? []),
    ...(tools ? [...tools.warnings, ...checkVirtualize(tools, node.virtualize)] : []),
  ]
  const record: NodeRecord = {
    ...node,
    config: probed?.config ?? config,
    data: probed?.data ?? node.data,
    tools: tools?.ref,
    warnings: briefWarnings(warnings),
    failing: probed?.failing ? { message: probed.failing, since: now } : undefined,
  }
  if (JSON.stringify(record).length > LIMITS.nodeRecordLength) {
    throw tooLarge(
      `the node's settings, tools aside, are larger than ${formatBytes(LIMITS.nodeRecordLength)}`,
    )
  }
  return { node: record, previous, tools }
}
