import { unavailable } from '@tool-bridge/core/errors'
import { describeProblems } from '@tool-bridge/core/schema/problems'
import { problemsOfZod } from '@tool-bridge/core/schema/zod'
import * as z from 'zod'

export interface S3Settings {
  endpoint: string
  bucket: string
  accessKeyId: string
  secretAccessKey: string
  region?: string
}

export interface Settings {
  adminSk?: string
  encryptionKey?: string
  /** Keys that still open what they sealed, and seal nothing new. */
  previousEncryptionKeys: string[]
  /** Which upstreams may use plain http: all, those on loopback, or none. */
  insecureHttp: boolean | 'loopback'
  canonicalOrigin?: string
  leaseMs: number
  toolCacheTtlSec: number
  refTtlSec: number
  uploadGrantTtlSec: number
  deviceReclaimSec: number
  contextRescanSec: number
  remoteAllowlist: string[]
  maxHops: number
  instanceId?: string
  reservedRoots: string[]
  objectStore?: S3Settings
  /** Every `TB_*` variable, for the settings that one feature alone reads. */
  env: Record<string, string>
}

export const count = (fallback: number, least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number> =>
  z.coerce.number('expected a number').min(least).max(most).default(fallback)

const WEEK_SEC = 604_800
const S3_NAMES = ['ENDPOINT', 'BUCKET', 'ACCESS_KEY_ID', 'SECRET_ACCESS_KEY'].map(
  (name) => `TB_OBJECT_STORE_${name}`,
)

const encryptionKey = z.string().regex(/^[\w+/-]{43}=?$/, 'expected 32 bytes in base64url')

/** A proxy may serve the gateway under a path. */
const publicBase = ({ origin, pathname }: URL): string => origin + pathname.replace(/\/$/, '')

const variables = z.object({
  TB_BOOTSTRAP_ADMIN_SK: z
    .string()
    .regex(/^[!-~]+$/, 'expected printable ASCII with no spaces')
    .optional(),
  TB_SECRET_ENCRYPTION_KEY: encryptionKey.optional(),
  TB_SECRET_ENCRYPTION_KEY_PREVIOUS: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(encryptionKey))
    .default([]),
  TB_ALLOW_INSECURE_HTTP: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['true', 'false', 'loopback']))
    .optional(),
  TB_CANONICAL_ORIGIN: z.url({ protocol: /^https?$/ }).optional(),
  TB_LEASE_MS: count(1000, 0, 20_000),
  TB_TOOL_CACHE_TTL: count(300, 0),
  TB_REF_TTL_SEC: count(900, 1, WEEK_SEC),
  TB_UPLOAD_GRANT_TTL_SEC: count(900, 1, WEEK_SEC),
  TB_DEVICE_RECLAIM_SEC: count(86_400, 1),
  TB_CONTEXT_RESCAN_SEC: count(30, 0),
  TB_MAX_HOPS: count(4, 1, 32),
  TB_INSTANCE_ID: z
    .string()
    .regex(/^[\w.:-]+$/, 'use letters, digits and "_.:-"')
    .optional(),
})

/** The 503 of a gateway that cannot run until its operator acts. */
export function misconfigured(problem: string): Error {
  return unavailable(`the gateway is not configured: ${problem}`, {
    retryable: false,
    reason: 'misconfigured',
  })
}

/** Reads some of the `TB_*` variables, or throws the error that names each bad one. */
export function parseVariables<S extends z.ZodType>(schema: S, env: Settings['env']): z.output<S> {
  const parsed = schema.safeParse(env)
  if (parsed.success) return parsed.data
  throw misconfigured(describeProblems(problemsOfZod(parsed.error)))
}

function objectStoreOf(env: Record<string, string>): S3Settings | undefined {
  const missing = S3_NAMES.filter((name) => !env[name])
  if (missing.length === S3_NAMES.length) return undefined
  if (missing.length > 0) throw misconfigured(`the object store also needs ${missing.join(', ')}`)
  const [endpoint = '', bucket = '', accessKeyId = '', secretAccessKey = ''] = S3_NAMES.map(
    (name) => env[name],
  )
  return { endpoint, bucket, accessKeyId, secretAccessKey, region: env.TB_OBJECT_STORE_REGION }
}

/** Reads the `TB_*` variables. An empty one counts as unset. */
export function readSettings(source: object): Settings {
  const env: Record<string, string> = {}
  for (const [name, value] of Object.entries(source)) {
    const text = name.startsWith('TB_') && typeof value !== 'object' ? String(value ?? '').trim() : ''
    if (text) env[name] = text
  }
  const data = parseVariables(variables, env)
  return {
    adminSk: data.TB_BOOTSTRAP_ADMIN_SK,
    encryptionKey: data.TB_SECRET_ENCRYPTION_KEY,
    previousEncryptionKeys: data.TB_SECRET_ENCRYPTION_KEY_PREVIOUS,
    insecureHttp:
      data.TB_ALLOW_INSECURE_HTTP === 'loopback' ? 'loopback' : data.TB_ALLOW_INSECURE_HTTP === 'true',
    canonicalOrigin: data.TB_CANONICAL_ORIGIN && publicBase(new URL(data.TB_CANONICAL_ORIGIN)),
    leaseMs: data.TB_LEASE_MS,
    toolCacheTtlSec: data.TB_TOOL_CACHE_TTL,
    refTtlSec: data.TB_REF_TTL_SEC,
    uploadGrantTtlSec: data.TB_UPLOAD_GRANT_TTL_SEC,
    deviceReclaimSec: data.TB_DEVICE_RECLAIM_SEC,
    remoteAllowlist:
      env.TB_REMOTE_ALLOWLIST?.toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean) ?? [],
    contextRescanSec: data.TB_CONTEXT_RESCAN_SEC,
    maxHops: data.TB_MAX_HOPS,
    instanceId: data.TB_INSTANCE_ID,
    reservedRoots: [],
    objectStore: objectStoreOf(env),
    env,
  }
}
