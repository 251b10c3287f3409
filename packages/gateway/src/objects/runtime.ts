import { toHex } from '@tool-bridge/core/encoding'
import type { Eventually } from '../eventually.ts'

// Web standards have no stream of a known length and no incremental hash. Each runtime has its own.
interface NativeHash {
  update(bytes: Uint8Array): unknown
  digest(encoding: 'hex'): string
}
const native = globalThis as unknown as {
  FixedLengthStream?: new (length: number) => TransformStream<Uint8Array, Uint8Array>
  crypto: { DigestStream?: new (algorithm: string) => WritableStream & { digest: Promise<ArrayBuffer> } }
  process: { getBuiltinModule(name: 'node:crypto'): { createHash(algorithm: string): NativeHash } }
}

export const IN_WORKERD = native.FixedLengthStream !== undefined

const nativeLengths = new WeakMap<object, number>()

/** Notes a request body's length where the runtime itself holds the body to it, and can move it with no JavaScript. */
export function noteNativeLength(body: ReadableStream, length: number): boolean {
  if (IN_WORKERD) nativeLengths.set(body, length)
  return nativeLengths.has(body)
}

export const nativeLengthOf = (body: ReadableStream): number | undefined => nativeLengths.get(body)

/** workerd sends `Content-Length`, and R2 takes a stream, only when the stream itself knows its length. */
export function withLength(body: ReadableStream<Uint8Array>, length: number): ReadableStream<Uint8Array> {
  if (!native.FixedLengthStream) return body
  const { readable, writable } = new native.FixedLengthStream(length)
  // A failure reaches whoever reads.
  body.pipeTo(writable).catch(() => {})
  return readable
}

export interface Hasher {
  update(bytes: Uint8Array): unknown
  hex(): Eventually<string>
}

export function sha256(): Hasher {
  if (!native.crypto.DigestStream) {
    const hash = native.process.getBuiltinModule('node:crypto').createHash('sha256')
    return { update: (bytes) => hash.update(bytes), hex: () => hash.digest('hex') }
  }
  const stream = new native.crypto.DigestStream('SHA-256')
  const writer = stream.getWriter()
  return {
    update: (bytes) => writer.write(bytes),
    async hex() {
      await writer.close()
      return toHex(new Uint8Array(await stream.digest))
    },
  }
}
