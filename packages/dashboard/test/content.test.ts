import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { tempDir } from '../../../scripts/testing/cli.ts'
import { describeDashboard, eventually } from './support/suite.ts'
import { png, skillFile } from './support/world.ts'

describeDashboard(
  'the dashboard: contexts, skills and the Store',
  'worker',
  ({ gateway, admin, upstream, open }) => {
    const write = (path, content, more) =>
      admin.call('docs/handbook/write', { path, entry: { content, ...more } })
    const read = (path) => admin.call('docs/handbook/get', { path })
    const upload = (app, name, buffer) =>
      app.page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer })
    async function saveNew(app, path, content) {
      await app.follow('New entry')
      await app.fill('Path', path)
      await app.fill('Content', content)
      await app.press('Save')
    }

    it('browses, searches and previews entries', async () => {
      const app = await open('tree/docs/handbook')
      await app.follow('ops/')
      await app.follow('deploy.md')
      await app.role('cell', 'Canary').waitFor()
      await app.follow('All entries')
      await app.fill('Search the entries', 'canary')
      await app.role('link', 'ops/deploy.md').waitFor()
    })

    it('keeps what was typed through a version conflict and a visit elsewhere', async () => {
      await write('plan.md', 'one\r\n', { metadata: { owner: 'ada' } })
      const app = await open('tree/docs/handbook?entry=plan.md')
      await app.follow('Edit')
      await app.fill('Content', 'mine\n')
      await write('plan.md', 'theirs\r\n', { metadata: { owner: 'grace' } })
      await app.follow('Overview')
      await app.page.goBack()
      await app.press('Save')
      await app.sees('Someone else has saved this entry')
      await app.refused(409)
      await app.sees('− theirs')
      expect(await app.field('Content').inputValue()).toBe('mine\n')
      expect((await read('plan.md')).content).toBe('theirs\r\n')
      await app.press('Save mine anyway')
      await app.role('link', 'Edit').waitFor()
      expect(await read('plan.md')).toMatchObject({ content: 'mine\r\n', metadata: { owner: 'grace' } })
    })

    it('shows unsaved text to no other key after a session has ended', async () => {
      await write('plan.md', 'Saved')
      const first = await admin.issue(['docs/**:read,write'])
      const app = await open('tree/docs/handbook?entry=plan.md', first)
      await app.follow('Edit')
      await app.fill('Content', 'A private draft')
      await admin.call('system/sk/delete', { id: first.id })
      await app.press('Save')
      await app.refused(401)
      await app.fill('Secret key', admin.sk)
      await app.press('Sign in')
      expect(await app.field('Content').inputValue()).toBe('Saved')
    })

    it('keeps the line ends of the lines that were not touched', async () => {
      await write('plan.md', 'a,b\r\n1,"x\ny"\r\nold\rend')
      const app = await open('tree/docs/handbook?entry=plan.md')
      await app.follow('Edit')
      await app.fill('Content', 'a,c\n1,"x\ny"\nold\nend!')
      await app.press('Save')
      await app.role('link', 'Edit').waitFor()
      expect((await read('plan.md')).content).toBe('a,c\r\n1,"x\ny"\r\nold\rend!')
    })

    it('writes a new entry but never over an old one, and deletes it', async () => {
      const app = await open('tree/docs/handbook')
      await saveNew(app, 'welcome.md', '# Fresh')
      await app.sees('nothing was overwritten')
      await app.refused(409)
      await app.fill('Path', '新/100% a&b #1.md')
      await app.press('Save')
      await app.role('heading', 'Fresh').waitFor()
      await app.press('Delete')
      await app.confirm('Delete')
      await app.sees('This folder is empty')
      expect((await read('welcome.md')).content).toBe('# Welcome\n')
    })

    it('leaves alone an entry that appears while a new one is on its way', async () => {
      const app = await open('tree/docs/handbook')
      await app.page.route('**/write', (route) => write('rival.md', 'theirs').then(() => route.continue()))
      await saveNew(app, 'rival.md', 'mine')
      await app.sees('An entry of this name is already there')
      await app.refused(409)
      expect((await read('rival.md')).content).toBe('theirs')
    })

    it('checks the folder first where the provider cannot refuse to overwrite', async () => {
      const app = await open('tree/docs/handbook')
      const json = { code: 'unavailable', reason: 'no_conditional_writes', message: 'no', retryable: false }
      await app.page.route('**/write', (route) =>
        route.request().postData().includes('ifAbsent')
          ? route.fulfill({ status: 501, json })
          : route.continue(),
      )
      await saveNew(app, 'welcome.md', '# Unguarded')
      await app.sees('An entry of this name is already there')
      await app.refused(501)
      await app.fill('Path', 'unguarded.md')
      await app.press('Save')
      await app.role('heading', 'Unguarded').waitFor()
      await app.refused(501)
    })

    it('uploads with progress, and replaces only when told to', async () => {
      const app = await open('tree/docs/handbook')
      const held = Promise.withResolvers()
      await app.page.route('**/create_upload', (route) => held.promise.then(() => route.continue()))
      await upload(app, 'logo.png', png(10, 10))
      await app.role('progressbar', 'Uploading logo.png').waitFor()
      held.resolve()
      await app.role('link', 'logo.png').waitFor()
      await upload(app, 'logo.png', png(20, 20))
      await app.press('Replace')
      await app.refused(412)
      await app.role('button', 'Cancel logo.png').waitFor({ state: 'detached' })
      await app.follow('logo.png')
      await eventually(() => app.role('img', 'Preview').evaluate((image) => image.naturalWidth)).toBe(20)
    })

    it('publishes a folder as a skill, without its hidden files', async () => {
      const folder = join(tempDir(), 'notes')
      mkdirSync(join(folder, 'art'), { recursive: true })
      for (const [name, data] of [
        ['SKILL.md', skillFile('changelog')],
        ['.env', 'KEY=1'],
        ['art/logo.png', png()],
      ])
        writeFileSync(join(folder, name), data)
      const app = await open('tree/skills')
      await app.page.locator('input[type=file]').setInputFiles(folder)
      await app.confirm('Publish')
      await app.follow('changelog')
      await app.role('heading', 'Release notes').waitFor()
      const { files } = await admin.call('skills/get', { id: 'changelog' })
      expect(files.map(({ path }) => path).sort()).toEqual(['SKILL.md', 'art/logo.png'])
    })

    it('uploads to the Store, shares, revokes and deletes', async () => {
      const app = await open('store')
      await upload(app, 'report.csv', Buffer.from('a,b\n'))
      await app.press('Share report.csv')
      await app.press('Make a link')
      const link = await app.page.locator('pre', { hasText: '/~store/shares/' }).innerText()
      expect(await (await fetch(link)).text()).toBe('a,b\n')
      await app.press('Revoke')
      await app.loses('Shared links')
      expect((await fetch(link)).status).toBe(404)
      await app.press('Delete report.csv')
      await app.confirm('Delete')
      await app.sees('The Store is empty')
    })

    it('keeps the text of upstreams and users as text, and loads no remote image', async () => {
      const beacon = `${upstream.url}/beacon`
      const html = `<img src="${beacon}" onerror="window.ran=1">`
      const text = `${html} ![pixel](${beacon}) [click](javascript:window.ran=1) <script>window.ran=1</script>`
      const url = upstream.serve('hostile', {
        'tools/list': () => ({
          tools: [
            {
              name: 'say',
              description: text,
              inputSchema: { type: 'object', properties: { [html]: { type: 'string', description: text } } },
            },
          ],
        }),
        say: () => ({ content: [{ type: 'text', text }] }),
        'tools/call': () => ({ content: [] }),
      })
      await admin.mount('hostile', 'mcp', { url }, { description: text })
      await admin.call('hostile/~feedback', { title: html.slice(0, 80), detail: text })
      await admin.call('system/annotation/set', { path: 'hostile', text })
      const name = '<img src=x onerror=window.ran=1>.md'
      await write(name, `Look: ${text}`)
      await write('link.json', { $ref: beacon })

      const app = await open('tree/hostile')
      const isInert = async () => {
        expect(await app.page.locator('main').innerText()).toContain('<img src=')
        expect(await app.page.locator('main :is(img, script, a[href^=javascript])').count()).toBe(0)
      }
      await app.press('Run')
      await app.role('heading', 'Result').waitFor()
      await isInert()
      await app.follow('Feedback')
      await app.page.locator('summary').click()
      await app.page.locator('details p').waitFor()
      await isInert()
      await app.go('tree/docs/handbook')
      await app.follow(name)
      await app.sees('pixel')
      await isInert()
      await app.go('tree/docs/handbook?entry=link.json')
      await app.role('link', 'Download').waitFor()
      expect(await app.page.evaluate(() => window.ran)).toBeUndefined()
      expect(app.requests.filter((request) => request.url().includes('beacon'))).toEqual([])
    })

    it.each([
      ['page.html', '<html><script>localStorage.ran=1</script></html>'],
      [
        'art.svg',
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>localStorage.ran=1</script></svg>',
      ],
    ])("runs no stored %s on the gateway's origin", async (name, source) => {
      const app = await open('store')
      await upload(app, name, Buffer.from(source))
      await app.follow(name)
      await app.page
        .getByRole('dialog')
        .locator(name.endsWith('svg') ? 'img' : 'pre:has-text("<html>")')
        .waitFor()
      const stored = await app.role('link', 'Download').getAttribute('href')
      await write(name, source + ' '.repeat(1 << 20))
      for (const link of [stored, (await read(name)).content.$ref]) {
        expect(link.startsWith(gateway.url)).toBe(true)
        const tab = await app.page.context().newPage()
        await Promise.all([tab.waitForEvent('download'), tab.goto(link).catch(() => {})])
        // Even a browser that showed it in place of saving it would give it no script and no origin.
        await tab.route(link, async (route) => {
          const response = await route.fetch()
          await route.fulfill({
            response,
            headers: { ...response.headers(), 'content-disposition': 'inline' },
          })
        })
        await tab.goto(link)
        expect(await tab.evaluate(() => origin)).toBe('null')
      }
      expect(await app.page.evaluate(() => localStorage.ran)).toBeUndefined()
    })
  },
)
