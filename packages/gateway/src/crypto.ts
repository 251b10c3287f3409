import { fromUtf8, toBase64Url, toHex, utf8 } from '@tool-bridge/core/encoding'

export function randomToken(bytes = 24): string {
  return toBase64Url(crypto.getRandomValues(new Uint8Array(bytes)))
}

export async function sha256Hex(text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', utf8(text))))
}

const DIGITS = utf8('0123456789abcdef')
let hexPool = ''
let drawn = 0

const digitOf = (byte: number): number => DIGITS[byte & 15] as number

/** Random hex digits, drawn in bulk because each call for randomness is slow beside a request. */
export function randomHex(digits: number): string {
  if (drawn + digits > hexPool.length) {
    hexPool = fromUtf8(crypto.getRandomValues(new Uint8Array(8192)).map(digitOf))
    drawn = 0
  }
  drawn += digits
  return hexPool.slice(drawn - digits, drawn)
}
