import { describe, expect, it } from 'vitest'
import { deviceKey, PATIENCE, presenceOf, RawDevice, TOOLS } from '../../../scripts/testing/device.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'

const gateway = useGateway()
const { admin } = gateway
const open = (id, key = admin) => RawDevice.open(gateway.url, id, key)
const connect = (id, key = admin, hello = {}) => RawDevice.connect(gateway.url, id, key, hello)
const nodesUnder = async (prefix) => (await admin.call('system/registry/list', { prefix })).items

async function expectServing(device, path = `device/${device.id}`) {
  const [value] = await Promise.all([admin.call(`${path}/tools/peek`), device.answer('here')])
  expect(value).toBe('here')
}

describe('hello', () => {
  it('takes nodes that list no commands, and passes on any plain name', async () => {
    const nodes = [
      { path: 'any', kind: 'tool', cmds: null },
      { path: 'kb', kind: 'context', cmds: [] },
    ]
    const device = await connect('unlisted', admin, { mountPath: null, expose: { fs: null, nodes } })
    const agent = await admin.issue(['device/unlisted/**:read,call', '!device/unlisted/any/wipe:call'])
    const [, call] = await Promise.all([agent.call('device/unlisted/any/Snap', { a: 1 }), device.answer(1)])
    expect(call).toMatchObject({ path: 'any/Snap', arguments: { a: 1 } })
    expect((await agent.post('device/unlisted/any/Wipe')).status).toBe(403)
    expect((await agent.post('device/unlisted/any', { tool: '../shell/exec' })).status).toBe(404)
    expect((await agent.json('device/unlisted/kb/~help')).cmds).toHaveLength(3)
  })

  it('mounts a directory, a shell, folders and custom nodes', async () => {
    const device = await open('Lab-1')
    const expose = {
      shell: { allow: ['uname'] },
      fs: { roots: ['/home/ada/notes'], readOnly: true },
      nodes: [...TOOLS.nodes, { path: 'kb', kind: 'context', description: 'Notes', cmds: [{ name: 'Get' }] }],
      later: 'ignored',
    }
    device.send({ type: 'novel' })
    expect(await device.hello({ expose })).toEqual({ type: 'ready', mountPath: 'device/lab-1' })
    const tree = await admin.json('device/lab-1/~tree')
    expect(tree).toMatchObject({ kind: 'directory', presence: { state: 'online' } })
    expect(tree.children.map(({ kind }) => kind)).toEqual(['context', 'context', 'device', 'tool'])
    expect(JSON.stringify(tree)).not.toContain('/home/ada')
    const commandsOf = async (node) =>
      (await admin.json(`device/lab-1/${node}/~help`)).cmds.map(({ name }) => name)
    expect(await commandsOf('shell')).toEqual(['exec'])
    expect(await commandsOf('fs')).toEqual(['list', 'get', 'search'])
    expect(await commandsOf('kb')).toEqual(['get'])
    expect((await nodesUnder('device/lab-1'))[0]).toMatchObject({ deviceId: 'Lab-1', online: true })
  })

  it('changes nothing when it is the same, and prunes what it no longer names', async () => {
    const expose = { ...TOOLS, shell: {} }
    await connect('same', admin, { expose })
    const before = await nodesUnder('device/same')
    await connect('same', admin, { expose })
    expect(await nodesUnder('device/same')).toEqual(before)
    await connect('same')
    expect((await nodesUnder('device/same')).map(({ path }) => path)).toEqual([
      'device/same',
      'device/same/tools',
    ])
    await expectServing(await connect('same', admin, { mountPath: 'moved/same' }), 'moved/same')
    expect(await nodesUnder('device/same')).toEqual([])
  })

  it('takes a long tool list, and withholds only the odd tool', async () => {
    const cmds = Array.from({ length: 2000 }, (_, at) => ({ name: `t${at}`, description: 'x'.repeat(1500) }))
    const device = await open('wide')
    const ready = await device.hello({
      expose: { nodes: [{ path: 'mcp', kind: 'tool', cmds: [...cmds, { name: 7 }] }] },
    })
    expect(ready.warnings).toEqual([expect.stringMatching(/^mcp: "7" is withheld/)])
    expect((await admin.json('device/wide/mcp/t1999/~help')).cmds).toHaveLength(1)
  })

  it.each([
    ['another id', { deviceId: 'other' }, /different device ids/],
    ['a reserved mount', { mountPath: 'system/x' }, /reserved/],
    ['a path that climbs', { expose: { nodes: [{ path: '../x', kind: 'tool' }] } }, /expose\.nodes/],
    ['a kind of its choosing', { expose: { nodes: [{ path: 'x', kind: 'http' }] } }, /kind/],
    ['one path twice', { expose: { shell: {}, nodes: [{ path: 'Shell', kind: 'tool' }] } }, /twice/],
  ])('is refused for %s', async (_, fields, message) => {
    const device = await open('odd')
    expect((await device.hello(fields)).error.message).toMatch(message)
    expect((await device.closed).code).toBe(1008)
    expect(await nodesUnder('device/odd')).toEqual([])
  })
})

