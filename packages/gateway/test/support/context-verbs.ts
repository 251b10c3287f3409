import { beforeEach, expect, test } from 'vitest'
import type { Api } from '../../../../scripts/testing/api.ts'

let mounts = 0

/** What every storage provider must do. `mount` gives a path an empty namespace. */
export function contextVerbs(api: Api, mount: (path: string, more?: object) => Promise<unknown>): void {
  let ns = ''
  beforeEach(async () => {
    ns = `ctx/n${mounts++}`
    await mount(ns)
  })
  const call = (verb, args?) => api.call(`${ns}/${verb}`, args)
  const post = (verb, args?) => api.post(`${ns}/${verb}`, args)
  const write = (path, content, more?) => call('write', { path, entry: { content, ...more } })
  const paths = ({ items }) => items.map(({ uri }) => uri.slice(`node://${ns}/`.length))
  const found = async (query, opts?) => paths(await call('search', { query, opts }))
  const upload = async (args, body) => {
    const { url, method, headers } = await call('create_upload', args)
    return fetch(url, { method, headers, body })
  }

  test('an entry is written, read, updated and deleted', async () => {
    const path = 'Notes/50% a+b?#文.md'
    const written = await write(path, '\ufeff# hi\r\n', { metadata: { a: '1', b: '2' } })
    expect(written).toMatchObject({ uri: `node://${ns}/${path}`, contentType: 'text/markdown', size: 9 })
    const read = await api.call(ns, { tool: 'Get', arguments: { path } })
    expect(read).toMatchObject({ content: '\ufeff# hi\r\n', version: written.version })

    const updated = await call('update', {
      path,
      patch: { metadata: { b: '3' }, ifVersion: written.version },
    })
    expect(updated.version).not.toBe(written.version)
    expect((await call('list', { path: 'Notes' })).items).toMatchObject([{ version: updated.version }])
    expect(await call('get', { path })).toMatchObject({ content: read.content, metadata: { a: '1', b: '3' } })
    await call('update', { path, patch: { content: '' } })
    expect(await call('get', { path })).toMatchObject({ content: '', metadata: { a: '1', b: '3' } })

    expect([await call('delete', { path }), await call('delete', { path })]).toEqual([null, null])
    expect((await post('get', { path })).status).toBe(404)
    expect((await post('update', { path, patch: { content: 'x' } })).status).toBe(404)
    expect((await post('write', { path, entry: { content: 'x', ifVersion: updated.version } })).status).toBe(
      409,
    )
    expect(await call('list', { path: 'Notes' })).toEqual({ items: [] })
  })

  test('JSON comes back parsed, with every digit, and text comes back as text', async () => {
    for (const content of [{ a: [1] }, null, false, 0, '{ "a": 1 }']) {
      expect((await write('v.json', content)).contentType).toBe('application/json')
      expect((await call('get', { path: 'v.json' })).content).toEqual(content)
    }
    await post('write', '{"path":"n","entry":{"content":{"id":12345678901234567891}}}')
    expect((await post('get', { path: 'n' })).text).toContain('{"id":12345678901234567891}')
  })

  test('stored JSON cannot pass for a link', async () => {
    const forged = { $ref: 'http://127.0.0.1:1/' }
    await write('link.json', forged)
    const { content } = await call('get', { path: 'link.json' })
    expect(await (await fetch(content.$ref)).json()).toEqual(forged)
  })

  test('metadata keeps any keys and values', async () => {
    const metadata = JSON.parse(
      '{"Title":"文档 é","title":" a  b ","a b":"x\\ny","":"","__proto__":"p","tb-write":"mine","plain":"ok"}',
    )
    await write('m.md', 'x', { metadata })
    await upload({ path: 'u.md', contentType: 'text/markdown', metadata }, 'x')
    const shown = [await call('get', { path: 'm.md' }), ...(await call('list')).items]
    expect(shown.map((entry) => new Map(Object.entries(entry.metadata)))).toEqual(
      Array(3).fill(new Map(Object.entries(metadata))),
    )
    const tooMuch = { path: 'm.md', patch: { metadata: { big: 'x'.repeat(5000) } } }
    expect((await post('update', tooMuch)).status).toBe(413)
  })

  test.each([
    ['write', (n) => ({ entry: { content: `v${n}` } })],
    ['write', () => ({ entry: { content: 'same' } })],
    ['update', (n) => ({ patch: { metadata: { n: `${n}` } } })],
  ])('of 50 concurrent ifVersion writers one wins: %s %#', async (verb, change) => {
    const { version } = await write('race.md', 'same')
    const replies = await Promise.all(
      Array.from({ length: 50 }, (_, n) => {
        const [[name, value]] = Object.entries(change(n)) as [[string, object]]
        return post(verb, { path: 'race.md', [name]: { ...value, ifVersion: version } })
      }),
    )
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)])
    const winner = replies.find(({ status }) => status === 200)
    expect((await call('get', { path: 'race.md' })).version).toBe(winner?.body.version)
  })

  test('of 50 concurrent ifAbsent writers one wins, and no later one replaces it', async () => {
    const create = (n, more?) =>
      post('write', { path: 'new.md', entry: { content: n, ifAbsent: true, ...more } })
    const replies = await Promise.all(Array.from({ length: 50 }, (_, n) => create(n)))
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)])
    expect((await create(50)).body).toMatchObject({ code: 'conflict', reason: 'already_exists' })
    const { content, version } = await call('get', { path: 'new.md' })
    expect(replies[content]?.status).toBe(200)

    expect((await create(51, { ifVersion: version })).status).toBe(400)
    expect((await create(52, { ifAbsent: false })).status).toBe(200)
    await call('delete', { path: 'new.md' })
    expect((await create(53)).status).toBe(200)
  })

  test('concurrent merges of metadata lose nothing', async () => {
    await write('m.md', 'x')
    const keys = Array.from({ length: 10 }, (_, n) => `k${n}`)
    await Promise.all(
      keys.map((key) => call('update', { path: 'm.md', patch: { metadata: { [key]: 'v' } } })),
    )
    expect(Object.keys((await call('get', { path: 'm.md' })).metadata).sort()).toEqual(keys)
  })

  test('a folder is listed one level deep, page by page', async () => {
    for (const path of ['a.md', 'b/1.md', 'b/c/2.md', 'b0.md', 'd/3.md', 'e.md']) await write(path, 'x')
    const listed: string[] = []
    let cursor: string | undefined
    do {
      const page = await call('list', { opts: { limit: 2, cursor } })
      listed.push(...paths(page))
      cursor = page.cursor
    } while (cursor)
    expect(listed.sort()).toEqual(['a.md', 'b/', 'b0.md', 'd/', 'e.md'])
    const { items } = await call('list', { path: 'b/' })
    expect(items.map(({ contentType }) => contentType)).toEqual(['text/markdown', 'application/x-directory'])
    expect((await post('list', { opts: { cursor: 'nonsense' } })).status).toBe(400)
  })

  test('search ranks content, stems words, reads Chinese and follows writes', async () => {
    await write('both.md', `${'Filler text. '.repeat(50)}We are deploying the gateways today.`)
    await write('one.md', 'Deploy, deploy and deploy again')
    await write('zh.md', '这是关于网关的文档。')
    await write('runbook.png', 'deploy', { metadata: { owner: 'Zoë' } })
    const { items, incomplete } = await call('search', { query: 'deployed gateway' })
    expect([paths({ items }), incomplete]).toEqual([['both.md', 'one.md'], undefined])
    expect(items[0].snippet).toContain('deploying the gateways')
    expect(await found('deployed gateway', { matching: 'all' })).toEqual(['both.md'])
    expect(await found('文档')).toEqual(['zh.md'])
    expect([await found('runbook'), await found('zoe')]).toEqual([['runbook.png'], ['runbook.png']])
    expect(await found('" OR * NEAR(')).toEqual([])
    const first = await call('search', { query: 'deploy', opts: { limit: 1 } })
    expect([...paths(first), ...(await found('deploy', { cursor: first.cursor }))]).toEqual([
      'one.md',
      'both.md',
    ])

    await call('update', { path: 'one.md', patch: { content: 'Rollback' } })
    await call('delete', { path: 'both.md' })
    expect([await found('deploy'), await found('rollback')]).toEqual([[], ['one.md']])
  })

  test('long text is a link, is searched to its end, and is found once', async () => {
    const text = `${'网关文档'.repeat(100_000)} finale`
    await write('long.txt', text)
    await write('short.txt', '一篇很短的文档')
    expect(await (await fetch((await call('get', { path: 'long.txt' })).content.$ref)).text()).toBe(text)
    expect((await call('search', { query: 'finale' })).items[0].snippet).toMatch(/finale$/)
    expect((await found('文档', { limit: 2 })).sort()).toEqual(['long.txt', 'short.txt'])
  })

  test('an upload is an entry at once, and replaces one only with overwrite', async () => {
    const args = { path: 'up/a.txt', contentType: 'text/plain' }
    expect(await found('zebra')).toEqual([])
    expect((await upload(args, 'a zebra')).status).toBe(200)
    expect([paths(await call('list', { path: 'up' })), await found('zebra')]).toEqual([
      [args.path],
      [args.path],
    ])
    expect((await upload(args, 'a horse')).status).toBe(412)
    const before = await call('get', { path: args.path })
    expect((await upload({ ...args, overwrite: true }, 'a zebra')).status).toBe(200)
    expect((await call('get', { path: args.path })).version).not.toBe(before.version)
  })

  test('bytes that are not UTF-8 come back intact, also after a change of metadata', async () => {
    const bytes = Buffer.from([0xff, 0xfe, 0, 0xe9])
    await upload({ path: 'latin.txt', contentType: 'text/plain' }, bytes)
    await call('update', { path: 'latin.txt', patch: { metadata: { a: 'b' } } })
    const { content } = await call('get', { path: 'latin.txt' })
    expect(Buffer.from(await (await fetch(content.$ref)).arrayBuffer())).toEqual(bytes)
  })

  test('bad arguments are named', async () => {
    for (const [args, cause] of [
      [{ path: '../x', entry: { content: '' } }, '".." segment'],
      [{ path: 'x', entry: {} }, 'entry.content'],
      [{ path: 'x', entry: { content: '', metadata: { n: 1 } } }, 'metadata.n'],
      [{ path: 'x', entry: { content: '', contentType: 'a/b\r\nx: y' } }, 'contentType'],
    ]) {
      const { status, body } = await post('write', args)
      expect([status, body.message]).toEqual([400, expect.stringContaining(cause as string)])
    }
  })

  test('a read-only mount refuses writes and leaves them out of help', async () => {
    expect((await api.json(`${ns}/~describe`)).capabilities).toEqual(['search', 'delete', 'direct-upload'])
    await write('a.md', 'kept')
    await mount(ns, { readOnly: true })
    expect((await api.json(`${ns}/~help`)).cmds.map(({ name }) => name)).toEqual(['list', 'get', 'search'])
    expect((await api.json(`${ns}/~describe`)).capabilities).toEqual(['search'])
    for (const verb of ['write', 'update', 'delete', 'create_upload']) {
      expect((await post(verb, { path: 'a.md' })).status).toBe(403)
    }
    expect((await call('get', { path: 'a.md' })).content).toBe('kept')
  })
}
