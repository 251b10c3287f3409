import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it } from 'vitest'
import { runTb, spawnTb, tempDir } from '../../../scripts/testing/cli.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { MCP_FLAVOURS, useServer } from '../../../scripts/testing/mcp-servers.ts'
import { ProtectedServers } from '../../../scripts/testing/oauth.ts'
import { sendJson, useUpstream } from '../../../scripts/testing/upstream.ts'

const gateway = useGateway()
const { admin } = gateway
const vendor = useServer(new ProtectedServers())
const bystander = useUpstream()
const as = () => ({ baseUrl: gateway.url, sk: admin.sk })
const JSON_ONLY = { headers: { accept: 'application/json' } }

const mount = (path, flavour = 'v2', more = {}, api = admin) =>
  api.mount(path, 'mcp', { url: `${vendor.mcp.url}/${flavour}`, auth: 'oauth', ...more })
const callbackOf = async (path, api = admin) =>
  vendor.browse((await api.call(`${path}/~authorize`, { force: true })).authorizationUrl)
const echo = (path) => admin.post(`${path}/echo`, { text: 'hi' })

async function signedIn(path, ...settings) {
  await mount(path, ...settings)
  const page = await fetch(await callbackOf(path))
  expect([page.status, await page.text()]).toEqual([200, expect.stringContaining(`${path} is ready`)])
}

afterEach(() => {
  vendor.tokenLifeSec = 3600
  vendor.interfere = undefined
  vendor.refused.delete('*')
})

describe('signing in', () => {
  it('takes a client that was registered beforehand, with its secret', async () => {
    const grant_types = ['authorization_code', 'refresh_token']
    const redirect_uris = [`${gateway.url}/~oauth/callback`]
    vendor.clients.push({ client_id: 'known', client_secret: 'hush-hush', redirect_uris, grant_types })
    await admin.call('system/secret/set', { name: 'client', value: 'hush-hush' })
    await signedIn('known', 'v2', { oauthClient: { clientId: 'known', clientSecretRef: 'client' } })
    vendor.refuseIssued()
    expect((await echo('known')).status).toBe(200)
  })

  it.each(MCP_FLAVOURS)('registers a client, and then calls a %s server', async (flavour) => {
    await signedIn(flavour, flavour)
    expect((await echo(flavour)).status).toBe(200)
    expect(await admin.call(`${flavour}/~authorize`)).toEqual({ status: 'authorized' })
    expect((await admin.call('system/registry/get', { path: flavour })).failing).toBeUndefined()
  })

  it('mounts before anyone has, and says what to do', async () => {
    expect((await mount('fresh')).failing).toContain('tb tool auth fresh')
    expect((await admin.get('fresh/~help')).text).toContain('tb tool auth fresh')
    const { status, authorizationUrl } = await admin.call('fresh/~authorize')
    expect([status, Object.fromEntries(new URL(authorizationUrl).searchParams)]).toMatchObject([
      'redirect',
      { code_challenge_method: 'S256', resource: `${vendor.mcp.url}/v2`, scope: 'mcp:tools offline_access' },
    ])
  })

  it('works from the CLI through its loopback listener', async () => {
    await runTb(['tool', 'mount', 'cli', '--url', `${vendor.mcp.url}/v1`, '--auth', 'oauth'], as())
    const tb = spawnTb(['tool', 'auth', 'cli', '--no-open'], as())
    const callback = await vendor.browse((await tb.waitFor(/^http:\S+/m))[0])
    expect((await fetch(callback.replace('state=', 'state=x'))).status).toBe(404)
    expect(await (await fetch(callback)).text()).toContain('Authorized')
    expect(await tb.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('Authorized cli') })
    expect((await echo('cli')).status).toBe(200)
    expect((await runTb(['tool', 'auth', 'cli', '--no-open'], as())).stdout).toContain('already')
  })

  it('takes a state once, and only from the issuer that it was made for', async () => {
    await mount('once')
    const callback = await callbackOf('once')
    const replies = await Promise.all([fetch(callback), fetch(callback)])
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400])
    const other = new URL(await callbackOf('once'))
    other.searchParams.set('iss', bystander.url)
    const asked = vendor.tokenRequests.length
    expect([(await fetch(other)).status, vendor.tokenRequests.length]).toEqual([400, asked])
  })

  it("shows a refusal's words as text, on a page that can run nothing", async () => {
    await mount('denied')
    const state = new URL(await callbackOf('denied')).searchParams.get('state')
    const query = new URLSearchParams({
      state,
      error: 'access_denied',
      error_description: '<script>1</script>',
    })
    const { status, text, headers } = await gateway.as('').get(`~oauth/callback?${query}`)
    expect([status, headers.get('content-security-policy')]).toEqual([
      400,
      expect.stringContaining("default-src 'none'"),
    ])
    expect(text).toContain('access_denied: &lt;script&gt;')
  })

  it('is for keys that could rewrite the mount, and sends codes to no third party', async () => {
    await mount('guarded')
    const statusFor = async (scope) => (await (await admin.issue([scope])).post('guarded/~authorize')).status
    expect([await statusFor('guarded:read,call'), await statusFor('guarded:register')]).toEqual([403, 409])
    expect((await admin.post('guarded/~authorize', { redirectUri: 'https://example.com/cb' })).status).toBe(
      400,
    )
    const keeper = await admin.issue(['guarded:register,admin'])
    const callback = await callbackOf('guarded', keeper)
    await admin.call('system/sk/delete', { id: keeper.id })
    expect((await fetch(callback)).status).toBe(401)
  })

  it('refuses a server without OAuth, and a second use of the header', async () => {
    bystander.routes['/.well-known/oauth-authorization-server'] = (_, response) => sendJson(response, {}, 404)
    bystander.routes['/.well-known/openid-configuration'] = (_, response) => sendJson(response, {}, 404)
    await expect(mount('plain', '', { url: bystander.url })).rejects.toThrow(/400.*offers no usable OAuth/)
    await expect(mount('both', 'v2', { authRef: 'client' })).rejects.toThrow(/400.*Authorization header/)
  })
})

