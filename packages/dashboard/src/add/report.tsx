import type { ProbeReport } from '@tool-bridge/core/commands/registry'
import { firstLine } from '@tool-bridge/core/text'
import type { NodeKind } from '@tool-bridge/sdk/client'
import type { ReactNode } from 'react'
import { EffectBadge } from '../ui/badge.tsx'
import { Notice } from '../ui/notice.tsx'
import { count } from '../ui/time.tsx'

interface Props {
  /** Absent for a key that may mount but not probe. */
  report: ProbeReport | undefined
  replaces: NodeKind | undefined
  oauth: boolean | undefined
}

export function Report({ report, replaces, oauth }: Props): ReactNode {
  const { commands = [], warnings = [] } = report ?? {}
  return (
    <>
      {report ? (
        <Notice
          tone="good"
          title={
            commands.length > 0 ? `It works, with ${count(commands.length, 'command')}` : 'The check passed'
          }
        >
          {oauth && commands.length === 0 && 'Its commands appear once you have saved it and signed in.'}
        </Notice>
      ) : (
        <Notice>This key cannot probe. The gateway checks the mount when you save it.</Notice>
      )}
      {replaces && replaces !== 'directory' && (
        <Notice tone="warn">Saving replaces the {replaces} node at this path.</Notice>
      )}
      {warnings.length > 0 && <Notice tone="warn">{warnings.join('\n')}</Notice>}
      {commands.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        <ul className="list short" aria-label="Commands found" tabIndex={0}>
          {commands.map(({ name, description = '', effect }) => (
            <li key={name}>
              <div className="row">
                <code className="grow">{name}</code>
                <EffectBadge effect={effect} />
              </div>
              <p className="clip hint">{firstLine(description)}</p>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}
