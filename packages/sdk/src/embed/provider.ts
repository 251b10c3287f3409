import { isTbError, messageOf, toolError } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { clip } from '@tool-bridge/core/text'
import type { ToolSpec } from '@tool-bridge/core/tool'
import type { Profile } from '@tool-bridge/gateway/kinds/transport'
import { log } from '@tool-bridge/gateway/log'
import type { Result } from '@tool-bridge/gateway/pipeline/result'
import type { DeviceCall } from '../device/call.ts'

export type Awaitable<T> = T | Promise<T>

/** The last argument of a provider's methods. */
export interface ProviderCall {
  caller: { keyId: string; owner: string }
  traceId: string
  /** Aborts when the caller leaves. */
  signal: AbortSignal
  /** Puts bytes in the caller's Store. Only a call that came through `connect` has it. */
  uploadObject?: DeviceCall['uploadObject']
  /** Where a plugin's export is mounted, and that mount's `providerConfig`. Only a plugin's call has it. */
  mount?: { path: string; config: JsonObject }
  /** The secret that the mount names in `authRef`. Only a plugin's call has it. */
  credential?: string
}

/** Registered functions in one shape, for the gateway in this process and for a remote one alike. */
export interface Provider {
  kind: Profile
  /** Its tools, or its verbs. */
  list(): Promise<ToolSpec[]>
  invoke(name: string, args: JsonObject, call: ProviderCall): Promise<Result>
}

/** A list that fails must not keep the other registrations off the tree. */
export async function listOrLog(
  provider: Provider,
  path: string,
): Promise<{ specs: ToolSpec[]; failing?: string }> {
  try {
    return { specs: await provider.list() }
  } catch (error) {
    const message = messageOf(error)
    log('error', 'provider_list_failed', { path, message })
    return { specs: [], failing: clip(message, 300) }
  }
}

export type Method = (...args: unknown[]) => unknown

/** Methods may be spelled `list` or `List`. */
export type Capitalised<T> = { [Name in keyof T & string as Capitalize<Name>]: T[Name] }

/** A method under either spelling, bound to its object. */
export function methodOf(target: object, name: string): Method | undefined {
  const found = [name, name.replace(/^./, (first) => first.toUpperCase())]
    .map((spelling) => Reflect.get(target, spelling))
    .find((value) => typeof value === 'function')
  return found?.bind(target)
}

/** Runs the program's own code. A `TbError` goes out as it is, and any other as the tool's own failure. */
export async function attempt<T>(work: () => Awaitable<T>): Promise<T> {
  try {
    return await work()
  } catch (cause) {
    throw isTbError(cause) ? cause : toolError(messageOf(cause), { cause })
  }
}
