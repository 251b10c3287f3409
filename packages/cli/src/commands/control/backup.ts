import { invalid, isTbError, TbError } from '@tool-bridge/core/errors'
import { formatBytes } from '@tool-bridge/core/limits'
import { arg, type Context, command, flag } from '../../framework/index.ts'
import { withProgress } from '../content/progress.ts'
import { readBackup, writeBackup } from './backup-file.ts'

async function* pagesOf(
  { client, signal }: Context,
  count: (length: number) => void,
): AsyncGenerator<string> {
  const waiting: (string | undefined)[] = [undefined]
  while (waiting.length > 0) {
    const { page, parts } = await client.system.backup.read({ part: waiting.pop() }, { signal })
    waiting.push(...parts.reverse())
    if (page === undefined) continue
    count(page.length)
    yield page
  }
}

export const backup = command({
  args: { file: arg.optional('The file to write; standard output when left out') },
  flags: { out: flag.out('The file, as a flag') },
  examples: ['tb backup gateway.tb.gz'],
  async run({ args, flags }, context) {
    const { out } = context
    if (args.file && flags.out) throw invalid('name the file once, as an argument or with --out')
    const file = args.file ?? flags.out ?? '-'
    if (file === '-' && process.stdout.isTTY) throw invalid('name the file to write, such as gateway.tb.gz')
    let bytes = 0
    await withProgress(undefined, (progress) =>
      writeBackup(
        file,
        pagesOf(context, (length) => {
          bytes += length
          progress.add(length)
        }),
      ),
    )
    if (file !== '-') out.done({ file, bytes }, `Wrote ${file} (${formatBytes(bytes)} before compression)`)
    out.note("Its secrets open only with this gateway's TB_SECRET_ENCRYPTION_KEY, which is not in it.")
  },
})

export const restore = command({
  args: { file: arg.required('A file from tb backup; - is standard input') },
  flags: { yes: flag.yes },
  examples: ['tb restore gateway.tb.gz'],
  async run({ args: { file }, flags }, { client, out, confirm }) {
    await confirm(
      `Replace all data of ${client.baseUrl}, deleting the keys, mounts, secrets and objects that the backup lacks?`,
      flags.yes,
    )
    const api = client.system.backup
    const { id } = await api.begin()
    const digest = await withProgress(undefined, (progress) =>
      readBackup(file, (page) => api.stage({ id, page }).then(() => progress.add(page.length))),
    ).catch(async (error) => {
      await api.abort({ id }).catch(() => {})
      throw error
    })
    try {
      while (!(await api.restore({ id, digest })).done);
    } catch (error) {
      if (!isTbError(error)) throw error
      throw new TbError(error.code, `the restore did not finish: ${error.message}`, {
        hint: 'The gateway may hold a mix of both states. Run the same restore again.',
      })
    }
    out.done({ ok: true }, `Restored ${file}`)
  },
})
