import { parseDocument } from '@tool-bridge/core/document'
import { denied, invalid, isTbError, TbError } from '@tool-bridge/core/errors'
import { importOpenApi } from '@tool-bridge/core/openapi/import'
import { parseWith } from '@tool-bridge/core/schema/zod'
import type { HttpConfig } from '@tool-bridge/core/wire/http-tool'
import { upstreamUrl } from '@tool-bridge/core/wire/upstream'
import { readBytes } from '../../bytes.ts'
import { briefWarnings } from '../../mount/warnings.ts'
import { reachOfHost } from '../../outbound/address.ts'
import { credentialsOf } from '../../outbound/credentials.ts'
import { exchange } from '../../outbound/exchange.ts'
import { destinationOf } from '../../outbound/send.ts'
import type { Mount } from '../kind.ts'
import { decoded } from './reply.ts'

const WHAT = 'the OpenAPI document'

/** What an import learned, and a later write of the same tools keeps. */
export type ImportNotes = {
  warnings?: string[]
  /** A fetched document chose the endpoint, so the operator's leave to reach a private address is not its. */
  publicOnly?: true
}

/** The mount's headers and credential go along only to the endpoint that its writer named. */
async function fetchDocument(url: string, { node, call }: Mount<HttpConfig>): Promise<string> {
  const { config } = node
  const to = destinationOf(parseWith(upstreamUrl, url, 'openapi URL'), node)
  const isEndpoint = config.endpoint !== undefined && new URL(config.endpoint).origin === to.origin
  const { headers, secrets } = await credentialsOf(call.gateway, isEndpoint ? config : {})
  headers.accept = 'application/json, application/yaml, */*;q=0.8'
  const cannot = `cannot fetch ${WHAT} from ${to.origin}`
  const request = {
    url,
    method: 'GET',
    headers,
    secrets,
    read: readBytes,
    effect: 'read',
    timeoutMs: config.timeoutMs,
  } as const
  const { response, body } = await exchange(call, to, request).catch((error) => {
    throw isTbError(error) ? new TbError(error.code, `${cannot}: ${error.message}`, error) : error
  })
  if (!response.ok) throw invalid(`${cannot}: it answered ${response.status}`)
  const type = response.headers.get('content-type') ?? ''
  const text = decoded(body, type)
  if (text === undefined) throw invalid(`${cannot}: it is not UTF-8 text`)
  if (/^\s*</.test(text))
    throw invalid(`${cannot}: that is a web page; give the URL of the JSON or YAML itself`)
  return text
}

async function documentOf(url: string | undefined, mount: Mount<HttpConfig>): Promise<unknown> {
  const source = url ? await fetchDocument(url, mount) : mount.node.config.openapi
  return typeof source === 'string' ? parseDocument(source, WHAT) : source
}

function keptNotes({ node: { config }, previous }: Mount<HttpConfig>): ImportNotes {
  const same = (field: 'endpoint' | 'imported'): boolean =>
    JSON.stringify(config[field]) === JSON.stringify(previous?.config[field])
  const { warnings, publicOnly }: ImportNotes = (config.imported && previous?.data) ?? {}
  return {
    warnings: same('imported') ? warnings : undefined,
    publicOnly: same('endpoint') ? publicOnly : undefined,
  }
}

/** The config with its document, if it has one, turned into tools. Nothing later needs the document. */
export async function withImport(mount: Mount<HttpConfig>): Promise<[HttpConfig, ImportNotes]> {
  const { config } = mount.node
  const { openapi, tags, operations, serverVariables, ...kept } = config
  if (openapi === undefined) return [config, keptNotes(mount)]
  const url = typeof openapi === 'string' ? /^\s*(https?:\/\/\S+)\s*$/i.exec(openapi)?.[1] : undefined
  const { warnings, ...imported } = importOpenApi(await documentOf(url, mount), { ...config, url })
  const host = new URL(imported.endpoint).hostname
  const elsewhere = url && !config.endpoint && new URL(url).hostname !== host
  if (elsewhere && reachOfHost(host) !== 'public') {
    throw denied(
      `${WHAT} names the private server ${imported.endpoint}; if you mean it, give it as the endpoint`,
    )
  }
  return [
    { ...kept, ...imported },
    { warnings: briefWarnings(warnings), publicOnly: elsewhere ? true : undefined },
  ]
}
