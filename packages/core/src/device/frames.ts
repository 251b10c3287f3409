import { invalid, type WireError } from '../errors.ts'
import { isObject, type JsonObject, tryParseJson } from '../json.ts'
import { exceeds } from '../text.ts'
import type { McpResult } from '../tool.ts'
import type { Expose } from './hello.ts'
import { DEVICE_LIMITS } from './limits.ts'

export const DEVICE_SOCKET_PATH = '/system/device/ws'

/** Spelled exactly so, since Cloudflare answers a ping by comparing text. */
export const PING = '{"type":"ping"}'
export const PONG = '{"type":"pong"}'

/** WebSocket close codes. After `refused`, or `normal` with the reason `REPLACED`, a device stays away. */
export const CLOSE = { normal: 1000, goingAway: 1001, refused: 1008, tooLarge: 1009, fault: 1011 } as const
export const REPLACED = 'replaced'

export interface UploadCapability {
  token: string
  expiresAt: string
  maxBytes: number
  maxObjects: number
}

export interface CallContext {
  caller: { keyId: string; owner: string }
  traceId: string
  createdAt: string
  expiresAt: string
  upload?: UploadCapability
}

export interface HelloFrame {
  type: 'hello'
  deviceId: string
  mountPath?: string
  expose: Expose
}

export interface ReadyFrame {
  type: 'ready'
  mountPath: string
  /** What the gateway had to repair or leave out of the tool lists. */
  warnings?: string[]
}

export interface CallFrame {
  type: 'call'
  id: string
  /** Relative to the mount, and ending in the command. */
  path: string
  /** The part of `path` before the command, where the command's name holds a slash. */
  node?: string
  arguments: JsonObject
  context: CallContext
}

/** `mcp` is what an MCP caller gets, where that says more than `value`. */
export type ResultFrame = { type: 'result'; id: string } & (
  | { ok: true; value: unknown; mcp?: McpResult }
  | { ok: false; error: WireError }
)

export type GatewayFrame =
  | ReadyFrame
  | CallFrame
  | { type: 'cancel'; id: string }
  | { type: 'error'; error: WireError }
  | { type: 'ping' | 'pong' }

export function isOversized(text: string): boolean {
  return exceeds(text, DEVICE_LIMITS.frameBytes)
}

/** Reads a message as a frame. Its fields are not checked yet. */
export function parseFrame(data: unknown): JsonObject {
  const frame = typeof data === 'string' && tryParseJson(data)
  if (isObject(frame)) return frame
  throw invalid('malformed frame: each message must be a JSON object, sent as text')
}
