import { expect, test } from 'vitest'
import { RawDevice } from '../../../scripts/testing/device.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'

const gateway = useGateway()
const { admin } = gateway

test('a provider that may not know ifAbsent is never sent it', async () => {
  const nodes = [{ path: 'kb', kind: 'context', description: 'Notes', cmds: [{ name: 'write' }] }]
  const device = await RawDevice.connect(gateway.url, 'desk', admin, { expose: { nodes } })
  const write = (content, ifAbsent) =>
    admin.post('device/desk/kb/write', { path: 'a.md', entry: { content, ifAbsent } })
  expect(await write('guarded', true)).toMatchObject({
    status: 501,
    body: { reason: 'no_conditional_writes' },
  })

  const reply = write('plain', false)
  const call = await device.next()
  expect(call.arguments).toEqual({ path: 'a.md', entry: { content: 'plain' } })
  device.send({ type: 'result', id: call.id, ok: true, value: { uri: 'a.md' } })
  expect((await reply).status).toBe(200)
})
