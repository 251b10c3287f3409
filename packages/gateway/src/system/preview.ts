import type { ArgsOf } from '@tool-bridge/core/commands/declare'
import type { previewCommand, ScopePreview } from '@tool-bridge/core/commands/preview'
import { Call } from '../pipeline/call.ts'
import { callerOf } from '../pipeline/caller.ts'
import { resolve } from '../pipeline/resolve.ts'
import { treeFor } from '../pipeline/tree.ts'
import { invocableCommands } from '../pipeline/visibility.ts'

/** The asking key's scopes stay above the previewed ones, so a preview shows it nothing new. */
export async function preview(
  { scopes, path = '', depth }: ArgsOf<typeof previewCommand>,
  { gateway, caller, departure }: Call,
): Promise<ScopePreview> {
  const call = new Call(gateway, callerOf({ ...caller.key, scopes }, caller.layers), undefined, { departure })
  const commands = await invocableCommands(call, await resolve(call, path))
  return { ...(await treeFor(call, path, depth)), commands: commands.map(({ name }) => name) }
}
