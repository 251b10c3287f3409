import type { ObjectInfo } from '../../ports/object-store.ts'

/** What other programs set on an object in a bucket, and a rewrite would otherwise reset. */
const KEPT = [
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

export function keptHeaders(headers: Headers): Pick<ObjectInfo, 'headers'> {
  const kept = [...headers].filter(([name]) => KEPT.includes(name))
  return kept.length > 0 ? { headers: Object.fromEntries(kept) } : {}
}
