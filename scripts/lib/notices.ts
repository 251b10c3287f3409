import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const LIBRARY = /^.*node_modules\/(@[^/]+\/)?[^/]+/
const NOTICE = /^(licen[cs]e|copying|notice)\b/i

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim())
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but states no licence`)
  const text =
    texts.join('\n\n') || `By ${author?.name ?? author ?? 'its authors'}. It ships no licence text.`
  return `## ${name} ${version}${license ? ` (${license})` : ''}\n\n~~~text\n${text}\n~~~\n`
}

/** The licence of each library that one of a bundle's input files belongs to. */
export function noticesOf(name: string, inputs: string[]): string {
  const folders = new Set(inputs.flatMap((file) => LIBRARY.exec(file)?.[0] ?? []))
  const notices = new Set([...folders].map(noticeOf).sort())
  return [
    `# Libraries bundled in ${name}\n\nThe source of each is the npm package of that name and version, with any patch for it in the repository's patches folder.\n`,
    ...notices,
  ].join('\n')
}