describe('tokens', () => {
  it('are refreshed once for any number of 401s, and the tool runs once a call', async () => {
    await signedIn('busy', 'v1')
    const [refreshes, started] = [vendor.refreshes, vendor.mcp.started.length]
    vendor.refuseIssued()
    const replies = await Promise.all(Array.from({ length: 12 }, () => echo('busy')))
    expect(replies.map(({ status }) => status)).toEqual(Array(12).fill(200))
    expect([vendor.refreshes - refreshes, vendor.mcp.started.length - started]).toEqual([1, 12])
  })

  it('are refreshed before they end', async () => {
    vendor.tokenLifeSec = 4
    await signedIn('brief')
    const refreshes = vendor.refreshes
    vendor.tokenLifeSec = 3600
    await expect
      .poll(async () => [(await echo('brief')).status, vendor.refreshes], { timeout: 30_000 })
      .toEqual([200, refreshes + 1])
  })

  it('ask for a new sign-in when the new token is refused too, or the grant is revoked', async () => {
    await signedIn('lapsed')
    const refreshes = vendor.refreshes
    vendor.refused.add('*')
    expect((await echo('lapsed')).body).toMatchObject({ reason: 'authorization_required', retryable: false })
    expect(vendor.refreshes).toBe(refreshes + 1)
    vendor.refused.delete('*')
    await vendor.revokeGrants()
    expect((await echo('lapsed')).body.message).toMatch(/invalid_grant.*tb tool auth lapsed/)
    await fetch(await vendor.browse((await admin.call('lapsed/~authorize')).authorizationUrl))
    expect((await echo('lapsed')).status).toBe(200)
  })

  it.each([
    [400, { error: 'invalid_grant', error_description: null }],
    [400, { error: 'invalid_request' }],
    [200, { error: 'bad_refresh_token' }],
    [401, { message: 'Unauthorized' }],
  ])('ask for a new sign-in after %i %j, also of a server that lists for anyone', async (status, body) => {
    await signedIn('odd')
    vendor.refuseIssued()
    vendor.interfere = (response) => sendJson(response, body, status)
    expect((await echo('odd')).body).toMatchObject({ reason: 'authorization_required', retryable: false })
    vendor.refused.clear()
    expect((await admin.call('odd/~authorize')).status).toBe('redirect')
  })

  it('may come with nulls for what is left out, and outlast a passing 401 with no refresh token', async () => {
    await signedIn('nulls')
    const access_token = vendor.issued.at(-2)
    const nulls = { refresh_token: null, scope: null, id_token: null }
    vendor.interfere = (response) => sendJson(response, { access_token, token_type: 'Bearer', ...nulls })
    await signedIn('nulls')
    vendor.refused.add('*')
    expect((await echo('nulls')).status).toBe(503)
    vendor.refused.delete('*')
    expect((await echo('nulls')).status).toBe(200)
  })

  it('outlast a failing token endpoint, and follow no redirect of it', async () => {
    await signedIn('shaky')
    vendor.refuseIssued()
    for (const status of [500, 307]) {
      vendor.interfere = (response) =>
        response.writeHead(status, { location: `${bystander.url}/caught` }).end()
      expect((await echo('shaky')).body).toMatchObject({ code: 'unavailable', retryable: true })
    }
    expect(bystander.received.map(({ url }) => url)).not.toContain('/caught')
    vendor.interfere = undefined
    expect((await echo('shaky')).status).toBe(200)
  })

  it('stay through a change of description, and go with a change of URL or a new mount', async () => {
    await signedIn('moved')
    await admin.call('system/registry/update', { path: 'moved', patch: { description: 'Renamed' } })
    expect((await echo('moved')).status).toBe(200)
    const pending = await callbackOf('moved')
    const seen = vendor.mcp.received.length
    expect((await mount('moved', 'v1')).failing).toContain('not authorized')
    expect((await mount('moved', 'v2')).failing).toContain('not authorized')
    expect((await fetch(pending, JSON_ONLY)).status).toBe(400)
    expect(vendor.mcp.received.slice(seen).filter(({ headers }) => headers.authorization)).toEqual([])
    await signedIn('moved')
    await admin.call('system/registry/delete', { path: 'moved' })
    expect((await mount('moved')).failing).toContain('not authorized')
  })

  it('survive a restore of an older backup, a restore after removal, and a change of encryption key', async () => {
    await signedIn('kept')
    await signedIn('removed')
    const file = join(tempDir(), 'backup')
    expect(await runTb(['backup', file], as())).toMatchObject({ code: 0 })
    vendor.refuseIssued()
    await echo('kept')
    await admin.call('system/registry/delete', { path: 'removed' })
    expect(await runTb(['restore', file, '--yes'], as())).toMatchObject({ code: 0 })
    const { env } = gateway
    env.TB_SECRET_ENCRYPTION_KEY_PREVIOUS = env.TB_SECRET_ENCRYPTION_KEY
    env.TB_SECRET_ENCRYPTION_KEY = Buffer.alloc(32, 9).toString('base64url')
    await gateway.restart()
    await admin.call('system/secret/rotate')
    env.TB_SECRET_ENCRYPTION_KEY_PREVIOUS = ''
    await gateway.restart()
    vendor.refuseIssued()
    expect([(await echo('kept')).status, (await echo('removed')).status]).toEqual([200, 200])
  }, 180_000)

  it('rest nowhere in the clear', async () => {
    const files = globSync(join(gateway.dataDir, '**')).filter((file) =>
      statSync(file, { throwIfNoEntry: false })?.isFile(),
    )
    const listed = await admin.post('system/registry/list')
    const all = [gateway.output, listed.text, ...files.map((file) => readFileSync(file, 'latin1'))].join()
    expect(all).toContain('/v2')
    expect(vendor.issued.length).toBeGreaterThan(0)
    expect(vendor.issued.filter((token) => all.includes(token))).toEqual([])
  })
})
