import { expect, it } from 'vitest'
import { createS3ObjectStore } from './store.ts'

const ALL = 'http://acs.amazonaws.com/groups/global/AllUsers'

const grant = (grantee, permission) =>
  `<Grant><Grantee xsi:type="Any">${grantee}</Grantee><Permission>${permission}</Permission></Grant>`

const policy = (...grants) =>
  new Response(
    `<AccessControlPolicy><Owner><ID>me</ID></Owner><AccessControlList>${grant('<ID>me</ID>', 'FULL_CONTROL')}${grants.join('')}</AccessControlList></AccessControlPolicy>`,
  )

/** SeaweedFS ignores the ACL of a write, so the bucket here is a stand-in. */
function headersWith(acl) {
  const config = { endpoint: 'https://s3.example', bucket: 'b', accessKeyId: 'a', secretAccessKey: 's' }
  const fetch = async (url) => (url.endsWith('?acl=') ? acl : new Response(null))
  return createS3ObjectStore(config, { fetch }).foreignHeaders('a')
}

it("states no ACL where there is only the owner's", async () => {
  expect(await headersWith(policy())).toEqual({})
})

it('keeps a public object public', async () => {
  expect(await headersWith(policy(grant(`<URI>${ALL}</URI>`, 'READ')))).toEqual({
    'x-amz-acl': 'public-read',
  })
})

it("keeps other accounts' grants, and the owner's with them", async () => {
  const grants = [
    grant('<ID>a</ID>', 'READ'),
    grant(`<URI>${ALL}</URI>`, 'READ'),
    grant('<ID>b</ID>', 'READ_ACP'),
  ]
  expect(await headersWith(policy(...grants))).toEqual({
    'x-amz-grant-full-control': 'id="me"',
    'x-amz-grant-read': `id="a", uri="${ALL}"`,
    'x-amz-grant-read-acp': 'id="b"',
  })
})

it('goes on without an ACL that it may not read, but not after a failure', async () => {
  for (const status of [403, 501]) expect(await headersWith(new Response(null, { status }))).toEqual({})
  await expect(headersWith(new Response(null, { status: 500 }))).rejects.toMatchObject({ retryable: true })
})
