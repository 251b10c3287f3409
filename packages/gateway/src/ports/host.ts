import type { DeviceHost } from '../devices/port.ts'
import type { Feature } from '../feature.ts'
import type { Secrets } from '../secrets/secrets.ts'
import type { Remote, ServiceDefinition } from '../services/service.ts'
import type { Settings } from '../settings.ts'
import type { Authority } from '../state/authority.ts'
import type { Assets } from './assets.ts'
import type { ObjectStore } from './object-store.ts'

/** A cache of immutable text. It may forget anything at any time. */
export interface BlobCache {
  get(digest: string): Promise<string | undefined>
  put(digest: string, text: string): Promise<void>
}

export interface Network {
  /**
   * Sends one request and follows no redirect. With `publicOnly`, a name that resolves to a loopback,
   * private or link-local address must fail.
   */
  fetch(url: string, init: RequestInit, publicOnly: boolean): Promise<Response>
  /** Whether an error from `fetch` proves that no byte of the request was sent. */
  neverSent(error: unknown): boolean
}

/** All that the gateway needs from the platform under it. */
export interface Host {
  settings: Settings
  authority: Remote<Authority>
  /** No other gateway instance reads this authority, so there is no lease to renew or wait out. */
  soleReader?: boolean
  /** What a request has started ends with it, when it is answered or its caller leaves, unless `waitUntil` holds it. */
  requestScoped?: boolean
  network: Network
  blobCache?: BlobCache
  objects?: ObjectStore
  /** Without it, device connections are answered with 501. */
  devices?: DeviceHost
  /** Without them, there is no dashboard. */
  assets?: Assets
  /** The largest request body that the platform lets through. */
  maxBodyBytes?: number
  /** Replaces the encrypted secrets in the authority. */
  secrets?: Secrets
  /** Features that only this host has. */
  features?: Feature[]
  /** The one instance of a service for a shard, wherever it runs. */
  service<T extends object>(definition: ServiceDefinition<T>, shard?: string): Remote<T>
  /** Keeps the platform alive until work that outlasts its request is done. `work` never rejects. */
  waitUntil(work: Promise<unknown>): void
}
