import { vi } from 'vitest'
import { useGateway } from '../../../../scripts/testing/gateway.ts'
import { ScriptedMcp } from '../../../../scripts/testing/mcp-scripted.ts'
import { useServer } from '../../../../scripts/testing/mcp-servers.ts'

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000 })

/** A gateway, and scripted MCP servers to mount on it. */
export function useScriptedMounts() {
  const { admin } = useGateway()
  const server = useServer(new ScriptedMcp())
  const names = async (path, query = '', api = admin) =>
    (await api.json(`${path}/~help${query}`)).cmds.map(({ name }) => name)
  const mount = (path, script, config = {}) =>
    admin.mount(path, 'mcp', { url: server.serve(path, script), ...config })
  return { admin, server, names, mount }
}
