import type { Gateway } from '../../gateway.ts'
import { logFault } from '../../log.ts'
import { perGateway } from '../../per-gateway.ts'
import { sleep } from '../../sleep.ts'
import { CHUNK_ENTRIES, CHUNK_SPAN_MS, chunksOf } from './chunk.ts'
import type { Entry } from './entry.ts'
import { auditTrail } from './trail.ts'

const DELAY_MS = 400
/** Each batch costs a request and a write to disk, so a busy instance sends several chunks at once. */
const BATCH_ENTRIES = 4 * CHUNK_ENTRIES
const RETRY_DELAYS_MS = [250, 1000, 4000]
/** While storage does not answer, this many batches wait in memory and further ones are dropped. */
const UNDER_WAY = 16
/** Workers end background work after this long, and never say so. */
const ABANDONED_MS = 30_000

/**
 * Gathers call records and stores them in batches. Its timer belongs to the request that opened the
 * batch; should that be lost, the next record sends the batch.
 */
class Batcher {
  readonly #gateway: Gateway
  readonly #underWay = new Set<{ since: number }>()
  #entries: Entry[] = []
  /** Dropped records that the trail has not been told of. */
  #dropped = 0

  constructor(gateway: Gateway) {
    this.#gateway = gateway
  }

  add(entry: Entry): void {
    const { host } = this.#gateway
    const [first] = this.#entries
    if (first && (this.#entries.length >= BATCH_ENTRIES || Math.abs(entry[0] - first[0]) > CHUNK_SPAN_MS / 2))
      host.waitUntil(this.flush())
    const batch = this.#entries
    if (batch.push(entry) > 1) return
    host.waitUntil(sleep(DELAY_MS).then(() => (batch === this.#entries ? this.flush() : undefined)))
  }

  /** Never rejects. */
  async flush(): Promise<void> {
    const entries = this.#entries
    const dropped = this.#dropped
    if (entries.length + dropped === 0) return
    this.#entries = []
    this.#dropped = 0
    for (const sent of this.#underWay) if (Date.now() - sent.since > ABANDONED_MS) this.#underWay.delete(sent)
    const sending = { since: Date.now() }
    this.#underWay.add(sending)
    const stored = this.#underWay.size <= UNDER_WAY && (await this.#store(entries, dropped))
    this.#underWay.delete(sending)
    if (!stored) this.#dropped += entries.length + dropped
  }

  async #store(entries: Entry[], dropped: number): Promise<boolean> {
    const batch = { token: crypto.randomUUID(), chunks: chunksOf(entries), dropped }
    for (let attempt = 0; ; attempt++) {
      try {
        await this.#gateway.host.service(auditTrail).append(batch, attempt > 0)
        return true
      } catch (error) {
        const delay = RETRY_DELAYS_MS[attempt]
        if (delay === undefined) logFault('audit_dropped', error)
        if (delay === undefined) return false
        await sleep(delay)
      }
    }
  }
}

export const batcherOf = perGateway((gateway) => new Batcher(gateway))