describe('a call', () => {
  it('carries its path, arguments and caller, and every digit both ways', async () => {
    const device = await connect('calls')
    const caller = await admin.issue(['device/calls/tools/poke:call'], { owner: 'agent:ada' })
    const raw = new Promise((resolve) => device.socket.once('message', (data) => resolve(String(data))))
    const reply = caller.post('device/calls/tools', '{"tool":"POKE","arguments":{"n":12345678901234567890}}')
    const call = await device.next()
    expect(await raw).toContain('{"n":12345678901234567890}')
    expect(call).toMatchObject({
      path: 'tools/poke',
      context: { caller: { keyId: caller.id, owner: 'agent:ada' } },
    })
    expect(Date.parse(call.context.expiresAt) - Date.parse(call.context.createdAt)).toBe(60_000)
    device.socket.send(`{"type":"result","id":"${call.id}","ok":true,"value":[98765432109876543210]}`)
    expect((await reply).text).toBe('[98765432109876543210]')
  })

  it.each([
    [{ ok: false, error: { code: 'permission_denied', message: 'no', retryable: false } }, 403],
    [{ ok: false, error: { code: 'novel', message: 'no' } }, 422],
    [{ mcp: { content: [{ type: 'text', text: 'no' }], isError: true } }, 422],
  ])('passes on the failure %j', async (fields, status) => {
    const device = await connect('fails')
    const [reply] = await Promise.all([admin.post('device/fails/tools/poke'), device.answer(null, fields)])
    expect(reply).toMatchObject({ status, body: { message: 'no' } })
  })

  it('waits for its approval, runs once and draws on the budget', async () => {
    const device = await connect('held')
    const agent = await admin.issue(['device/**:call'], { needsApproval: ['**/poke'], limits: { total: 1 } })
    const poke = (key) => agent.post('device/held/tools/poke', {}, { 'idempotency-key': key })
    await admin.call('system/approval/approve', { id: (await poke('a')).body.approvalId })
    await Promise.all([poke('a'), device.answer('done')])
    expect((await poke('a')).body).toBe('done')
    expect((await poke('b')).body.reason).toBe('approval_required')
    expect((await agent.post('device/held/tools/peek')).status).toBe(429)
    expect(device.frames).toEqual([])
  })

  it('is sent again under one Idempotency-Key only if it never reached the device', async () => {
    const poke = () => admin.post('device/twice/tools/poke', {}, { 'idempotency-key': 'twice' })
    ;(await connect('twice')).socket.close()
    await expect.poll(() => presenceOf(admin, 'device/twice'), PATIENCE).toBe('offline')
    expect((await poke()).body.reason).toBe('device_offline')
    const device = await connect('twice')
    const error = { code: 'unavailable', message: 'its upstream timed out', retryable: true }
    await Promise.all([poke(), device.answer(null, { ok: false, error })])
    expect([(await poke()).body, device.frames]).toEqual([error, []])
  })

  it('is cancelled when its caller leaves', async () => {
    const device = await connect('cancel')
    const leave = new AbortController()
    admin.send('device/cancel/tools/poke', { method: 'POST', signal: leave.signal }).catch(() => {})
    const { id } = await device.next()
    leave.abort()
    expect(await device.next()).toEqual({ type: 'cancel', id })
  })

  it('is a retryable 503 while the device is away', async () => {
    const device = await connect('away')
    device.socket.send('{"type":"ping"}')
    expect(await device.next()).toEqual({ type: 'pong' })
    device.socket.close()
    await expect.poll(async () => (await nodesUnder('device/away'))[0].online, PATIENCE).toBe(false)
    expect(await presenceOf(admin, 'device/away')).toBe('offline')
    expect(await admin.post('device/away/tools/poke')).toMatchObject({
      status: 503,
      body: { retryable: true },
    })
    await expectServing(await connect('away'))
    expect(await presenceOf(admin, 'device/away')).toBe('online')
  })

  it('may upload four objects for its caller, until it ends', async () => {
    const device = await connect('uploads')
    const reply = admin.post('device/uploads/tools/poke')
    const { id, context } = await device.next()
    const create = (token) =>
      gateway
        .as('')
        .post('system/store/create_upload', { contentType: 'text/plain' }, { 'x-tb-store-capability': token })
    expect((await create(`${context.upload.token}0`)).status).toBe(404)
    for (let count = 0; count < 4; count++) expect((await create(context.upload.token)).status).toBe(200)
    expect((await create(context.upload.token)).status).toBeGreaterThanOrEqual(400)
    device.send({ type: 'result', id, ok: true })
    await reply
    const [, next] = await Promise.all([admin.call('device/uploads/tools/poke'), device.answer(null)])
    expect((await create(next.context.upload.token)).status).toBe(404)
  })
})

