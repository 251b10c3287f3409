import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'
import { describeDashboard, eventually } from './support/suite.ts'

describeDashboard(
  'the dashboard: signing in, finding and calling',
  'node',
  ({ gateway, admin, upstream, keys, visit, open }) => {
    const other = useGateway({}, 'node')

    it('refuses a wrong key in the words of the gateway, keeps a right one over a reload, and forgets it', async () => {
      const app = await visit()
      await app.page.goto(gateway.url)
      await app.fill('Secret key', 'tbk_wrong')
      await app.press('Sign in')
      await app.sees((await gateway.as('tbk_wrong').get('~help')).body.message)
      await app.refused(401)
      await app.signIn(admin.sk, 'keys')
      await app.page.reload()
      await app.role('heading', 'Keys').waitFor()
      expect(app.requests.filter((request) => request.url().includes(admin.sk))).toEqual([])
      await app.press('Sign out')
      await app.field('Secret key').waitFor()
      expect(await app.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
        'tbk_',
      )
    })

    it('sends the key to the given base URL and nowhere else', async () => {
      await other.admin.mount('elsewhere', 'directory')
      const app = await visit()
      await app.page.goto(`${gateway.url}/ui/`)
      await app.fill('Secret key', other.admin.sk)
      await app.fill('Base URL', `${other.url}/ui/`)
      await app.press('Sign in')
      await app.role('treeitem', 'elsewhere').waitFor()
      const keyed = app.requests.filter((request) => request.headers().authorization)
      expect(new Set(keyed.map((request) => new URL(request.url()).origin))).toEqual(new Set([other.url]))
    })

    it('asks for the next key of the same gateway when a session there ends', async () => {
      const key = await other.admin.issue(['**:read'])
      const app = await visit()
      await app.page.goto(`${gateway.url}/ui/`)
      await app.fill('Secret key', key.sk)
      await app.fill('Base URL', other.url)
      await app.press('Sign in')
      await app.sees('Connect an agent')
      await other.admin.call('system/sk/delete', { id: key.id })
      await app.go('tree/anywhere')
      expect(await app.field('Base URL').inputValue()).toBe(other.url)
      // Any number of reads may have been on their way when the key was revoked.
      await app.page.close()
      app.errors = app.errors.filter((error) => !error.includes('a status of 401'))
    })

    it('needs under 150 KB of gzipped script for the first signed-in screen', async () => {
      const app = await open('')
      await app.sees('Healthy')
      await app.sees('How we work')
      const sizes = await app.page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name, encodedBodySize }) => (name.endsWith('.js') ? encodedBodySize : [])),
      )
      const total = sizes.reduce((sum, size) => sum + size, 0)
      expect(total).toBeGreaterThan(10_000)
      expect(total).toBeLessThan(150_000)
    })

    it('gives a narrow key a smaller app, and signs it out once it is revoked', async () => {
      const key = await admin.issue(['shop/orders/find:call'])
      const app = await open('', key)
      await app.role('treeitem', 'shop').click()
      await app.role('treeitem', 'orders').click()
      await app.role('heading', 'find').waitFor()
      expect(await app.role('navigation', 'Views').getByRole('link').allInnerTexts()).toEqual(['Overview'])
      expect(await app.role('navigation', 'Commands').getByRole('link').count()).toBe(1)
      expect(await app.role('treeitem', 'docs').count()).toBe(0)
      await app.go('keys')
      await app.sees('This key does not reach here')
      await admin.call('system/sk/delete', { id: key.id })
      await app.go('tree/shop/billing')
      await app.field('Secret key').waitFor()
      await app.refused(401)
    })

    it('walks a large directory by keyboard, with only the rows in view on the page', async () => {
      const names = Array.from({ length: 520 }, (_, at) => `zoo/n${String(at).padStart(3, '0')}`)
      while (names.length > 0)
        await Promise.all(names.splice(0, 20).map((path) => other.admin.mount(path, 'directory')))
      const app = await visit()
      app.url = other.url
      await app.signIn(other.admin.sk, 'tree/zoo')
      await app.role('tree', 'Nodes').focus()
      await eventually(async () => {
        await app.page.keyboard.press('End')
        return app.page.locator('.tree-row.focused').allInnerTexts()
      }).toEqual(['n519'])
      expect(await app.page.getByRole('treeitem').count()).toBeLessThan(60)
      await app.page.keyboard.press('Enter')
      await app.page.waitForURL('**/tree/zoo/n519')
    })

    it('finds a command in the palette by what it does', async () => {
      const app = await open('')
      await app.page.keyboard.press('Control+k')
      await app.page.getByRole('combobox').fill('look up an order')
      await app.page.getByRole('option', { name: 'shop/orders/find', selected: true }).waitFor()
      await app.page.keyboard.press('Enter')
      await app.fill('id', '1042')
      await app.press('Run')
      await app.sees('"Ada Lovelace"')
    })

    it('sends what the form holds, as JSON mode and the curl line do', async () => {
      const app = await open('tree/shop/orders?cmd=create')
      await app.fill('customer', "O'Neil $HOME")
      await app.fill('account', '12345678901234567890')
      await app.field('rush').selectOption('false')
      await app.press('Set lines')
      await app.fill('sku', 'KB-75')
      await app.press('JSON')
      const json = `{"customer":"O'Neil $HOME","account":12345678901234567890,"rush":false,"lines":[{"sku":"KB-75"}]}`
      expect(JSON.parse(await app.field('Arguments as JSON').inputValue())).toEqual(JSON.parse(json))
      await app.fill('Arguments as JSON', '{"customer":')
      await app.press('Form')
      await app.sees('is not valid JSON')
      await app.fill('Arguments as JSON', json)
      await app.press('Form')
      await app.press('Run')
      await app.role('heading', 'Result').waitFor()
      const curl = await app.page.locator('pre', { hasText: /^curl / }).innerText()
      await promisify(execFile)('sh', ['-c', curl], { env: { PATH: process.env.PATH, TB_SK: admin.sk } })
      expect(upstream.received.slice(-2).map(({ body }) => body)).toEqual([json, json])
    })

    it('asks before a destructive command', async () => {
      const app = await open('tree/shop/orders/cancel')
      const deletes = () =>
        upstream.received.filter(({ method, url }) => method === 'DELETE' && url === '/orders/7').length
      await app.fill('id', '7')
      await app.press('Run')
      await app.confirm('Cancel')
      await app.press('Run')
      await app.confirm('Run')
      await app.role('heading', 'Result').waitFor()
      expect(deletes()).toBe(1)
    })

    it("shows Markdown, an image and a tool's own failure", async () => {
      const app = await open('tree/tools/reports?cmd=summary')
      const run = async (name) => {
        await app.go(`tree/tools/reports?cmd=${name}`)
        await app.role('heading', name).waitFor()
        await app.press('Run')
      }
      await run('summary')
      await app.role('heading', 'This week').waitFor()
      await run('chart')
      await eventually(() => app.role('img', 'From the result').evaluate((image) => image.naturalWidth)).toBe(
        160,
      )
      await run('broken')
      await app.sees('The warehouse is closed')
      await app.refused(422)
    })

    it('sets the long texts of a result apart', async () => {
      const app = await open('tree/docs/handbook?cmd=get')
      await app.fill('path', 'ops/deploy.md')
      await app.field('path').press('Control+Enter')
      expect(await app.page.locator('pre', { hasText: /^# Deploying/ }).innerText()).toContain('\n## Steps\n')
    })

    it('leaves feedback, votes, and sets a note that agents then read', async () => {
      const app = await open('tree/shop/billing?tab=feedback')
      await app.press('Leave feedback')
      await app.fill('Title', 'Amounts are in cents')
      await app.fill('Detail', 'Not in dollars.')
      await app.press('Submit')
      await app.press('Vote up')
      await app.page.getByText('Amounts are in cents').click()
      await app.sees('Not in dollars.')
      await app.press('Add a note on shop/billing')
      await app.fill('Note', 'Closed on Sundays')
      await app.press('Save')
      await app.role('button', 'Edit the note on shop/billing').waitFor()
      await eventually(() => keys.agent.json('shop/billing/~help')).toMatchObject({
        note: 'Closed on Sundays',
        feedback: [{ score: 1 }],
      })
    })
  },
)
