import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { randomToken } from '@tool-bridge/gateway/crypto'
import { newSecret } from '@tool-bridge/gateway/state/keys'
import { writePrivateFile } from './private-file.ts'

const MAKERS = { TB_BOOTSTRAP_ADMIN_SK: newSecret, TB_SECRET_ENCRYPTION_KEY: () => randomToken(32) }

export type Variables = Record<string, string | undefined>

export interface Listener {
  host: string
  port: number
  dataDir: string
}

export interface LocalKeys {
  /** The `TB_*` variables for the gateway, with both keys. */
  env: Record<string, string>
  /** The file that holds the admin key, unless the environment gave it. */
  adminKeyFile?: string
  /** The admin key was made just now. */
  firstRun: boolean
}

/** A file that was misread would seem to lack its keys, and new ones would take their place. */
function readEnvText(file: string): string {
  const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : ''
  if (text.includes('\0')) throw new Error(`${file} is not UTF-8 text; save it as UTF-8`)
  return text.replace(/\r\n?/g, '\n')
}

export function readEnvFile(file: string): Variables {
  return parseEnv(readEnvText(file))
}

export function listenerOf(env: Variables, defaultDataDir: string, cwd = process.cwd()): Listener {
  const port = env.TB_PORT || env.PORT || '8787'
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new Error(`TB_PORT must be a port number, not "${port}"`)
  return {
    host: env.TB_HOST || '127.0.0.1',
    port: Number(port),
    dataDir: resolve(cwd, env.TB_DATA_DIR || defaultDataDir),
  }
}

/** Completes the environment with the keys kept in the data folder, making those that it lacks. */
export function withLocalKeys(given: Variables, dataDir: string): LocalKeys {
  const file = join(dataDir, 'keys.env')
  const set = [...Object.entries(readEnvFile(file)), ...Object.entries(given)].filter(
    (entry): entry is [string, string] => entry[0].startsWith('TB_') && !!entry[1],
  )
  const env: Record<string, string> = { TB_ALLOW_INSECURE_HTTP: 'loopback', ...Object.fromEntries(set) }
  const made = Object.entries(MAKERS).flatMap(([name, make]) => (env[name] ? [] : [[name, make()] as const]))
  if (made.length > 0) {
    const lines = [readEnvText(file).trimEnd(), ...made.map(([name, value]) => `${name}=${value}`)]
    writePrivateFile(file, `${lines.join('\n').trimStart()}\n`)
  }
  return {
    env: { ...env, ...Object.fromEntries(made) },
    adminKeyFile: given.TB_BOOTSTRAP_ADMIN_SK ? undefined : file,
    firstRun: !env.TB_BOOTSTRAP_ADMIN_SK,
  }
}
