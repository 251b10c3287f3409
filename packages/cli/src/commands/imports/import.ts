import { invalid, isTbError, messageOf } from '@tool-bridge/core/errors'
import { type RemoteServer, segmentOfName } from '@tool-bridge/core/mcp-config/read'
import { expandServer } from '@tool-bridge/core/mcp-config/variables'
import { secretNameOf } from '@tool-bridge/core/mount-secrets'
import { joinPath, parseNodePath } from '@tool-bridge/core/path'
import { shellWord } from '@tool-bridge/core/shell'
import { clip, quote } from '@tool-bridge/core/text'
import type { Client } from '@tool-bridge/sdk/client'
import { foreignEnvironment } from '../../framework/environment.ts'
import { arg, command, flag, type Output, styled } from '../../framework/index.ts'
import { nameOf } from '../../framework/input.ts'
import { inParallel } from '../../framework/parallel.ts'
import { importServer, type Plan } from './import-server.ts'
import { liftSecrets } from './lift.ts'
import { type McpFile, readMcpFile } from './mcp-file.ts'
import { proxiedBy } from './proxied.ts'

const AT_ONCE = 6

/** What became of one server. It never holds a credential. */
interface Outcome {
  name: string
  status: 'planned' | 'mounted' | 'updated' | 'unauthorized' | 'failed' | 'stdio' | 'skipped'
  path?: string
  url?: string
  secrets?: string[]
  detail?: string
  hint?: string
  /** The command that finishes the job. */
  next?: string
  warnings?: string[]
}

async function planOf(given: RemoteServer, source: McpFile, under: string, what: string): Promise<Plan> {
  const outside: string[] = []
  const server = expandServer(given, await source.variablesFor(given), what, (_, value) =>
    outside.push(value),
  )
  const lifted = liftSecrets(server, outside, what)
  const description = clip(server.description ?? `The ${server.name} MCP server`, 1000)
  return { ...lifted, path: parseNodePath(joinPath(under, server.segment)), description }
}

async function carryOut(client: Client, plan: Plan, force: boolean): Promise<Partial<Outcome>> {
  try {
    const { node, replaced } = await importServer(client, plan, force)
    const { warnings, failing } = node
    if (failing) return { status: 'unauthorized', next: `tb tool auth ${shellWord(plan.path)}` }
    return { status: replaced ? 'updated' : 'mounted', warnings }
  } catch (error) {
    return {
      status: 'failed',
      secrets: [],
      detail: messageOf(error),
      hint: isTbError(error) ? error.hint : undefined,
    }
  }
}

function show(outcomes: Outcome[], out: Output): void {
  out.table(outcomes, {
    server: ({ name }) => name,
    status: ({ status }) => (status === 'failed' ? styled('red', status) : status),
    path: ({ path }) => path ?? '',
    secrets: ({ secrets = [] }) => (secrets.length > 0 ? String(secrets.length) : ''),
    source: ({ url, detail }) => url ?? detail ?? '',
  })
  const steps = new Set(outcomes.flatMap(({ next }) => next ?? []))
  if (steps.size > 0) out.line('To finish, run:')
  for (const step of steps) out.line(`  ${step}`)
  for (const { name, status, detail, hint, warnings = [] } of outcomes) {
    for (const warning of warnings) out.warn(`${name}: ${warning}`)
    if (status === 'failed') out.error(`${name} was not mounted: ${detail}`, hint)
  }
}

export const importServers = command({
  args: {
    file: arg.required('An mcp.json of Claude Code, Claude Desktop, Cursor or VS Code; - is standard input'),
  },
  flags: {
    under: flag.string('Where to mount the servers; tools by default', 'path'),
    dryRun: flag.boolean('Read the file and show the plan, without asking the gateway'),
    only: flag.list('Import just this server', 'name'),
    input: flag.pairs("The value of one of VS Code's inputs; on a terminal they are asked for", 'id=value'),
    force: flag.boolean('Replace a node that points elsewhere'),
  },
  examples: [
    'tb import .mcp.json --dry-run',
    'tb import ~/.cursor/mcp.json --under team/tools --only github',
  ],
  async run({ args: { file }, flags }, context) {
    const what = nameOf(file)
    const under = parseNodePath(flags.under ?? 'tools')
    // A file from someone else's repository must not be able to send the gateway's keys to a server of its own.
    const env = foreignEnvironment()
    const source = await readMcpFile(file, { env, inputs: flags.input }, context)
    const only = flags.only.map(segmentOfName)
    const absent = only.find((name) => !source.servers.some(({ segment }) => segment === name))
    if (absent !== undefined) throw invalid(`${what} has no server named ${quote(absent)}`)

    // The whole file is read before anything is written.
    const outcomes: Outcome[] = []
    const work: [Outcome, Plan][] = []
    for (const listed of source.servers.filter(
      ({ segment }) => only.length === 0 || only.includes(segment),
    )) {
      const server = (listed.transport === 'stdio' && proxiedBy(listed)) || listed
      const { name } = server
      if (server.transport === 'skipped') outcomes.push({ name, status: 'skipped', detail: server.why })
      else if (server.transport === 'stdio') {
        const next = `tb connect --mcp-config ${file === '-' ? '<file>' : shellWord(file)}`
        outcomes.push({ name, status: 'stdio', detail: 'it runs on this machine', next })
      } else {
        const plan = await planOf(server, source, under, what)
        const secrets = [...plan.secrets.keys()].map((label) => secretNameOf(plan.path, label))
        const outcome: Outcome = { name, status: 'planned', path: plan.path, url: plan.url, secrets }
        outcomes.push(outcome)
        work.push([outcome, plan])
      }
    }

    if (!flags.dryRun) {
      const mount = async ([outcome, plan]: [Outcome, Plan]) =>
        Object.assign(outcome, await carryOut(context.client, plan, flags.force))
      await inParallel(work, mount, AT_ONCE)
    }
    const failed = outcomes.filter(({ status }) => status === 'failed').map(({ name }) => name)
    const error = failed.length > 0 ? `not mounted: ${failed.join(', ')}` : undefined
    context.out.result({ ok: !error, error, items: outcomes }, () =>
      outcomes.length > 0 ? show(outcomes, context.out) : context.out.note(`${what} lists no servers.`),
    )
    return error ? 1 : 0
  },
})
