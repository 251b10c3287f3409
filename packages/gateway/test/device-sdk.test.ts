import { describe, expect, it, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { deviceKey, PATIENCE, presenceOf, TOOLS } from '../../../scripts/testing/device.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import {
  connectDevice,
  createReactNativeWebSocketFactory,
  mcpResult,
  TbError,
  uploadObject,
} from '../../sdk/src/device/index.ts'

const webSocketFactory = createReactNativeWebSocketFactory(WebSocket)

function useDevices(env) {
  const gateway = useGateway(env)
  function connect(deviceId, options = {}) {
    const defaults = { baseUrl: gateway.url, sk: gateway.admin.sk, expose: TOOLS, handler: () => 'here' }
    const connection = connectDevice({ ...defaults, deviceId, ...options })
    onTestFinished(() => connection.close())
    return connection
  }
  return { gateway, admin: gateway.admin, connect }
}

describe('connectDevice', () => {
  const { gateway, admin, connect } = useDevices()

  it('serves a phone camera, with uploads for the caller and for itself', async () => {
    const key = await admin.issue(['device/phone-01/**:register', 'system/store:write'], {
      owner: 'device:phone-01',
    })
    const purposes = []
    const credentialProvider = {
      prepare: async ({ purpose }) => {
        purposes.push(purpose)
        return { headers: { authorization: `Bearer ${key.sk}` } }
      },
    }
    const photoBlob = new Blob([new Uint8Array([255, 216, 0, 1])])
    const connection = connectDevice({
      baseUrl: gateway.url,
      deviceId: 'phone-01',
      expose: {
        nodes: [
          {
            path: 'camera',
            kind: 'tool',
            description: '手机相机',
            cmds: [{ name: 'capture', description: '拍照' }],
          },
        ],
      },
      credentialProvider,
      webSocketFactory,
      handler: async (call) => {
        if (call.path !== 'camera/capture') throw new Error(call.path)
        return await call.uploadObject({
          body: photoBlob,
          contentType: 'image/jpeg',
          filename: 'capture.jpg',
        })
      },
    })
    onTestFinished(() => connection.close())
    await connection.ready
    const photo = await admin.call('device/phone-01/camera/capture')
    expect(photo).toMatchObject({
      owner: 'user:admin',
      producer: 'device:phone-01',
      size: 4,
      filename: 'capture.jpg',
    })
    const { $ref } = await admin.call('system/store/read', { uri: photo.uri })
    expect(await (await fetch($ref)).bytes()).toEqual(await photoBlob.bytes())

    const identity = { baseUrl: gateway.url, deviceId: 'phone-01', credentialProvider }
    const own = await uploadObject({ ...identity, contentType: 'image/jpeg', body: photoBlob })
    expect(own).toMatchObject({
      uri: expect.stringMatching(/^store:\/\/default\//),
      owner: 'device:phone-01',
    })
    expect(purposes).toEqual(['websocket', 'http'])
  })

  it("tells a command with a slash from a child node's", async () => {
    const nodes = [
      { path: 'repos', kind: 'tool', description: '', cmds: [{ name: 'issues/list' }] },
      { path: 'repos/issues', kind: 'tool', description: '', cmds: [{ name: 'list' }] },
    ]
    await connect('slash', { expose: { nodes }, handler: ({ node, command }) => [node, command] }).ready
    expect(await admin.call('device/slash/repos/issues_list')).toEqual(['repos', 'issues/list'])
    expect(await admin.call('device/slash/repos/issues/list')).toEqual(['repos/issues', 'list'])
  })

  it('uses a ticket where it has no factory, and suspends and resumes', async () => {
    const connection = connect('browser', { sk: (await deviceKey(admin, 'browser')).sk })
    expect(await connection.ready).toEqual({ mountPath: 'device/browser' })
    connection.suspend()
    await expect.poll(() => presenceOf(admin, 'device/browser'), PATIENCE).toBe('offline')
    connection.resume()
    await expect.poll(() => connection.state, PATIENCE).toBe('ready')
    expect(await admin.call('device/browser/tools/peek')).toBe('here')
  })

  it('turns each way of failing into an error, and stays connected', async () => {
    const outcomes = {
      thrown: () => Promise.reject(new Error('no film')),
      typed: () => Promise.reject(new TbError('not_found', 'no lens')),
      reported: () => mcpResult({ content: [{ type: 'text', text: 'no light' }], isError: true }),
      huge: () => 'x'.repeat(17 * 2 ** 20),
      unserialisable: () => 1n,
      nothing: () => undefined,
    }
    await connect('fails', { handler: (call) => outcomes[call.arguments.how]() }).ready
    const send = (how) => admin.post('device/fails/tools/poke', { how })
    expect(await send('thrown')).toMatchObject({
      status: 422,
      body: { message: 'no film', reason: 'tool_error' },
    })
    expect(await send('typed')).toMatchObject({ status: 404, body: { message: 'no lens' } })
    expect(await send('reported')).toMatchObject({ status: 422, body: { content: [{ text: 'no light' }] } })
    expect(await send('huge')).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining('16 MiB') },
    })
    expect((await send('unserialisable')).status).toBe(422)
    expect(await send('nothing')).toMatchObject({ status: 200, body: null })
  })

  it('gives MCP callers a whole result, and HTTP callers its value', async () => {
    const result = {
      content: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }],
      structuredContent: { n: 1 },
    }
    await connect('blocks', { handler: () => mcpResult(result) }).ready
    expect(await admin.call('device/blocks/tools/peek')).toEqual({ n: 1 })
    const params = { name: 'tb_call', arguments: { path: 'device/blocks/tools/peek' } }
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
    const { text } = await admin.post(
      '~mcp',
      { jsonrpc: '2.0', id: 1, method: 'tools/call', params },
      headers,
    )
    expect(JSON.parse(/\{.*\}/.exec(text)[0]).result).toMatchObject(result)
  })

  it('publishes a change with refresh, and names nodes as the device spelled them', async () => {
    const nodes = [...TOOLS.nodes]
    const connection = connect('grows', {
      expose: () => ({ nodes }),
      handler: ({ node, command }) => [node, command],
    })
    await connection.ready
    nodes.push({ path: '/Lab/Scope/', kind: 'tool', description: '', cmds: [{ name: 'zoom/in' }] })
    await connection.refresh()
    const { cmds } = await admin.json('device/grows/lab/scope/~help')
    expect(await admin.call(cmds[0].path)).toEqual(['Lab/Scope', 'zoom/in'])
  })

  it.each([[{ webSocketFactory }], [{}]])('stops for a bad key, and says why', async (options) => {
    await expect(connect('nokey', { ...options, sk: 'tbk_wrong' }).ready).rejects.toMatchObject({
      status: 401,
    })
  })

  it('stops for good when it is refused or replaced', async () => {
    const narrow = await deviceKey(admin, 'elsewhere')
    await expect(connect('refused', { sk: narrow.sk }).ready).rejects.toThrow(/lacks "register"/)
    const first = connect('twin')
    await first.ready
    await connect('twin', { handler: () => 'second' }).ready
    expect(await first.closed).toMatchObject({ reason: 'replaced' })
    expect(await admin.call('device/twin/tools/peek')).toBe('second')
  })

  it.each(['SIGTERM', 'SIGKILL'])('comes back after the gateway restarts on %s', async (signal) => {
    const [returns, stays] = [connect(`returns-${signal}`, { webSocketFactory }), connect(`stays-${signal}`)]
    await Promise.all([returns.ready, stays.ready])
    await gateway.stop(signal)
    stays.close()
    await gateway.start()
    await expect
      .poll(async () => (await admin.post(`device/returns-${signal}/tools/peek`)).body, PATIENCE)
      .toBe('here')
    expect(await presenceOf(admin, `device/returns-${signal}`)).toBe('online')
    expect(await presenceOf(admin, `device/stays-${signal}`)).toBe('offline')
  })
})

describe('a device that stays away', () => {
  const { admin, connect } = useDevices({ TB_DEVICE_RECLAIM_SEC: '1' })

  it('is removed, and what others mounted under it is not', async () => {
    const [leaves, stays] = [connect('leaves'), connect('stays')]
    await Promise.all([leaves.ready, stays.ready])
    await admin.mount('device/leaves/notes', 'directory')
    leaves.close()
    const ids = async () => (await admin.call('system/device/list')).items.map(({ deviceId }) => deviceId)
    await expect.poll(ids, PATIENCE).toEqual(['stays'])
    const { children } = await admin.json('device/leaves/~tree')
    expect(children.map(({ path }) => path)).toEqual(['device/leaves/notes'])
  })
})