describe('access', () => {
  it('fails the upgrade for a bad key or id', async () => {
    await expect(open('x', gateway.as('tbk_unknown'))).rejects.toThrow('401')
    await expect(open('x', gateway.as(''))).rejects.toThrow('401')
    await expect(open('a/b')).rejects.toThrow('400')
  })

  it('mounts nothing for a key that was deleted after the upgrade', async () => {
    const key = await deviceKey(admin, 'late')
    const device = await open('late', key)
    await admin.call('system/sk/delete', { id: key.id })
    expect(await device.hello()).toMatchObject({ type: 'error', error: { code: 'permission_denied' } })
    expect([(await device.closed).code, await nodesUnder('device/late')]).toEqual([1008, []])
  })

  it('checks each node, and mounts all or none', async () => {
    const key = await admin.issue(['device/part/**:register', '!device/part/shell:register'])
    const { error } = await (await open('part', key)).hello({ expose: { ...TOOLS, shell: {} } })
    expect(error).toMatchObject({ code: 'permission_denied', message: expect.stringContaining('part/shell') })
    expect(await nodesUnder('device/part')).toEqual([])
  })

  it('lets no other key take a device over, knock it off or reach it through a mount', async () => {
    const device = await connect('mine', await deviceKey(admin, 'mine'))
    const other = await admin.issue(['device/**:register', 'team/**:register,read,call'])
    for (const [id, mountPath] of [['mine'], ['MINE', 'team/x'], ['theirs', 'device/mine']]) {
      expect((await (await open(id, other)).hello({ mountPath })).error.code).toBe('conflict')
    }
    const config = { provider: 'device', providerConfig: { deviceId: 'mine', path: 'tools' } }
    for (const key of [other, admin]) {
      for (const node of [{ kind: 'tool', config }, { kind: 'context', config }, { kind: 'device' }]) {
        expect((await key.post('team/y/~register', { path: 'team/y', ...node })).status).toBe(403)
      }
    }
    const repoint = { path: 'device/mine/tools', patch: { config } }
    expect((await admin.post('system/registry/update', repoint)).status).toBe(403)
    expect(
      (await admin.post('device/mine/~register', { path: 'device/mine', kind: 'directory' })).status,
    ).toBe(409)
    expect((await other.post('system/device/delete', { deviceId: 'mine' })).status).toBe(409)
    expect((await other.call('system/device/list')).items).toEqual([])
    await expectServing(device)
  })

  it('gives a path to another id only while the first is away', async () => {
    const first = await connect('old-name', admin, { mountPath: 'lab/box', expose: { ...TOOLS, shell: {} } })
    expect((await (await open('new-name')).hello({ mountPath: 'lab/box' })).error.code).toBe('conflict')
    first.socket.close()
    await expect.poll(async () => (await nodesUnder('lab/box'))[0].online, PATIENCE).toBe(false)
    await expectServing(await connect('new-name', admin, { mountPath: 'lab/box' }), 'lab/box')
    expect((await nodesUnder('lab/box')).map(({ path }) => path)).toEqual(['lab/box', 'lab/box/tools'])
  })

  it.each([
    ['revoked', 'delete', undefined],
    ['disabled', 'update', { disabled: true }],
    ['narrowed', 'update', { scopes: [{ pattern: 'device/narrowed', actions: ['register'] }] }],
  ])('disconnects a device whose key is %s', async (id, command, patch) => {
    const key = await deviceKey(admin, id)
    const device = await connect(id, key)
    await admin.call('system/sk/update', { id: key.id, patch: { description: 'harmless' } })
    await expectServing(device)
    await admin.call(`system/sk/${command}`, { id: key.id, patch })
    expect((await device.next()).error.code).toBe('permission_denied')
    expect((await device.closed).code).toBe(1008)
    expect((await admin.post(`device/${id}/tools/peek`)).status).toBe(503)
  })

  it('disconnects a device whose key was delegated by one that is narrowed', async () => {
    const parent = await deviceKey(admin, 'child')
    const scopes = [{ pattern: 'device/child/**', actions: ['register'] }]
    const { secret } = await parent.call('system/self/delegate', { scopes, ttlSec: 600 })
    const device = await connect('child', gateway.as(secret))
    await admin.call('system/sk/update', { id: parent.id, patch: { scopes: [] } })
    expect((await device.closed).code).toBe(1008)
  })

  it('disconnects an idle device when its key, or one that delegated it, expires', async () => {
    const key = await admin.issue(['device/**:register'])
    const child = await key.call('system/self/delegate', {
      scopes: [{ pattern: '**', actions: ['register'] }],
      ttlSec: 3600,
    })
    const devices = [await connect('expires', key), await connect('heir', gateway.as(child.secret))]
    const expiresAt = new Date(Date.now() + 2000).toISOString()
    await admin.call('system/sk/update', { id: key.id, patch: { expiresAt } })
    for (const device of devices) expect((await device.next()).error.message).toMatch(/expired/)
    expect((await admin.post('device/expires/tools/peek')).status).toBe(503)
  })

  it('frees the id of a deleted device', async () => {
    const device = await connect('gone', await deviceKey(admin, 'gone'))
    await admin.call('system/device/delete', { deviceId: 'gone' })
    expect((await device.next()).error.message).toMatch(/removed/)
    expect(await nodesUnder('device/gone')).toEqual([])
    await expectServing(await connect('gone', await deviceKey(admin, 'gone')))
  })

  it('takes a ticket once, and only for its own device', async () => {
    const key = await deviceKey(admin, 'browser')
    const { ticket } = await key.call('system/device/ticket', { deviceId: 'browser' })
    await expect(open('another', { ticket })).rejects.toThrow('401')
    const device = await open('browser', { ticket })
    await expect(open('browser', { ticket })).rejects.toThrow('401')
    await device.hello()
    expect((await nodesUnder('device/browser'))[0].registeredBy).toBe(key.id)
  })
})

