import { BYTES_TYPE } from '@tool-bridge/core/context/content-type'
import type { ObjectInfo, PutOptions } from '../../ports/object-store.ts'
import { packMetadata, unpackMetadata } from '../metadata.ts'

const META = 'x-amz-meta-'
/** Holds, as base64url JSON, the metadata that a header would not bring back unchanged. */
const PACKED = 'tb-packed'

const fitsHeader = ([name, value]: [string, string]): boolean =>
  name !== PACKED && /^[a-z\d][a-z\d-]*$/.test(name) && /^[!-~]+( [!-~]+)*$/.test(value)

export const bareEtag = (etag: string | null | undefined): string => etag?.replace(/^W\/|"/g, '') ?? ''

export function contentHeaders({ contentType, metadata = {}, headers }: PutOptions): Record<string, string> {
  const pairs = packMetadata(metadata, PACKED, fitsHeader)
  return {
    ...headers,
    'content-type': contentType,
    ...Object.fromEntries(pairs.map(([name, value]) => [META + name, value])),
  }
}

export function conditionHeaders({ ifMatch, ifAbsent }: Partial<PutOptions>): Record<string, string> {
  return {
    ...(ifMatch !== undefined && { 'if-match': `"${ifMatch}"` }),
    ...(ifAbsent && { 'if-none-match': '*' }),
  }
}

export function infoOf(key: string, headers: Headers): ObjectInfo {
  const metadata = [...headers].flatMap(([name, value]): [string, string][] => {
    if (name === META + PACKED) return unpackMetadata(PACKED, value)
    return name.startsWith(META) ? [[name.slice(META.length), value]] : []
  })
  return {
    key,
    size: Number(headers.get('content-range')?.split('/')[1] ?? headers.get('content-length')),
    etag: bareEtag(headers.get('etag')),
    updatedAt: new Date(headers.get('last-modified') ?? 0).toISOString(),
    contentType: headers.get('content-type') ?? BYTES_TYPE,
    metadata: Object.fromEntries(metadata),
    encoding: headers.get('content-encoding') || undefined,
  }
}
