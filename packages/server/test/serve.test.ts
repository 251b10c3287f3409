import { once } from 'node:events'
import { mkdirSync, readFileSync, statSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { runTb, spawnTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { ADMIN_SK, HostProcess } from '../../../scripts/testing/host-process.ts'
import { useUpstream } from '../../../scripts/testing/upstream.ts'

const SLOW = { timeout: 30_000 }
const held = []
const upstream = useUpstream({ '/hold': (_, response) => void held.push(response) })
const tools = [{ name: 'hold', description: 'Waits', method: 'POST', pathTemplate: '/hold' }]

/** Starts a call, and gives the upstream's side of it once it has arrived. */
async function holdCall({ admin }, init = {}) {
  await admin.mount('slow', 'http', { endpoint: upstream.url, tools })
  const reply = admin.send('slow/hold', { method: 'POST', ...init }).catch((error) => error)
  await expect.poll(() => held.length, SLOW).toBe(1)
  return { reply, response: held.pop() }
}

async function startHost(env) {
  const host = new HostProcess('node', env)
  onTestFinished(() => host.dispose())
  return host.start()
}

describe('tb serve', () => {
  it.runIf(process.platform === 'linux').each([
    [undefined, '1'],
    ['4', '4'],
  ])('given MALLOC_ARENA_MAX=%s, runs with %s in the process that was started', async (given, used) => {
    const { pid, admin } = await startHost({ MALLOC_ARENA_MAX: given })
    expect((await admin.get('~help')).status).toBe(200)
    expect(readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0')).toContain(`MALLOC_ARENA_MAX=${used}`)
  })

  it('makes its keys on the first run, shows the admin key once, and warns of nothing', async () => {
    const XDG_DATA_HOME = tempDir()
    const run = async () => {
      const server = spawnTb(['serve', '--port', '0'], { env: { XDG_DATA_HOME } })
      onTestFinished(() => server.stop('SIGKILL'))
      const [, baseUrl] = await server.waitFor(/listening on (\S+)\n/)
      const file = join(XDG_DATA_HOME, 'tool-bridge/keys.env')
      const [, sk] = /ADMIN_SK=(.+)/.exec(readFileSync(file, 'utf8'))
      expect(statSync(file).mode & 0o077).toBe(0)
      expect((await runTb(['whoami', '--json'], { baseUrl, sk })).json().owner).toBe('user:admin')
      const { code, stdout, stderr } = await server.stop('SIGINT')
      expect([code, stderr]).toEqual([0, ''])
      return { sk, shown: stdout.includes(sk) }
    }
    const first = await run()
    expect([first.shown, await run()]).toEqual([true, { sk: first.sk, shown: false }])
  })

  it('finishes calls in flight on SIGTERM, and takes no new ones', async () => {
    const host = await startHost()
    const { reply, response } = await holdCall(host)
    const stopped = host.stop()
    await expect.poll(() => fetch(`${host.url}/livez`).catch(() => 'refused'), SLOW).toBe('refused')
    response.end('done')
    expect(await reply).toMatchObject({ status: 200, body: 'done' })
    await stopped
    expect(host.output).not.toMatch(/error/i)
  })

  it('stops after TB_DRAIN_SEC whatever is in flight', async () => {
    const host = await startHost({ TB_DRAIN_SEC: '0.2' })
    const { reply } = await holdCall(host)
    await host.stop()
    expect(await reply).toBeInstanceOf(Error)
  })

  it('does not wait for a connection that has sent nothing', async () => {
    const host = await startHost({ TB_DRAIN_SEC: '600' })
    const unused = connect(Number(new URL(host.url).port), '127.0.0.1')
    onTestFinished(() => void unused.destroy())
    await once(unused, 'connect')
    // Connections are accepted in order.
    await host.admin.get('livez')
    await host.stop()
    await expect.poll(() => unused.closed, SLOW).toBe(true)
  })

  it('and pnpm start refuse each other’s data', async () => {
    const dir = tempDir()
    mkdirSync(join(dir, 'workerd'))
    expect((await runTb(['serve', '--data-dir', dir])).stderr).toContain('holds the data of "pnpm start"')
    const host = await startHost()
    await host.stop()
    const other = new HostProcess('worker', { TB_DATA_DIR: host.dataDir })
    onTestFinished(() => other.dispose())
    await expect(other.start()).rejects.toThrow('holds the data of "tb serve"')
  })
})

describe('a running host', () => {
  const host = useGateway({}, 'node')
  const port = () => new URL(host.url).port

  it.each([
    ['its folder', () => ({ TB_DATA_DIR: host.dataDir }), 'another gateway is using'],
    ['its port', () => ({ TB_PORT: port() }), 'the port is in use'],
    ['a bad setting', () => ({ TB_MAX_HOPS: 'many' }), 'TB_MAX_HOPS'],
    ['half an S3 configuration', () => ({ TB_OBJECT_STORE_BUCKET: 'b' }), 'TB_OBJECT_STORE_ENDPOINT'],
  ])('makes a second one fail in a line, given %s', async (_, env, cause) => {
    const { code, stderr } = await runTb(['serve'], {
      env: { TB_PORT: '0', TB_DATA_DIR: tempDir(), ...env() },
    })
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]])
  })

  it('cancels the upstream request of a caller that leaves', async () => {
    const caller = new AbortController()
    const { response } = await holdCall(host, { signal: caller.signal })
    const closed = once(response, 'close')
    caller.abort()
    await closed
    expect(response.writableEnded).toBe(false)
  })

  /** Sends everything before it reads anything, as simple clients do. */
  async function exchange(...parts) {
    const socket = connect(port(), '127.0.0.1')
    const failed = once(socket, 'error').then(([error]) => Promise.reject(error))
    for (const part of parts) await Promise.race([failed, new Promise((done) => socket.write(part, done))])
    return Promise.race([failed, text(socket)])
  }
  const head = (line, ...headers) =>
    `${[`${line} HTTP/1.1`, 'host: localhost', ...headers].join('\r\n')}\r\n\r\n`
  const body = Buffer.alloc(30_000_000, 32)
  const LAST = head('GET /livez', 'connection: close')

  describe.each(['close', 'keep-alive'])(
    'answers a body that it refuses early, with connection: %s',
    (mode) => {
      const post = (sk, framing) =>
        head('POST /system/status/get', `authorization: Bearer ${sk}`, `connection: ${mode}`, framing)
      it.each([
        [401, () => [post('wrong', `content-length: ${body.length}`), body]],
        [413, () => [post(ADMIN_SK, `content-length: ${body.length}`), body]],
        [
          413,
          () => [
            post(ADMIN_SK, 'transfer-encoding: chunked'),
            `${body.length.toString(16)}\r\n`,
            body,
            '\r\n0\r\n\r\n',
          ],
        ],
      ])('%i (case %#)', async (status, parts) => {
        const answer = await exchange(...parts(), ...(mode === 'close' ? [] : [LAST]))
        expect(answer).toMatch(new RegExp(`^HTTP/1.1 ${status} `))
        expect(answer.includes('{"live":true}')).toBe(mode !== 'close')
      })
    },
  )

  it('answers a bad target with a wire error, and an offer of HTTP/2 as a plain request', async () => {
    expect(await exchange(head('GET /a\\b', 'connection: close'))).toMatch(
      /^HTTP\/1.1 400 .*invalid_argument/s,
    )
    expect(await exchange(head('GET /livez', 'connection: upgrade, close', 'upgrade: h2c'))).toContain(
      '"live"',
    )
  })
})
