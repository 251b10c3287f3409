import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { WORKER_NAME } from '../lib/workerd.ts'

/** The Node host gives memory back after a quiet spell of up to four seconds. */
const SETTLE_MS = 5000

/** The resident size of a Node host once it has been left alone. */
export async function idleBytes(pid: number): Promise<number> {
  await sleep(SETTLE_MS)
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024
}

/** On Linux, the resident bytes that no file backs. The rest is mostly Node's binary, which processes share. */
export function ownBytes(pid: number): number {
  return Number(/^RssAnon:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024
}

/** The live heap and array buffers of the Worker's isolate, in bytes, as its inspector gives them. */
export async function liveBytes(inspector: URL): Promise<number> {
  const socket = new WebSocket(new URL(`/core:user:${WORKER_NAME}`, inspector))
  await once(socket, 'open')
  const ask = (id: number, method: string): Promise<Record<string, number>> =>
    new Promise((resolve) => {
      socket.addEventListener('message', ({ data }) => {
        if (data.startsWith(`{"id":${id},`)) resolve(JSON.parse(data).result)
      })
      socket.send(JSON.stringify({ id, method }))
    })
  // A snapshot collects the garbage first.
  await ask(1, 'HeapProfiler.takeHeapSnapshot')
  const { usedSize = Number.NaN, backingStorageSize = Number.NaN } = await ask(2, 'Runtime.getHeapUsage')
  socket.close()
  return usedSize + backingStorageSize
}
