import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { base } from '../base.ts'
import { Gateway } from '../gateway.ts'
import { MemoryStateStore } from '../ports/memory-state-store.ts'
import { readSettings } from '../settings.ts'
import { Authority } from '../state/authority.ts'
import { KEYS, BOOTSTRAP_KEY_ID as keyId } from '../state/keys.ts'
import { NODES } from '../state/nodes.ts'
import { createApp } from '../surfaces/http/app.ts'
import { devices } from './feature.ts'
import { DeviceSession } from './session.ts'

const SK = 'tbk_test-admin-key-0123456789abcdef'
const HELLO = {
  type: 'hello',
  deviceId: 'd',
  expose: { nodes: [{ path: 't', kind: 'tool', cmds: [{ name: 'a' }] }] },
}

async function start() {
  const authority = new Authority(new MemoryStateStore())
  const settings = readSettings({ TB_BOOTSTRAP_ADMIN_SK: SK })
  const gateway = new Gateway({ settings, authority, soleReader: true, waitUntil() {} }, [base, devices])
  await gateway.ready()
  const wakeAt = vi.fn()
  const session = new DeviceSession({ gateway, id: 'd', wakeAt })
  function open() {
    const sent = []
    const state = { deviceId: 'd', keyId, phase: 'opened', openedAt: Date.now() }
    const socket = { state, sent, pingedAt: 0, close: vi.fn(), send: (text) => sent.push(JSON.parse(text)) }
    session.opened(socket)
    return socket
  }
  async function connect() {
    const socket = open()
    session.received(socket, JSON.stringify(HELLO))
    await vi.waitUntil(() => socket.state.phase !== 'greeted', { interval: 1, timeout: 20_000 })
    return socket
  }
  const call = (id) => session.call({ id, keyId, effect: 'write', frame: '{"type":"call"}' })
  const root = () => gateway.state.get(NODES, 'device/d')
  return { authority, gateway, session, wakeAt, open, connect, call, root }
}

const pass = (ms) => vi.advanceTimersByTimeAsync(ms)

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('writes nothing for an unchanged hello, a call or an idle spell, and keeps no timer', async () => {
  const { authority, session, connect, call } = await start()
  await connect()
  const commit = vi.spyOn(authority, 'commit')
  const putBlobs = vi.spyOn(authority, 'putBlobs')
  const socket = await connect()
  const reply = call('c')
  session.received(socket, '{"type":"result","id":"c","ok":true,"value":1}')
  expect((await reply).value).toBe(1)
  await pass(500)
  expect(vi.getTimerCount()).toBe(0)
  await pass(60_000)
  expect((await session.presence()).state).toBe('online')
  expect([commit.mock.calls, putBlobs.mock.calls]).toEqual([[], []])
})

it('gives a call up after 60 s, and tells the device', async () => {
  const { connect, call } = await start()
  const socket = await connect()
  const failure = call('c').catch((error) => error)
  await pass(59_999)
  expect(socket.sent.at(-1).type).toBe('call')
  await pass(1)
  expect(await failure).toMatchObject({ status: 503, reason: 'outcome_unknown' })
  expect(socket.sent.at(-1)).toEqual({ type: 'cancel', id: 'c' })
})

it('calls a silent device stale, then offline, and removes it a day after its last sign', async () => {
  const { session, connect, root, wakeAt } = await start()
  const socket = await connect()
  await pass(91_000)
  expect((await session.presence()).state).toBe('stale')
  socket.pingedAt = Date.now()
  expect((await session.presence()).state).toBe('online')
  await pass(601_000)
  expect((await session.presence()).state).toBe('offline')
  await session.reconcile()
  expect(root()).toMatchObject({ online: false, lastSeenAt: new Date(socket.pingedAt).toISOString() })
  expect(wakeAt).toHaveBeenLastCalledWith(socket.pingedAt + 86_400_000)
  await pass(86_400_000)
  await session.reconcile()
  expect(root()).toBeUndefined()
  expect(session.vacant).toBe(true)
})

it('records as offline a device that left while its hello was being stored', async () => {
  const { authority, session, open, root } = await start()
  const socket = open()
  const commit = authority.commit.bind(authority)
  vi.spyOn(authority, 'commit').mockImplementationOnce((...args) => {
    session.closed(socket)
    return commit(...args)
  })
  session.received(socket, JSON.stringify(HELLO))
  await vi.waitUntil(() => root()?.online === false, { timeout: 20_000 })
  expect(socket.sent).toEqual([])
})

it('mounts nothing for a key that is deleted while its hello is being stored', async () => {
  const { authority, gateway, connect, root } = await start()
  const putBlobs = authority.putBlobs.bind(authority)
  vi.spyOn(authority, 'putBlobs').mockImplementationOnce(async (blobs) => {
    await gateway.change(undefined, (transaction) => transaction.delete(KEYS, keyId))
    return putBlobs(blobs)
  })
  const { sent } = await connect()
  expect(sent).toMatchObject([{ type: 'error', error: { message: 'the key is unknown or revoked' } }])
  expect(root()).toBeUndefined()
})

it('only closes for a passing fault, so that the device comes back', async () => {
  const { authority, connect } = await start()
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  vi.spyOn(authority, 'commit').mockRejectedValueOnce(new Error('disk full'))
  const socket = await connect()
  expect(socket.sent).toEqual([])
  expect(socket.close).toHaveBeenCalledWith(1011, 'try again')
  expect((await connect()).sent).toMatchObject([{ type: 'ready' }])
})

it('bounds calls in flight, silent connections and tickets', async () => {
  const { session, connect, open, call } = await start()
  await connect()
  for (let id = 0; id < 1024; id++) call(String(id)).catch(() => {})
  await expect(call('one more')).rejects.toMatchObject({ status: 429 })
  const strays = Array.from({ length: 9 }, open)
  expect(strays.map(({ close }) => close.mock.calls.length)).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0])
  const [{ ticket }] = await Promise.all(Array.from({ length: 8 }, () => session.issueTicket(keyId)))
  await expect(session.issueTicket(keyId)).rejects.toMatchObject({ status: 429 })
  await pass(30_000)
  expect(await session.redeemTicket(ticket)).toBe(false)
})

it('answers 501 on a host that has no devices', async () => {
  const app = createApp((await start()).gateway)
  const headers = { authorization: `Bearer ${SK}` }
  const ticket = { method: 'POST', headers, body: '{"deviceId":"d"}' }
  expect((await app.request('/system/device/ws?deviceId=d', { headers })).status).toBe(501)
  expect((await app.request('/system/device/ticket', ticket)).status).toBe(501)
})
