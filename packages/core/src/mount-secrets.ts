import { fingerprint } from './encoding.ts'
import type { Node } from './wire/node.ts'

const PREFIX = 'mount/'

const spelled = (name: string): string => name.replace(/[^\w./-]+/g, '-').slice(0, 100)

/** `mount/<path>/<label>`. Where a secret's name cannot spell that, a fingerprint keeps it unique. */
export function secretNameOf(path: string, label: string): string {
  const wanted = `${PREFIX}${path}/${label}`
  return spelled(wanted) === wanted ? wanted : `${spelled(wanted)}:${fingerprint(wanted)}`
}

/** The secrets that were made for this node and that it names. Any other is the user's own. */
export function ownSecrets(node: Pick<Node, 'path' | 'config'> | undefined): string[] {
  if (!node) return []
  const start = spelled(`${PREFIX}${node.path}/`)
  const named = JSON.stringify(node.config ?? {}).match(/(?<=")mount\/[\w.:@/-]+(?=")/g) ?? []
  return [...new Set(named)].filter((name) => name.startsWith(start) && !name.includes('/', start.length))
}
