import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { parseJsonc } from '@tool-bridge/core/document'
import { invalid } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { setJsonc } from '../files/jsonc.ts'
import { setToml, valueOfToml } from '../files/toml.ts'

const SERVER = 'toolbridge'
const INSTALLED_CLI = 'node_modules/toolbridge/dist/cli.js'

export type Launch = { command: string; args: string[] }

/** An agent that can start the bridge. */
export interface Target {
  /** Its settings file, from the project's root. */
  file: string
  /** What stands for the project's root in that file, where the agent has such a variable. */
  rootVariable?: string
  edit(text: string, launch: Launch): string
  /** The agent's own command that registers a server for one project. */
  register?(launch: Launch): string[]
  note: string
}

/** A gateway's `/~mcp` may well have this name, and an entry with both a URL and a command is neither. */
function unlessRemote(edited: string, settings: unknown, servers: string): string {
  const entry = (settings as Record<string, Record<string, JsonObject>>)[servers]?.[SERVER]
  if (entry?.url !== undefined) throw invalid(`has a remote server named "${SERVER}"; rename that first`)
  return edited
}

// Key by key, so that what the user added to the entry, such as `env`, stays.
const inJson =
  (servers: string): Target['edit'] =>
  (text, launch) => {
    const edited = Object.entries({ type: 'stdio', ...launch }).reduce(
      (soFar, [key, value]) => setJsonc(soFar, [servers, SERVER, key], value),
      text,
    )
    return unlessRemote(edited, parseJsonc(edited, 'the file'), servers)
  }

const inToml: Target['edit'] = (text, launch) => {
  const edited = setToml(text, ['mcp_servers', SERVER], launch)
  return unlessRemote(edited, valueOfToml(edited), 'mcp_servers')
}

// biome-ignore lint/suspicious/noTemplateCurlyInString: the editors expand it
const WORKSPACE = '${workspaceFolder}'

export const TARGETS: Record<string, Target> = {
  'claude-code': {
    file: '.mcp.json',
    edit: inJson('mcpServers'),
    register: ({ command, args }) => [
      'claude',
      'mcp',
      'add',
      '--scope',
      'project',
      SERVER,
      '--',
      command,
      ...args,
    ],
    note: 'Claude Code asks you to approve the server when it next starts here.',
  },
  cursor: {
    file: '.cursor/mcp.json',
    rootVariable: WORKSPACE,
    edit: inJson('mcpServers'),
    note: 'Restart Cursor to load the server.',
  },
  vscode: {
    file: '.vscode/mcp.json',
    rootVariable: WORKSPACE,
    edit: inJson('servers'),
    note: 'Start the server from that file in VS Code.',
  },
  codex: {
    file: '.codex/config.toml',
    edit: inToml,
    note: "Codex reads a project's settings only once you trust the project.",
  },
}

/**
 * How the agent starts the bridge from any working directory. It names the project's own copy where there
 * is one, else `runningCli`, and never `npx`, which may download a package.
 */
export function launchOf(target: Target, root: string, runningCli: string): Launch {
  const base = target.rootVariable ?? root
  const cli = existsSync(join(root, INSTALLED_CLI)) ? `${base}/${INSTALLED_CLI}` : runningCli
  return { command: 'node', args: [cli, 'mcp', '--project', base] }
}
