import { unauthenticated } from '@tool-bridge/core/errors'
import type { Key } from '@tool-bridge/core/wire/key'
import { LRUCache } from 'lru-cache'
import { sha256Hex } from '../crypto.ts'
import type { Eventually } from '../eventually.ts'
import type { Gateway } from '../gateway.ts'
import { perGateway } from '../per-gateway.ts'
import { BOOTSTRAP_KEY_ID, hasExpired, KEYS, type KeyRecord, keyIdOf, lineageOf } from '../state/keys.ts'
import { type Caller, callerOfLineage } from './caller.ts'

const BEARER = /^bearer +(\S{1,1024}) *$/i

/** The headers that named a real key, since hashing is asynchronous and slow beside the rest. */
const presented = perGateway(() => new LRUCache<string, { hash: string; caller: Caller }>({ max: 10_000 }))
const callers = new WeakMap<KeyRecord, Caller>()
const refused = new WeakMap<object, Key>()

function recordOf({ state }: Gateway, hash: string): KeyRecord | undefined {
  const record = state.get(KEYS, keyIdOf(hash)) ?? state.get(KEYS, BOOTSTRAP_KEY_ID)
  return record?.hash === hash ? record : undefined
}

function refuse(key: Key, message: string): Error {
  const error = unauthenticated(message)
  refused.set(error, key)
  return error
}

/** The key that an error refused, where it was a real one. */
export function refusedKey(error: object): Key | undefined {
  return refused.get(error)
}

function faultOf(key: Key): string | undefined {
  if (key.disabled) return 'is disabled'
  return hasExpired(key) ? `expired at ${key.expiresAt}` : undefined
}

/** Whether nothing can have happened to a key since it was admitted. A caller's expiry is its lineage's first. */
const standsAsItWas = ({ state }: Gateway, caller: Caller): boolean =>
  caller.admittedAt === state.version && !hasExpired(caller.key)

function admit(gateway: Gateway, record: KeyRecord | undefined): Caller {
  if (!record) throw unauthenticated('the key is unknown or revoked')
  let caller = callers.get(record)
  if (caller && standsAsItWas(gateway, caller)) return caller

  const { state } = gateway
  const { key } = record
  const fault = faultOf(key)
  if (fault) throw refuse(key, `the key ${fault}`)
  const lineage = lineageOf(state, record)?.map((member) => member.key)
  if (!lineage) throw refuse(key, 'a key that delegated this one was revoked')
  const inherited = lineage.map(faultOf).find(Boolean)
  if (inherited) throw refuse(key, `a key that delegated this one ${inherited}`)
  if (!caller?.lineage?.every((member, at) => member === lineage[at])) {
    caller = callerOfLineage(lineage)
    callers.set(record, caller)
  }
  caller.admittedAt = state.version
  return caller
}

/** The caller that a key stands for now. It throws 401 if the key is no longer good. */
export function callerById(gateway: Gateway, keyId: string): Caller {
  return admit(gateway, gateway.state.get(KEYS, keyId))
}

/** A caller as it stands now, for a request that has taken a while. One with no stored key cannot change. */
export function currentCaller(gateway: Gateway, caller: Caller): Caller {
  return !caller.lineage || standsAsItWas(gateway, caller) ? caller : callerById(gateway, caller.key.id)
}

async function identify(gateway: Gateway, request: Request, header: string | null): Promise<Caller> {
  if (header === null) {
    for (const feature of gateway.features) {
      const caller = await feature.identify?.(request, gateway)
      if (caller) return caller
    }
  }
  const secret = BEARER.exec(header ?? '')?.[1]
  if (!header || !secret)
    throw unauthenticated('a key is needed: send the header "Authorization: Bearer <SK>"')
  const hash = await sha256Hex(secret)
  // Another instance may have issued it a moment ago.
  if (!recordOf(gateway, hash)) await gateway.state.catchUp()
  const caller = admit(gateway, recordOf(gateway, hash))
  presented(gateway).set(header, { hash, caller })
  return caller
}

/** The gateway must be ready. */
export function authenticate(gateway: Gateway, request: Request): Eventually<Caller> {
  const header = request.headers.get('authorization')
  // Peeking touches less memory, and a header that is pushed out costs one hash.
  const known = header === null ? undefined : presented(gateway).peek(header)
  if (known && standsAsItWas(gateway, known.caller)) return known.caller
  const record = known && recordOf(gateway, known.hash)
  if (!record) return identify(gateway, request, header)
  known.caller = admit(gateway, record)
  return known.caller
}
