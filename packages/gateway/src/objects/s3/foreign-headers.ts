import { escapeSegment } from '../url.ts'
import { type Bucket, readXml } from './bucket.ts'
import { elements, textOf } from './xml.ts'

type Header = [name: string, value: string]

const SETTINGS = [
  'cache-control',
  'content-disposition',
  'content-language',
  'expires',
  'x-amz-server-side-encryption',
  'x-amz-server-side-encryption-aws-kms-key-id',
  'x-amz-server-side-encryption-bucket-key-enabled',
  'x-amz-storage-class',
  'x-amz-website-redirect-location',
]

/** The backend has no such feature, or these credentials may not see it. */
const UNTOLD = [400, 403, 404, 405, 501]

const EVERYONE = 'uri="http://acs.amazonaws.com/groups/global/AllUsers"'

async function partOf(bucket: Bucket, key: string, part: 'acl' | 'tagging'): Promise<string> {
  const response = await bucket.send('GET', key, { query: { [part]: '' }, accept: UNTOLD })
  const xml = await readXml(response)
  return response.ok ? xml : ''
}

function tagHeaders(xml: string): Header[] {
  const tags = elements(xml, 'Tag').map((tag) =>
    ['Key', 'Value'].map((name) => escapeSegment(textOf(tag, name) ?? '')).join('='),
  )
  return tags.length > 0 ? [['x-amz-tagging', tags.join('&')]] : []
}

function grantHeaders(xml: string): Header[] {
  const owner = `id="${textOf(elements(xml, 'Owner')[0] ?? '', 'ID')}"`
  const grants = elements(xml, 'Grant').map((grant): Header => {
    const group = textOf(grant, 'URI')
    const permission = textOf(grant, 'Permission')?.toLowerCase().replace('_', '-')
    return [`x-amz-grant-${permission}`, group ? `uri="${group}"` : `id="${textOf(grant, 'ID')}"`]
  })
  const others = grants.filter(([, grantee]) => grantee !== owner)
  // A bucket with ACLs turned off reports the owner's grant, and refuses a write that states it.
  if (others.length === 0) return []
  // Some backends take only the canned form.
  if (others.every(([name, grantee]) => name === 'x-amz-grant-read' && grantee === EVERYONE))
    return [['x-amz-acl', 'public-read']]
  return [...new Headers(grants)]
}

/** The settings, tags and ACL of an object, as the headers of a write that keeps them. */
export async function foreignHeaders(bucket: Bucket, key: string): Promise<Record<string, string>> {
  // Not every backend counts the tags in a HEAD, so they are always asked for.
  const [head, tags, acl] = await Promise.all([
    bucket.send('HEAD', key, { accept: [404] }),
    partOf(bucket, key, 'tagging'),
    partOf(bucket, key, 'acl'),
  ])
  await head.body?.cancel()
  const settings = head.ok ? [...head.headers].filter(([name]) => SETTINGS.includes(name)) : []
  return Object.fromEntries([...settings, ...tagHeaders(tags), ...grantHeaders(acl)])
}
