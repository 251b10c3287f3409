import { conflict, denied, unavailable } from '@tool-bridge/core/errors'
import type { Path } from '@tool-bridge/core/path'
import { loadTools } from '@tool-bridge/gateway/catalog/storage'
import type { Feature } from '@tool-bridge/gateway/feature'
import type { Transport } from '@tool-bridge/gateway/kinds/transport'
import type { Call } from '@tool-bridge/gateway/pipeline/call'
import type { Result } from '@tool-bridge/gateway/pipeline/result'
import { NODES } from '@tool-bridge/gateway/state/nodes'
import { attempt, listOrLog, type Provider, type ProviderCall } from './provider.ts'
import type { Registry } from './registry.ts'

/** The `provider` of a registered node, and its `registeredBy`. No plugin or key can have this name. */
export const EMBEDDED = 'system:embedded'

const providerCall = (call: Call): ProviderCall => ({
  caller: { keyId: call.caller.key.id, owner: call.caller.key.owner },
  traceId: call.traceId,
  // Making a request's signal is costly, and most tools never look at it.
  get signal() {
    return call.departure?.signal ?? new AbortController().signal
  },
})

/** A value that JSON cannot hold, such as a BigInt, must fail as the tool's own fault and before it is recorded. */
function serialised(result: Result): Result {
  JSON.stringify(result.mcp?.structuredContent)
  return { ...result, json: JSON.stringify(result.value) ?? 'null' }
}

function inProcess(registry: Registry): Transport {
  function providerAt(path: Path): Provider {
    const registration = registry.byPath.get(path)
    if (registration) return registration.provider
    throw unavailable(`the program no longer registers ${path}`, { retryable: false })
  }
  return {
    serves: (provider) => provider === EMBEDDED,

    async probe({ internal, node: { path }, previous, call }, profile) {
      if (!internal) throw denied('only the program that embeds this gateway mounts its own functions')
      const { specs, failing } = await listOrLog(providerAt(path), path)
      if (profile !== 'tool') return { verbs: specs.map(({ name }) => name) }
      const lastGood = failing !== undefined && previous?.registeredBy === EMBEDDED && previous.tools
      return { tools: lastGood ? await loadTools(call.gateway, lastGood) : specs, failing }
    },

    open: ({ path }) => ({
      list: () => providerAt(path).list(),
      invoke(command, args, call) {
        // Exact arguments hold raw JSON, which only a serialiser can read.
        const plain = call.exactArgs ? JSON.parse(JSON.stringify(args)) : args
        const provider = providerAt(path)
        return attempt(async () => serialised(await provider.invoke(command.name, plain, providerCall(call))))
      },
    }),
  }
}

/** Registered functions as nodes, which no key can make, change or remove. */
export function embedding(registry: Registry): Feature {
  return {
    transports: [inProcess(registry)],
    beforeCommit(transaction, _gateway, by) {
      if (!by || by.caller.key.id === EMBEDDED) return
      for (const { id, before } of transaction.edits(NODES)) {
        if (before?.registeredBy === EMBEDDED)
          throw conflict(`${id} belongs to the program that embeds this gateway; change it there`)
      }
    },
  }
}
