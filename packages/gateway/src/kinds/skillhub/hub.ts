import type { skillhubCommands } from '@tool-bridge/core/commands/skillhub'
import { conflict, isTbError, unlessHidden } from '@tool-bridge/core/errors'
import { fold } from '@tool-bridge/core/path'
import { parseSkill } from '@tool-bridge/core/skill/parse'
import type { SkillSummary } from '@tool-bridge/core/skill/skill'
import { quote } from '@tool-bridge/core/text'
import type { Namespace } from '../context/storage/namespace.ts'
import type { StoredEntry } from '../context/storage/stored.ts'
import type { Handlers } from '../declared.ts'
import { BUNDLE_TYPE, packBundle } from './bundle.ts'
import { readSkill, readSkillFile } from './read.ts'

const spelling = (name: string): string => fold(name).replace(/[\s-]+/g, ' ')

export function hubHandlers(namespace: Namespace): Handlers<typeof skillhubCommands> {
  const { library, location } = namespace

  async function summaryOf({ path: id, metadata, updatedAt }: StoredEntry): Promise<SkillSummary> {
    const { name = '', description = '', version } = metadata.name ? metadata : await readSkill(namespace, id)
    return { id, name, description, version, updatedAt }
  }

  /** Leaves out what is no skill, and what was removed a moment ago. */
  async function summaries(entries: (StoredEntry & { snippet?: string })[]): Promise<SkillSummary[]> {
    const found = entries
      .filter(({ contentType, path }) => contentType === BUNDLE_TYPE && !path.includes('/'))
      .map((entry) =>
        summaryOf(entry).then(
          (summary) => ({ ...summary, snippet: entry.snippet }),
          (error) => (isTbError(error) && error.code === 'not_found' ? [] : Promise.reject(error)),
        ),
      )
    return (await Promise.all(found)).flat()
  }

  /** An id drops a name's symbols, so "C++ review" and "C# review" would replace each other. */
  async function checkSameSkill(id: string, name: string): Promise<void> {
    const held = await readSkill(namespace, id).catch(unlessHidden)
    if (!held || spelling(held.name) === spelling(name)) return
    throw conflict(`the id ${quote(id)} holds a skill of another name, ${quote(held.name)}`, {
      hint: 'Pass an "id" (--id): another one, or this one to replace it.',
    })
  }

  return {
    async list({ opts }) {
      const page = await library.list(location, '', opts)
      return { ...page, items: await summaries(page.items) }
    },

    async search(input) {
      const page = await library.search(location, input)
      return { ...page, items: await summaries(page.items) }
    },

    get: ({ id, file }, call) =>
      file === undefined ? readSkill(namespace, id) : readSkillFile(namespace, id, file, call),

    async publish(input) {
      const skill = parseSkill(input)
      const { id, heading, files } = skill
      if (input.id === undefined) await checkSameSkill(id, heading.name)
      await (await namespace.objects()).put(namespace.keyOf(id), ...(await packBundle(skill)))
      await library.notice(location, id)
      return { id, name: heading.name, description: heading.description, fileCount: files.length }
    },

    async remove({ id }) {
      await library.delete(location, id)
      return null
    },
  }
}
