import type { skillhubCommands } from '@tool-bridge/core/commands/skillhub'
import { conflict, invalid, isTbError } from '@tool-bridge/core/errors'
import type { Skill, SkillFile } from '@tool-bridge/core/skill/skill'
import { counted } from '@tool-bridge/core/text'
import { type Commands, listAll } from '@tool-bridge/sdk/client'
import { arg, command, flag, formatTime, styled } from '../../framework/index.ts'
import { inParallel } from '../../framework/parallel.ts'
import { deliver, openContent } from './deliver.ts'
import { hiddenFlag } from './local-folder.ts'
import { printSearch, searchFlags } from './namespace-search.ts'
import { type FetchedFile, readSkillFolder, writeSkillFolder } from './skill-folder.ts'

type Verbs = typeof skillhubCommands

const FETCH_ATTEMPTS = 3

const hub = arg.required('The hub, such as skills')
const id = arg.required("The skill's id")

/** A context answers `list` and `search` too. */
function idIn(hub: string, skill: { id?: string }): string {
  if (skill.id === undefined) throw invalid(`${hub} is not a skill hub`, { hint: `See tb help ${hub}` })
  return skill.id
}

export const ls = command({
  args: { hub },
  flags: { limit: flag.limit },
  async run({ args, flags }, { client, out }) {
    out.list(
      await listAll((opts) => client.at<Verbs>(args.hub).list({ opts }), flags),
      {
        id: (skill) => idIn(args.hub, skill),
        version: (skill) => skill.version,
        updated: (skill) => formatTime(skill.updatedAt),
        description: (skill) => skill.description,
      },
      'No skills yet.',
    )
  },
})

export const search = command({
  args: { hub, query: arg.required('The words to look for') },
  flags: searchFlags,
  run: ({ args, flags }, { client, out }) =>
    printSearch(
      out,
      flags,
      (opts) => client.at<Verbs>(args.hub).search({ query: args.query, opts }),
      (skill) => {
        out.line(styled('bold', idIn(args.hub, skill)))
        out.line('  ', skill.description)
      },
    ),
})

async function fetched({ path, content, executable }: SkillFile, signal: AbortSignal): Promise<FetchedFile> {
  const response = await openContent(content, signal)
  return { path, executable, bytes: new Uint8Array(await response.arrayBuffer()) }
}

/** All the files of one version. It starts again if the skill is published anew meanwhile. */
async function fetchSkill(verbs: Commands<Verbs>, id: string, signal: AbortSignal): Promise<FetchedFile[]> {
  for (let attempt = 1; ; attempt++) {
    const { files } = (await verbs.get({ id }, { signal })) as Skill
    try {
      return await inParallel(files, async ({ path, version }) => {
        const file = (await verbs.get({ id, file: path }, { signal })) as SkillFile
        if (file.version !== version) throw conflict(`${id} kept changing while it was fetched`)
        return fetched({ ...file, path }, signal)
      })
    } catch (error) {
      const isChange = isTbError(error) && ['conflict', 'not_found'].includes(error.code)
      if (!isChange || attempt === FETCH_ATTEMPTS) throw error
    }
  }
}

export const get = command({
  args: { hub, id },
  flags: {
    file: flag.string('One file of the skill, in place of SKILL.md', 'path'),
    out: flag.out('The folder to save the files in', 'dir'),
  },
  examples: ['tb skill get skills pdf-forms --out .claude/skills/pdf-forms'],
  async run({ args: { hub, id }, flags: { file, out: folder } }, context) {
    const { client, out, signal } = context
    const verbs = client.at<Verbs>(hub)
    if (folder === undefined) {
      const found = await verbs.get({ id, file }, { signal })
      return out.json
        ? out.result(found)
        : deliver({ contentType: 'text/markdown', ...found }, undefined, context)
    }
    const files =
      file === undefined
        ? await fetchSkill(verbs, id, signal)
        : [
            await fetched(
              { ...((await verbs.get({ id, file }, { signal })) as SkillFile), path: file },
              signal,
            ),
          ]
    await writeSkillFolder(folder, files)
    out.done({ id, out: folder, files: files.map(({ path }) => path) }, `Saved ${file ?? id} in ${folder}`)
  },
})

export const publish = command({
  args: { hub, dir: arg.required('The folder that holds SKILL.md') },
  flags: { id: flag.string('The id; by default, it follows the name in SKILL.md', 'id'), hidden: hiddenFlag },
  examples: ['tb skill publish skills ./pdf-forms'],
  async run({ args, flags }, { client, out }) {
    const files = await readSkillFolder(args.dir, flags.hidden, out)
    const skill = await client.at<Verbs>(args.hub).publish({ id: flags.id, files })
    out.done(skill, `Published ${skill.id} (${counted(skill.fileCount, 'file')})`)
  },
})

export const rm = command({
  args: { hub, id },
  flags: { yes: flag.yes },
  async run({ args, flags }, { client, out, confirm }) {
    await confirm(`Remove the skill ${args.id} from ${args.hub}?`, flags.yes)
    await client.at<Verbs>(args.hub).remove({ id: args.id })
    out.done({ ok: true }, `Removed ${args.id}`)
  },
})