describe('faults', () => {
  it('fails the calls of a killed device, as outcome_unknown unless they read', async () => {
    const device = await connect('killed')
    const replies = Promise.all(['poke', 'peek'].map((name) => admin.post(`device/killed/tools/${name}`)))
    await Promise.all([device.next(), device.next()])
    device.socket.terminate()
    const [write, read] = await replies
    expect(write).toMatchObject({ status: 503, body: { retryable: false, reason: 'outcome_unknown' } })
    expect(read).toMatchObject({ status: 503, body: { retryable: true } })
  })

  it('drops the late results of a replaced socket, whose close leaves the newer one online', async () => {
    const older = await connect('twice')
    const first = admin.post('device/twice/tools/poke')
    const { id } = await older.next()
    // It does not read its close, so it can still send.
    older.socket.pause()
    const newer = await connect('twice')
    expect((await first).body.reason).toBe('outcome_unknown')
    const second = admin.call('device/twice/tools/poke')
    const call = await newer.next()
    for (const late of [id, call.id]) older.send({ type: 'result', id: late, ok: true, value: 'late' })
    older.socket.resume()
    expect(await older.closed).toEqual({ code: 1000, reason: 'replaced' })
    newer.send({ type: 'result', id: call.id, ok: true, value: 'fresh' })
    expect(await second).toBe('fresh')
    expect((await nodesUnder('device/twice'))[0].online).toBe(true)
  })

  it.each([
    ['broken JSON', '{"type":', 1008],
    ['an array', '[]', 1008],
    ['bytes', Buffer.from('{}'), 1008],
    ['a result with no id', '{"type":"result","ok":true}', 1008],
    ['a second hello', '{"type":"hello"}', 1008],
    ['an oversized frame', JSON.stringify({ pad: 'é'.repeat(8.1 * 2 ** 20) }), 1009],
  ])('ends only the connection that sends %s', async (_, data, code) => {
    const [faulty, bystander] = await Promise.all([connect('faulty'), connect('bystander')])
    faulty.socket.send(data)
    expect((await faulty.closed).code).toBe(code)
    await expectServing(bystander)
  })

  it('drops a connection that never says hello, and keeps the device of that id', async () => {
    const device = await connect('stray')
    const stray = await open('stray', await admin.issue([]))
    expect((await stray.closed).reason).toBe('no hello came')
    await expectServing(device)
  })
})
