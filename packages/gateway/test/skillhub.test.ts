import { beforeAll, expect, test } from 'vitest'
import { useGateway } from '../../../scripts/testing/gateway.ts'

const { admin } = useGateway()
const skillMd = (name, body = '') => ({
  path: 'SKILL.md',
  content: `---\nname: ${name}\ndescription: Fills in forms\nversion: 1.10\n---\n${body}`,
})
const publish = (files, id?) => admin.call('hub/publish', { id, files })
const get = (id, file?) => admin.call('hub/get', { id, file })

beforeAll(() => admin.mount('hub', 'skillhub', { provider: 'r2' }))

test('a skill is published, found, read, replaced and removed', async () => {
  const main = skillMd('PDF Forms', 'Flatten the annotations.')
  const script = { path: 'scripts/deep/fill.py', content: 'print("é")', executable: true }
  expect(await publish([script, main])).toEqual({
    id: 'pdf-forms',
    name: 'PDF Forms',
    description: 'Fills in forms',
    fileCount: 2,
  })
  const summary = { id: 'pdf-forms', name: 'PDF Forms', description: 'Fills in forms', version: '1.10' }
  expect((await admin.call('hub/list')).items).toEqual([{ ...summary, updatedAt: expect.any(String) }])
  expect((await admin.call('hub/search', { query: 'annotation' })).items).toMatchObject([summary])
  expect(await get('pdf-forms')).toMatchObject({
    ...summary,
    content: main.content,
    files: [
      { path: 'SKILL.md', contentType: 'text/markdown' },
      { path: script.path, size: 11 },
    ],
  })
  expect(await get('pdf-forms', script.path)).toMatchObject(script)
  expect(await get('pdf-forms', 'SKILL.md')).toMatchObject(main)

  await publish([skillMd('Other')], 'pdf-forms')
  expect((await admin.post('hub/get', { id: 'pdf-forms', file: script.path })).status).toBe(404)
  expect((await admin.call('hub/search', { query: 'annotation' })).items).toEqual([])
  expect(await admin.call('hub/remove', { id: 'pdf-forms' })).toBe(null)
  expect((await admin.post('hub/get', { id: 'pdf-forms' })).status).toBe(404)
  expect((await admin.call('hub/list')).items).toEqual([])
})

test('a skill replaces one of another name only when it is given that id', async () => {
  await publish([skillMd('C++ review')])
  await publish([skillMd('c++-Review')])
  expect((await admin.post('hub/publish', { files: [skillMd('C# review')] })).status).toBe(409)
  expect((await get('c-review')).name).toBe('c++-Review')
  await publish([skillMd('C# review')], 'c-review')
  expect((await get('c-review')).name).toBe('C# review')
  await admin.call('hub/remove', { id: 'c-review' })
})

test('a binary file is a link to its own bytes, until the next publish', async () => {
  const bytes = Buffer.from(Array.from({ length: 400_000 }, (_, at) => at % 251))
  const binary = (path, content) => ({ path, content: content.toString('base64'), encoding: 'base64' })
  const files = [
    skillMd('art'),
    binary('a.png', bytes),
    binary('empty.png', Buffer.of()),
    { path: 'z.txt', content: 'last' },
  ]
  await publish(files)
  const { $ref } = (await get('art', 'a.png')).content
  expect(Buffer.from(await (await fetch($ref)).arrayBuffer()).equals(bytes)).toBe(true)
  const tail = await fetch($ref, { headers: { range: 'bytes=399998-500000' } })
  expect(Buffer.from(await tail.arrayBuffer())).toEqual(bytes.subarray(-2))
  expect(await (await fetch((await get('art', 'empty.png')).content.$ref)).text()).toBe('')
  expect((await get('art', 'z.txt')).content).toBe('last')
  await publish([skillMd('art')])
  expect((await fetch($ref)).status).toBe(404)
})

test('readers see a publish whole or not at all', async () => {
  const edition = (n) => [
    skillMd('busy', `edition ${n}`),
    { path: `only-${n}.md`, content: 'x'.repeat(n * 999) },
  ]
  await publish(edition(0))
  const writes = Array.from({ length: 15 }, (_, n) => publish(edition(n + 1)))
  const reads = await Promise.all(
    Array.from({ length: 60 }, (_, n) => writes[n % 15]?.then(() => get('busy'))),
  )
  for (const { content, files } of reads) {
    expect(files.map(({ path }) => path)).toEqual([
      'SKILL.md',
      `only-${/edition (\d+)/.exec(content)?.[1]}.md`,
    ])
  }
})

test.each([
  [[{ path: 'a.md', content: '' }], 'needs a SKILL.md'],
  [[{ path: 'SKILL.md', content: '---\nname: kept\n---\n' }], '"description"'],
  [[skillMd('kept'), { path: '../x', content: '' }], '".." segment'],
  [[skillMd('kept'), { path: 'a', content: '' }, { path: 'A', content: '' }], 'two files'],
  [[skillMd('kept'), { path: 'a', content: '' }, { path: 'a/b', content: '' }], 'a file and a folder'],
  [[skillMd('kept'), { path: 'a', content: '!', encoding: 'base64' }], 'not base64'],
])('a bad publish names its cause and changes nothing: %#', async (files, cause) => {
  await publish([skillMd('kept', 'before')])
  const { status, body } = await admin.post('hub/publish', { id: 'kept', files })
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)])
  expect((await get('kept')).content).toContain('before')
})

test('a read-only hub refuses writes, and a context at its path does not see its skills', async () => {
  await admin.mount('shelf', 'skillhub', { provider: 'r2' })
  await admin.call('shelf/publish', { files: [skillMd('one')] })
  await admin.mount('shelf', 'context', { provider: 'r2' })
  expect((await admin.call('shelf/list')).items).toEqual([])
  await admin.mount('shelf', 'skillhub', { provider: 'r2', readOnly: true })
  expect((await admin.post('shelf/remove', { id: 'one' })).status).toBe(403)
  expect((await admin.call('shelf/list')).items).toMatchObject([{ id: 'one' }])
})
