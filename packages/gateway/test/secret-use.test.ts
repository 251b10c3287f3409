import { expect, test } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ORDER_TOOLS, useUpstream } from '../../../scripts/testing/upstream.ts'

const { admin } = useGateway()
const upstream = useUpstream()

const store = (name) => admin.call('system/secret/set', { name, value: 'hunter2' })
const deleteIfUnused = (name) => admin.call('system/secret/delete', { name, ifUnused: true })
const names = async () => (await admin.call('system/secret/list')).items.map(({ name }) => name)
const mount = (name) =>
  admin.post(`${name}/~register`, {
    kind: 'http',
    config: { endpoint: `${upstream.url}/${name}`, tools: ORDER_TOOLS, authRef: name },
  })

test('ifUnused keeps a secret for as long as a mount names it', async () => {
  await store('named')
  await mount('named')
  expect(await deleteIfUnused('named')).toEqual({ ok: true, kept: true })
  expect(await names()).toContain('named')
  await admin.call('system/registry/delete', { path: 'named' })
  expect(await deleteIfUnused('named')).toEqual({ ok: true })
  expect(await names()).not.toContain('named')
})

test('a mount is refused if its secret went during the probe', async () => {
  await store('gone')
  upstream.routes['/gone'] = async (_, response) => {
    await deleteIfUnused('gone')
    response.end()
  }
  expect(await mount('gone')).toMatchObject({
    status: 400,
    body: { message: 'there is no secret named "gone"' },
  })
  expect((await admin.post('system/registry/get', { path: 'gone' })).status).toBe(404)
})

test('of a mount and a deletion at the same moment, exactly one wins', async () => {
  for (let round = 0; round < 30; round++) {
    const name = `race${round}`
    await store(name)
    let deletion
    upstream.routes[`/${name}`] = (_, response) => {
      response.end()
      deletion = new Promise((resolve) => setTimeout(resolve, round % 6)).then(() => deleteIfUnused(name))
    }
    const isMounted = (await mount(name)).status < 300
    expect((await deletion).kept ?? false).toBe(isMounted)
  }
})
