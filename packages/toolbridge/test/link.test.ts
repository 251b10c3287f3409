import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, config, folder } from './project.ts'

const link = (project, target, ...more) => project.cli('link', '--project', '.', '--target', target, ...more)

test('--dry-run prints the command and writes nothing', () => {
  const project = folder(config({}))
  expect(link(project, 'claude-code', '--dry-run').stdout).toContain(
    'claude mcp add --scope project toolbridge -- node',
  )
  expect(readdirSync(project.root)).toEqual(['toolbridge.config.json'])
})

test.each([
  ['claude-code', '.mcp.json', 'mcpServers'],
  ['cursor', '.cursor/mcp.json', 'mcpServers'],
  ['vscode', '.vscode/mcp.json', 'servers'],
])('%s gets a new %s', (target, file, key) => {
  const project = folder(config({}))
  link(project, target)
  const root = target === 'claude-code' ? project.root : expect.stringContaining('{workspaceFolder}')
  const toolbridge = { type: 'stdio', command: 'node', args: [CLI, 'mcp', '--project', root] }
  expect(JSON.parse(project.read(file))).toEqual({ [key]: { toolbridge } })
  expect(link(project, target).stdout).toContain('up to date')
})

test('comments, BOM, line ends, mode and a symlink are kept', () => {
  const head = '\uFEFF{\r\n\t// mine\r\n\t"servers": {\r\n\t\t"other": {"command":"x"}, // last'
  const tail = '\r\n\t},\r\n}\r\n'
  const project = folder({ ...config({}), 'real.json': head + tail, '.vscode/settings.json': '{}' })
  chmodSync(join(project.root, 'real.json'), 0o600)
  symlinkSync('../real.json', join(project.root, '.vscode/mcp.json'))
  link(project, 'vscode')
  const text = project.read('real.json')
  expect(text.startsWith(`${head}\r\n\t\t"toolbridge": {`) && text.endsWith(tail)).toBe(true)
  expect(text).not.toMatch(/[^\r]\n/)
  expect(statSync(join(project.root, 'real.json')).mode & 0o777).toBe(0o600)
  expect(lstatSync(join(project.root, '.vscode/mcp.json')).isSymbolicLink()).toBe(true)
})

test.each([
  ['cursor', '.cursor/mcp.json', '{"mcpServers":{"toolbridge":{"url":"https://tb.example/~mcp"}}}'],
  ['codex', '.codex/config.toml', '[mcp_servers.toolbridge]\nurl = "https://tb.example/~mcp"\n'],
])('%s keeps a remote server of the same name', (target, file, text) => {
  const project = folder({ ...config({}), [file]: text })
  expect(link(project, target).stderr).toContain('has a remote server named')
  expect(project.read(file)).toBe(text)
})

test('a link to a missing file is not replaced', () => {
  const project = folder(config({}))
  symlinkSync('elsewhere.json', join(project.root, '.mcp.json'))
  expect(link(project, 'claude-code').stderr).toContain('is a link to a file that does not exist')
})

test('Codex: the table is added, or updated in place', () => {
  const file = '.codex/config.toml'
  const mine = '# mine\nnote = """\n[mcp_servers.toolbridge]\n"""\n'
  const fresh = folder({ ...config({}), [file]: mine })
  const args = (project) => `args = ["${CLI}", "mcp", "--project", "${project.root}"]`
  link(fresh, 'codex')
  expect(fresh.read(file)).toBe(`${mine}\n[mcp_servers.toolbridge]\ncommand = "node"\n${args(fresh)}\n`)

  const env = '\n[mcp_servers.toolbridge.env]\nA = "1"\n'
  const old = folder({ ...config({}), [file]: `[mcp_servers."toolbridge"]\ncommand = 'npx' # why\n${env}` })
  link(old, 'codex')
  expect(old.read(file)).toBe(`[mcp_servers."toolbridge"]\ncommand = "node" # why\n${args(old)}\n${env}`)
})

test.each([
  ['claude-code', '.mcp.json', '{"mcpServers": {', 'not valid JSON'],
  ['claude-code', '.mcp.json', '{"mcpServers": []}', 'mcpServers is not an object'],
  ['claude-code', '.mcp.json', Buffer.from('{"a":"caf\xe9"}', 'latin1'), 'not UTF-8'],
  ['codex', '.codex/config.toml', 'a = ', 'not valid TOML'],
  ['codex', '.codex/config.toml', 'mcp_servers = {}', 'inline'],
])('%s: a file that cannot be edited is left alone (%#)', (target, file, content, cause) => {
  const project = folder({ ...config({}), [file]: content })
  expect(link(project, target)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
  expect(project.read(file)).toBe(content.toString())
})
