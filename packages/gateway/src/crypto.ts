import { fromUtf8, toBase64Url, toHex, utf8 } from '@tool-bridge/core/encoding'

export function randomToken(bytes = 24): string {
  return toBase64Url(crypto.getRandomValues(new Uint8Array(bytes)))
}

export async function sha256Hex(text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', utf8(text))))
}

const HEX_PAIRS = new Uint16Array(utf8(toHex(Uint8Array.from({ length: 256 }, (_, byte) => byte))).buffer)
let hexPool = ''
let drawn = 0

/** Random hex digits, drawn in bulk because each call for randomness is slow beside a request. */
export function randomHex(digits: number): string {
  if (drawn + digits > hexPool.length) {
    const bytes = crypto.getRandomValues(new Uint8Array(4096))
    const pairs = new Uint16Array(bytes.length)
    for (let at = 0; at < bytes.length; at++) pairs[at] = HEX_PAIRS[bytes[at] as number] as number
    hexPool = fromUtf8(pairs.buffer)
    drawn = 0
  }
  drawn += digits
  return hexPool.slice(drawn - digits, drawn)
}
