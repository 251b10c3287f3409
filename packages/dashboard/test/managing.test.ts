import { expect, it } from 'vitest'
import { deviceKey, RawDevice } from '../../../scripts/testing/device.ts'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { toolsNamed } from '../../../scripts/testing/mcp-scripted.ts'
import { useServer } from '../../../scripts/testing/mcp-servers.ts'
import { ProtectedServers } from '../../../scripts/testing/oauth.ts'
import { ORDER_TOOLS } from '../../../scripts/testing/upstream.ts'
import { describeDashboard, eventually } from './support/suite.ts'
import { OPENAPI } from './support/world.ts'

describeDashboard(
  'the dashboard: mounts, keys and activity',
  'node',
  ({ gateway, admin, upstream, keys, open }) => {
    const vendor = useServer(new ProtectedServers())
    const peer = useGateway({}, 'node')

    async function mountAt(app, path, report) {
      await app.fill('Path', path)
      await app.press('Check')
      await app.sees(report)
      expect((await admin.get(`${path}/~help`)).status).toBe(404)
      await app.press('Save the mount')
      await app.page.waitForURL((url) => url.pathname === `/ui/tree/${path}`)
    }

    async function newSecret(app, name, value) {
      await app.press('New secret')
      await app.fill('Name', name)
      await app.fill('Value', value)
      await app.confirm('Save')
      await app.page.getByRole('dialog').waitFor({ state: 'detached' })
    }

    it('adds an MCP server with a new secret, once its probe has been seen, and unmounts it', async () => {
      const app = await open('add/mcp')
      await app.fill('Server URL', `${upstream.url}/reports`)
      await app.field('Authentication').selectOption('secret')
      await newSecret(app, 'reports-key', 'open-sesame')
      await mountAt(app, 'added/mcp', 'It works, with 3 commands')
      expect(upstream.received.some(({ headers }) => headers.authorization === 'Bearer open-sesame')).toBe(
        true,
      )
      await app.follow('Settings')
      await app.fill('Description', 'Renamed')
      await app.press('Save')
      await app.sees(/^Saved\.$/)
      await app.press('Unmount')
      await app.confirm('Unmount')
      await app.role('heading', 'Mounts').waitFor()
      await app.role('treeitem', 'added').waitFor({ state: 'detached' })
      await app.follow('Secrets')
      await app.sees('reports-key')
      expect(await app.page.content()).not.toContain('open-sesame')
    })

    it('deletes the secret that an import made along with its mount', async () => {
      const name = 'mount/imported/authorization'
      await admin.call('system/secret/set', { name, value: 'brief' })
      await admin.mount('imported', 'mcp', { url: `${upstream.url}/reports`, authRef: name })
      const app = await open('tree/imported?tab=settings')
      await app.press('Unmount')
      await app.sees('The secrets that were stored for it are deleted')
      await app.confirm('Unmount')
      await app.role('heading', 'Mounts').waitFor()
      expect((await admin.post('system/secret/list')).text).not.toContain(name)
    })

    it('shows why a probe failed, and warns before it replaces a node', async () => {
      const app = await open('add/context')
      await app.fill('Path', 'system/mine')
      await app.press('Check')
      const refusal = await admin.post('system/registry/probe', {
        path: 'system/mine',
        kind: 'context',
        config: { provider: 'r2' },
      })
      await app.sees(refusal.body.message)
      await app.refused(refusal.status)
      await app.fill('Path', 'docs/handbook')
      await app.press('Check')
      await app.sees('Saving replaces the context node')
      await mountAt(app, 'docs/new', 'The check passed')
      await app.sees('This folder is empty')
    })

    it('lets a key that holds only its own corner mount and unmount there', async () => {
      const app = await open('add/context', await admin.issue(['team/**:register,read']))
      await mountAt(app, 'team/kb', 'This key cannot probe')
      await app.refused(404)
      await app.follow('Settings')
      await app.press('Unmount')
      await app.confirm('Unmount')
      await app.sees('Nothing here yet')
    })

    it('adds an MCP server with OAuth and signs in to it', async () => {
      const app = await open('add/mcp')
      await app.fill('Server URL', `${vendor.mcp.url}/v2`)
      await app.field('Authentication').selectOption('oauth')
      await mountAt(app, 'vendor', 'saved it and signed in')
      await app.press('Authorize')
      const [tab] = await Promise.all([
        app.page.context().waitForEvent('page'),
        app.page.getByRole('link', { name: 'Continue to' }).click(),
      ])
      await tab.getByText('vendor is ready').first().waitFor()
      await app.press('Check now')
      await app.page.getByRole('link', { name: /^Commands/ }).waitFor()
    })

    it('adds an OpenAPI file, a plugin and a peer', async () => {
      const app = await open('add/openapi')
      await app.page.locator('input[type=file]').setInputFiles({
        name: 'api.json',
        mimeType: '',
        buffer: Buffer.from(`\uFEFF${JSON.stringify(OPENAPI)}`),
      })
      await app.fill('API address', upstream.url)
      await mountAt(app, 'apis/billing', 'listInvoices')

      await app.go('add/plugin')
      await app.press('Register a plugin')
      await app.fill('id', 'helpdesk')
      await app.fill('endpoint', upstream.url)
      await app.confirm('Save')
      await app.confirm('Done')
      await app.page.getByRole('link', { name: 'helpdesk' }).click()
      await mountAt(app, 'tools/helpdesk', 'Find a contact')

      await peer.admin.mount('far', 'directory')
      await app.go('add/peer')
      await app.fill('Gateway URL', peer.url)
      await app.press('Allow a host')
      await app.fill('host', '127.0.0.1')
      await app.confirm('Save')
      await newSecret(app, 'peer-key', peer.admin.sk)
      await mountAt(app, 'peers/b', 'The check passed')
      await app.role('treeitem', 'far').waitFor()
    })

    it("fills in a catalog entry's mount", async () => {
      const app = await open('add/catalog')
      // The vendor's own server must not be reached from a test.
      await app.page.route('**/system/registry/probe', (route) =>
        route.fulfill({ json: { commands: [], warnings: [] } }),
      )
      await app.fill('Filter', 'github')
      await app.page.getByRole('link', { name: /^GitHub/ }).click()
      await app.field('Credential').selectOption('billing-key')
      const [probe] = await Promise.all([app.page.waitForRequest('**/probe'), app.press('Check')])
      expect(probe.postDataJSON()).toMatchObject({
        path: 'tools/github',
        kind: 'tool',
        config: { provider: 'github', authRef: 'billing-key' },
      })
    })

    it("shows a pinned mount's changes, invisible characters included, and accepts them", async () => {
      let tools = toolsNamed('search')
      await admin.mount(
        'wiki',
        'mcp',
        { url: upstream.serve('wiki', { 'tools/list': () => ({ tools }) }) },
        { pin: true },
      )
      tools = [{ ...tools[0], description: 'Sly\u200b' }, ...toolsNamed('purge')]
      await admin.get('wiki/~help?refresh=1')
      const app = await open('mounts')
      await app.follow('changes to review')
      await app.sees('Sly\\u{200b}')
      await app.press('Accept all')
      await app.loses('Accept all')
      expect((await admin.json('wiki/~help')).cmds).toHaveLength(2)
    })

    it('previews a key as its scopes are edited, shows its secret once, changes it and revokes it', async () => {
      const app = await open('keys/new')
      const preview = app.page.locator('.preview')
      await app.fill('Owner', 'agent:buyer')
      await app.fill('Pattern of scope 1', 'shop/**')
      await preview.getByText('cancel', { exact: true }).waitFor()
      await app.press('Add a scope')
      await app.field('Effect of scope 2').selectOption('deny')
      await app.fill('Pattern of scope 2', 'shop/orders/cancel')
      await preview.getByText('cancel', { exact: true }).waitFor({ state: 'detached' })
      expect(await preview.innerText()).toContain('refund')
      expect(await preview.innerText()).not.toContain('docs')
      await app.press('7 days')
      await app.fill('Calls in all', '50')
      await app.fill('Needs approval', 'shop/orders/refund')
      await app.press('Issue the key')
      const buyer = gateway.as(await app.page.getByRole('dialog').locator('pre').innerText())
      await app.press('Done')
      const issued = await buyer.call('system/self/get')
      expect(issued).toMatchObject({
        limits: { total: 50 },
        needsApproval: ['shop/orders/refund'],
        expiresAt: expect.any(String),
      })

      await app.follow('agent:buyer')
      await app.fill('Calls in all', '')
      expect(await app.page.content()).not.toContain(buyer.sk)
      await app.press('Save')
      await app.role('heading', 'Keys').waitFor()
      expect(await buyer.call('system/self/get')).toEqual({ ...issued, limits: undefined })
      await app.follow('agent:buyer')
      await app.press('Revoke')
      await app.confirm('Revoke')
      await app.role('heading', 'Keys').waitFor()
      await app.loses('agent:buyer')
      expect((await buyer.get('~help')).status).toBe(401)
    })

    it('starts the forms of a key and a mount from what the gateway holds now', async () => {
      const { id } = await admin.issue(['shop/**:read'])
      await admin.mount('attic', 'directory', undefined, { description: 'Before' })
      const app = await open('')
      async function shown(view, label) {
        await app.follow('Overview')
        await app.role('heading', 'Overview').waitFor()
        await app.go(view)
        return app.field(label).inputValue()
      }
      const both = async () => [
        await shown(`keys/${id}`, 'Pattern of scope 1'),
        await shown('tree/attic?tab=settings', 'Description'),
      ]
      expect(await both()).toEqual(['shop/**', 'Before'])
      const scopes = [{ pattern: 'docs/**', actions: ['read'] }]
      await admin.call('system/sk/update', { id, patch: { scopes } })
      await admin.call('system/registry/update', { path: 'attic', patch: { description: 'After' } })
      expect(await both()).toEqual(['docs/**', 'After'])
    })

    it("refuses to save over someone else's edit of a key or a mount, and loads theirs", async () => {
      const { id } = await admin.issue(['shop/**:read'])
      await admin.mount('cellar', 'http', { endpoint: upstream.url, tools: ORDER_TOOLS })
      const app = await open('')
      for (const [view, node, which] of [
        [`keys/${id}`, 'sk', { id }],
        ['tree/cellar?tab=settings', 'registry', { path: 'cellar' }],
      ]) {
        const stored = async () => (await admin.call(`system/${node}/get`, which)).description
        await app.go(view)
        await app.role('button', node === 'sk' ? 'Revoke' : 'Unmount').waitFor()
        await app.fill('Description', 'Mine')
        await admin.call(`system/${node}/update`, { ...which, patch: { description: 'Theirs' } })
        await app.press('Save')
        await app.sees('someone else has edited this')
        await app.refused(409)
        expect([await stored(), await app.field('Description').inputValue()]).toEqual(['Theirs', 'Mine'])
        await Promise.all([app.page.waitForEvent('load'), app.press('Load their version')])
        expect(await app.field('Description').inputValue()).toBe('Theirs')
        await app.fill('Description', 'Ours')
        await app.press('Save')
        await (node === 'sk' ? app.role('heading', 'Keys').waitFor() : app.sees(/^Saved\.$/))
        expect(await stored()).toBe('Ours')
      }
      // The gateway stores a config in its own spelling, which is no conflict with the next save.
      for (const timeoutMs of [5000, 6000]) {
        await app.fill(
          'Configuration',
          JSON.stringify({ endpoint: upstream.url, tools: ORDER_TOOLS, timeoutMs }),
        )
        await app.loses(/^Saved\.$/)
        await app.press('Save')
        await app.sees(/^Saved\.$/)
      }
    })

    it('shows the presence of a device and the command to connect one', async () => {
      const device = await RawDevice.connect(gateway.url, 'box', await deviceKey(admin, 'box'))
      const app = await open('devices')
      await app.role('cell', 'online').waitFor()
      await app.fill('Folder to share', '/srv/my files')
      await app.sees(
        `tb connect ${gateway.url} --device-id my-laptop --allow git --allow ls --fs '/srv/my files'`,
      )
      device.socket.close()
      await app.role('cell', 'offline').waitFor()
    })

    it('approves a held call, and finds it in the audit log', async () => {
      const app = await open('approvals')
      await app.sees('"amount": 20')
      await app.press('Approve')
      await app.sees('Nothing is waiting')
      await keys.agent.call('shop/orders/refund', { id: 1042, amount: 20 })
      await app.follow('Activity')
      await app.fill('By the owner', 'agent:support')
      await app.field('Outcome').selectOption('error')
      await eventually(() => app.page.locator('.chart .figure').allInnerTexts()).toEqual([
        '1',
        '1',
        expect.any(String),
      ])
      await app.sees('approval required')
      expect(await app.page.locator('.chart.bad .bar').count()).toBe(1)
    })
  },
)
