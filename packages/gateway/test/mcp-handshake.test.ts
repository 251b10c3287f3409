import { expect, test } from 'vitest'
import { text } from '../../../scripts/testing/mcp-tools.ts'
import { useScriptedMounts } from './support/scripted-mounts.ts'

const { admin, server } = useScriptedMounts()

test("a refused handshake is reported in the server's words, not as its lack of the legacy transport", async () => {
  server.routes['/picky'] = ({ method }, response) =>
    method === 'POST' ? response.writeHead(400).end('X-Tenant is missing') : response.writeHead(405).end()
  const mounted = admin.mount('picky', 'mcp', { url: `${server.url}/picky` })
  await expect(mounted).rejects.toThrow('X-Tenant is missing')
})

test('a server that takes the id 0 for no id can be used', async () => {
  const url = server.serve('falsy', { say: () => text('hello') })
  const proper = server.routes['/falsy']
  server.routes['/falsy'] = (request, response) =>
    JSON.parse(request.body || '{}').id ? proper(request, response) : response.writeHead(202).end()
  await admin.mount('falsy', 'mcp', { url })
  expect(await admin.call('falsy/say')).toBe('hello')
})
