import { mkdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { fromUtf8 } from '@tool-bridge/core/encoding'
import { invalid } from '@tool-bridge/core/errors'
import { isObject } from '@tool-bridge/core/json'
import { writePrivateFile } from '@tool-bridge/server/private-file'

export interface Profile {
  baseUrl: string
  sk: string
}

export interface Config {
  current?: string
  profiles: Record<string, Profile>
  device?: { id: string }
}

export function configPath(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'tool-bridge', 'config.json')
}

const isProfile = (value: unknown): boolean =>
  isObject(value) && typeof value.baseUrl === 'string' && typeof value.sk === 'string'

export function readConfig(): Config {
  const file = configPath()
  const refuse = (why: string): Error =>
    invalid(`${file} ${why}`, { hint: 'Mend it, or delete it and run tb login.' })
  let config: unknown
  try {
    config = JSON.parse(fromUtf8(readFileSync(file)).trim() || '{}')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { profiles: {} }
    // The parser's own message quotes the text, which holds keys.
    throw error instanceof SyntaxError ? refuse('is not valid JSON') : error
  }
  const profiles = isObject(config) ? (config.profiles ?? {}) : undefined
  if (!isObject(profiles) || !Object.values(profiles).every(isProfile)) {
    throw refuse('does not hold {profiles:{<name>:{baseUrl,sk}}}')
  }
  return { ...(config as object), profiles } as Config
}

export function profileOf({ profiles }: Config, name: string | undefined): Profile | undefined {
  return name !== undefined && Object.hasOwn(profiles, name) ? profiles[name] : undefined
}

export function updateConfig(change: (config: Config) => Config): void {
  const file = configPath()
  const text = `${JSON.stringify(change(readConfig()), null, 2)}\n`
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  writePrivateFile(file, text)
}
