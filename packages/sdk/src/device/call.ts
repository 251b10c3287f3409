import type { CallContext, CallFrame } from '@tool-bridge/core/device/frames'
import type { JsonObject } from '@tool-bridge/core/json'
import type { StoreDescriptor } from '@tool-bridge/core/store/wire'
import type { Upload } from '../store/upload.ts'
import type { DeviceIdentity } from './credentials.ts'
import { uploadForCall } from './upload.ts'

export interface DeviceCall {
  id: string
  /** Relative to the mount, and ending in the command: `camera/capture`. */
  path: string
  /** The two parts of `path`. */
  node: string
  command: string
  arguments: JsonObject
  /** The same with each integer past 2^53 as `JSON.rawJSON`, which `JSON.stringify` writes with every digit. */
  exactArguments: JsonObject
  context: CallContext
  /** Aborts when the caller leaves, the call's time is up or the connection is closed. */
  readonly signal: AbortSignal
  /** Puts bytes in the Store for the caller, who will own them. It works only while the call runs. */
  uploadObject(upload: Upload): Promise<StoreDescriptor>
}

export type ReceivedCall = CallFrame & Partial<Pick<DeviceCall, 'exactArguments'>>

/** Gives the command's value. To choose the failure that the caller sees, throw a TbError. */
export type DeviceHandler = (call: DeviceCall) => unknown

export function callOf(
  { id, path, node: given, arguments: args = {}, exactArguments = args, context }: ReceivedCall,
  identity: DeviceIdentity,
  controller: AbortController,
): DeviceCall {
  const node = given ?? path.slice(0, Math.max(0, path.lastIndexOf('/')))
  return {
    id,
    path,
    node,
    command: path.slice(node.length + 1),
    arguments: args,
    exactArguments,
    context,
    // Node makes a signal on first use, and it is costly beside the rest of a call.
    get signal() {
      return controller.signal
    },
    uploadObject: (input) =>
      uploadForCall(identity, context?.upload, { signal: controller.signal, ...input }),
  }
}
