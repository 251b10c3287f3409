import { isTbError } from '@tool-bridge/core/errors'
import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { ErrorNotice, Notice } from './notice.tsx'

/** Why an edit was not saved. After a conflict the form keeps what was typed until the user reloads. */
export function SaveError({ error }: { error: unknown }): ReactNode {
  if (!isTbError(error) || error.reason !== 'stale_edit') return <ErrorNotice error={error} />
  return (
    <Notice
      tone="bad"
      title="Not saved: someone else has edited this"
      actions={<Button onClick={() => location.reload()}>Load their version</Button>}
    >
      {error.message}
      <p className="hint">Copy what you want to keep, since loading their version discards your changes.</p>
    </Notice>
  )
}
