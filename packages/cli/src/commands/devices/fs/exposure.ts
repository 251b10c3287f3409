import { contextCommands, type VerbArgs } from '@tool-bridge/core/commands/context'
import { conflict, denied, invalid, notFound, toolError } from '@tool-bridge/core/errors'
import { parseWith } from '@tool-bridge/core/schema/zod'
import { quote } from '@tool-bridge/core/text'
import type { DeviceCall } from '@tool-bridge/sdk/device'
import type { Exposure } from '../exposure.ts'
import { get, list } from './read.ts'
import { Roots } from './roots.ts'
import { search } from './search.ts'
import { remove, update, write } from './write.ts'

const VERBS = { list, get, search, write, update, delete: remove }

type Verb = keyof typeof VERBS
type Run = (roots: Roots, args: VerbArgs<Verb>, call: DeviceCall) => Promise<unknown>

/** The system's own message names the real path, which is none of the caller's business. */
function publicFailure(error: unknown, { command, arguments: args }: DeviceCall): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException
  if (!syscall) return error
  const path = quote(args.path ?? '')
  const isFileInTheWay = code === 'ENOTDIR' || code === 'EEXIST'
  if (isFileInTheWay && command === 'write') return conflict(`a file lies where ${path} needs a folder`)
  if (isFileInTheWay || code === 'ENOENT')
    return notFound(`there is no ${command === 'list' ? 'folder' : 'entry'} ${path}`)
  if (code === 'EACCES' || code === 'EPERM' || code === 'EROFS')
    return denied(`the device may not ${command} ${path}`)
  if (code === 'ENAMETOOLONG') return invalid(`${path} has a name too long for the device`)
  return toolError(`the device could not ${command} ${path}: ${code}`)
}

export async function exposeFolders(folders: string[], readOnly: boolean): Promise<Exposure> {
  const roots = await Roots.open(folders)
  /** Writes take turns, so that `ifVersion` holds between callers. */
  let writing: Promise<unknown> = Promise.resolve()

  function run(call: DeviceCall): Promise<unknown> {
    if (!Object.hasOwn(VERBS, call.command)) throw notFound(`fs has no command ${quote(call.command)}`)
    const verb = call.command as Verb
    const { action, input } = contextCommands[verb]
    const args = parseWith(input, call.exactArguments, 'arguments')
    const perform = (): Promise<unknown> => (VERBS[verb] as Run)(roots, args, call)
    if (action === 'read') return perform()
    if (readOnly) throw denied('this device exposes its folders read-only', { reason: 'read_only' })
    writing = writing.then(perform, perform)
    return writing
  }

  const shown = [...roots.folders].map(([name, real]) => `${name}/ is ${real}`).join(', ')
  return {
    expose: { fs: { roots: [...roots.folders.keys()], readOnly } },
    summary: `${readOnly ? 'read-only' : 'read and write'}: ${shown}`,
    detail: ({ arguments: args }) => args.path ?? args.query,
    handle: (call) => run(call).catch((error) => Promise.reject(publicFailure(error, call))),
    close: async () => void (await writing.catch(() => {})),
  }
}
