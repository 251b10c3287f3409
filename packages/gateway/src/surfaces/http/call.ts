import { invalid } from '@tool-bridge/core/errors'
import { markdownFence } from '@tool-bridge/core/help/markdown'
import { isObject, type JsonObject, parseExact } from '@tool-bridge/core/json'
import { type Path, urlPath } from '@tool-bridge/core/path'
import { quote } from '@tool-bridge/core/text'
import type { Call } from '../../pipeline/call.ts'
import { type BodyForm, type CallBody, invoke } from '../../pipeline/invoke.ts'
import { jsonOf, type Result } from '../../pipeline/result.ts'
import { type JsonBody, readJsonBody } from './body.ts'
import { countOf, formatOf } from './negotiate.ts'
import { MEDIA, respond } from './respond.ts'

function openEnvelope({ tool, arguments: args, ...rest }: JsonObject, path: Path): CallBody {
  const refuse = (why: string): Error =>
    invalid(`${urlPath(path)} is a node, so the body is {"tool":"<cmd>","arguments":{…}}: ${why}`, {
      hint: `Or POST the arguments to the command's own path. GET ${urlPath(path, '~help')} lists the commands.`,
    })
  if (typeof tool !== 'string' || tool === '') throw refuse('"tool" is missing')
  const [stray] = Object.keys(rest)
  if (stray !== undefined) throw refuse(`${quote(stray)} does not belong there`)
  if (args !== undefined && args !== null && !isObject(args)) throw refuse('"arguments" is not an object')
  return { tool, args: args ?? {} }
}

function callBodyOf(call: Call, { value, text, bytes }: JsonBody, { envelope, path }: BodyForm): CallBody {
  const exact = parseExact(text) as JsonObject | undefined
  if (exact) call.exactArgs = envelope ? openEnvelope(exact, path).args : exact
  if (!envelope) return { args: value, bytes }
  const { args, tool } = openEnvelope(value, path)
  return { args, bytes, tool }
}

const asJson = (result: Result): Response => respond(jsonOf(result), MEDIA.json)

function asMarkdown({ json, value }: Result): Response {
  return respond(`${markdownFence(json ?? JSON.stringify(value ?? null, null, 2), 'json')}\n`, MEDIA.markdown)
}

/** `POST /<node>/<cmd>` and `POST /<node>`. The URL decides the form, never the body. */
export function serveCall(call: Call, request: Request, path: string, query: string): Promise<Response> {
  const params = query ? new URLSearchParams(query) : undefined
  const format = formatOf(request, params?.get('format'), 'json')
  call.options.select = params?.get('select') ?? undefined
  call.options.maxBytes = params && countOf(params, 'max_bytes')
  call.options.idempotencyKey = call.header('idempotency-key')
  return invoke(call, path, (form) =>
    readJsonBody(request, form.maxBytes).then((body) => callBodyOf(call, body, form)),
  ).then(format === 'markdown' ? asMarkdown : asJson)
}
