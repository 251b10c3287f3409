import { secretName } from '@tool-bridge/core/wire/common'
import { upstreamFields, upstreamUrl } from '@tool-bridge/core/wire/upstream'
import * as z from 'zod'
import type { NodeRecord } from '../../state/nodes.ts'

const DASHBOARD = /^[^/]+\/\/[^/]+\/ui(\/|$)/

export const remoteConfig = z.strictObject({
  baseUrl: upstreamUrl
    .regex(/^[^?#]*$/, 'a base URL has no query or fragment')
    .refine((url) => !DASHBOARD.test(url), "that is the peer's dashboard; leave out /ui"),
  skRef: secretName.optional().describe("The secret that holds a key of the peer's"),
  timeoutMs: upstreamFields.timeoutMs,
})

export type RemoteNode = NodeRecord<z.output<typeof remoteConfig>>
