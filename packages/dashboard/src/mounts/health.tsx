import type { Node } from '@tool-bridge/sdk/client'
import type { ReactNode } from 'react'
import { Status } from '../ui/badge.tsx'
import { count } from '../ui/time.tsx'

export function MountHealth({
  node: { failing, pendingTools, warnings, online },
}: {
  node: Node
}): ReactNode {
  if (failing) return <Status tone="bad">failing</Status>
  if (pendingTools) return <Status tone="warn">changes to review</Status>
  if (warnings?.length) return <Status tone="warn">{count(warnings.length, 'warning')}</Status>
  return online === false ? <Status tone="plain">offline</Status> : <Status tone="good">ok</Status>
}
