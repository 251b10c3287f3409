import type { skillhubCommands } from '@tool-bridge/core/commands/skillhub'
import { plainText } from '@tool-bridge/core/context/content-type'
import { toBase64 } from '@tool-bridge/core/encoding'
import { tooLarge } from '@tool-bridge/core/errors'
import { formatBytes } from '@tool-bridge/core/limits'
import { SKILL_LIMITS } from '@tool-bridge/core/skill/skill'
import type { InputOf } from '@tool-bridge/sdk/client'

export type SkillFiles = InputOf<typeof skillhubCommands.publish>['files']

const pathOf = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name

/** The files of a picked folder. Hidden ones stay behind, as they may hold secrets. A browser sees no file modes. */
export async function readFolder(picked: File[]): Promise<SkillFiles> {
  const files = picked.filter((file) => !/(^|\/)\./.test(pathOf(file)))
  const total = files.reduce((sum, { size }) => sum + size, 0)
  if (total > SKILL_LIMITS.publishBytes)
    throw tooLarge(
      `the folder holds ${formatBytes(total)}; a skill has at most ${formatBytes(SKILL_LIMITS.publishBytes)}`,
    )
  return Promise.all(
    files.map(async (file) => {
      const bytes = new Uint8Array(await file.arrayBuffer())
      const content = plainText(bytes)
      return content === undefined
        ? { path: pathOf(file), content: toBase64(bytes), encoding: 'base64' }
        : { path: pathOf(file), content, executable: content.startsWith('#!') || undefined }
    }),
  )
}
