import { invalid, isTbError, rateLimited, type TbError, unavailable } from '@tool-bridge/core/errors'
import { LIMITS, MiB } from '@tool-bridge/core/limits'
import { clip } from '@tool-bridge/core/text'
import { AwsV4Signer } from 'aws4fetch'
import { readText } from '../../bytes.ts'
import { causeOf, lostInTransit } from '../../outbound/failure.ts'
import type { OutboundRequest } from '../../outbound/send.ts'
import type { PresignedPut, PutOptions } from '../../ports/object-store.ts'
import type { S3Settings } from '../../settings.ts'
import type { ObjectSource } from '../body.ts'
import { escapeSegment } from '../url.ts'
import { conditionHeaders, contentHeaders } from './headers.ts'
import { textOf } from './xml.ts'

export type S3Fetch = (url: string, init: Omit<OutboundRequest, 'url'>) => Promise<Response>

export interface S3Request {
  query?: Record<string, string>
  headers?: Record<string, string>
  body?: ObjectSource
  /** Statuses other than 2xx that are answers, not failures. */
  accept?: number[]
}

const XML_BYTES = 8 * MiB

export const readXml = (response: Response): Promise<string> => readText(response, XML_BYTES)

/** Node keeps a copy of a streamed body for as long as a redirect could need it. */
const plainFetch: S3Fetch = (url, init) =>
  fetch(url, { ...init, redirect: 'error', window: null, duplex: 'half' } as RequestInit)

/** Only the code is quoted: the rest of an S3 error can repeat the request's credentials. */
export function refusal(method: string, status: number, xml: string): TbError {
  const code = clip(textOf(xml, 'Code') ?? '', 60)
  const message = `the bucket answered ${status}${code && ` (${code})`}`
  if (status === 429 || code === 'SlowDown') return rateLimited(message)
  if (/^(KeyTooLong|MetadataTooLarge|EntityTooLarge|InvalidArgument)/.test(code)) return invalid(message)
  if (status >= 500) return lostInTransit(method === 'PUT' || method === 'POST' ? 'write' : 'read', message)
  return unavailable(message, {
    retryable: false,
    reason: 'bucket_refused',
    hint: 'Check the endpoint, bucket, region and credentials.',
  })
}

/** Signed requests to one bucket, addressed by path. */
export class Bucket {
  readonly #config: S3Settings
  readonly #base: string
  readonly #fetch: S3Fetch
  readonly #signingKeys = new Map<string, ArrayBuffer>()

  constructor(config: S3Settings, fetch = plainFetch) {
    this.#config = config
    this.#base = `${config.endpoint.replace(/\/+$/, '')}/${escapeSegment(config.bucket)}`
    this.#fetch = fetch
  }

  /** Sends a request once. The reply's body is left unread. */
  async send(
    method: string,
    key: string,
    { query, body, accept, ...rest }: S3Request = {},
  ): Promise<Response> {
    const url = this.#url(key, query)
    // The signer takes text and the bucket bytes, so they would disagree on a file name outside ASCII.
    const signable = Object.entries(rest.headers ?? {}).filter(([name]) => name !== 'content-disposition')
    const signed = await this.#signer(method, url, signable).sign()
    const headers = { ...rest.headers, ...Object.fromEntries(signed.headers), 'accept-encoding': 'identity' }
    // A streamed body takes as long as its sender does.
    const deadline = new AbortController()
    const timer =
      body instanceof ReadableStream
        ? undefined
        : setTimeout(() => deadline.abort(), LIMITS.upstreamTimeoutMs)
    try {
      const init = { method, headers, body: body as BodyInit | undefined, signal: deadline.signal }
      const response = await this.#fetch(url, init)
      if (response.ok || accept?.includes(response.status)) return response
      throw refusal(method, response.status, await readXml(response))
    } catch (error) {
      if (isTbError(error)) throw error
      throw lostInTransit(body ? 'write' : 'read', `the bucket did not answer: ${causeOf(error)}`)
    } finally {
      clearTimeout(timer)
    }
  }

  presignGet(key: string, ttlSec: number): Promise<string> {
    return this.#presign('GET', key, ttlSec)
  }

  async presignPut(key: string, ttlSec: number, options: PutOptions): Promise<PresignedPut> {
    const headers = { ...contentHeaders(options), ...conditionHeaders(options) }
    // Clients set the length themselves, and browsers let nobody else.
    const length = options.size === undefined ? undefined : { 'content-length': String(options.size) }
    return { url: await this.#presign('PUT', key, ttlSec, { ...headers, ...length }), headers }
  }

  async #presign(method: string, key: string, ttlSec: number, headers?: HeadersInit): Promise<string> {
    const url = this.#url(key, { 'X-Amz-Expires': String(ttlSec) })
    return (await this.#signer(method, url, headers, true).sign()).url.href
  }

  #signer(method: string, url: string, headers: HeadersInit | undefined, signQuery = false): AwsV4Signer {
    const { accessKeyId, secretAccessKey, region } = this.#config
    return new AwsV4Signer({
      method,
      url,
      headers,
      accessKeyId,
      secretAccessKey,
      region,
      signQuery,
      service: 's3',
      allHeaders: signQuery,
      cache: this.#signingKeys,
    })
  }

  #url(key: string, query: Record<string, string> = {}): string {
    const segments = key.split('/')
    // A URL would resolve these, and so name another object.
    if (segments.includes('.') || segments.includes('..'))
      throw invalid('an S3 key cannot have a "." or ".." segment')
    const search = Object.entries(query).map(([name, value]) => `${name}=${escapeSegment(value)}`)
    const path = key && `/${segments.map(escapeSegment).join('/')}`
    return `${this.#base}${path}${search.length > 0 ? '?' : ''}${search.join('&')}`
  }
}
