import type { ReactNode } from 'react'
import type { Bind } from '../data/fields.ts'
import { useQuery } from '../data/query.ts'
import { useSession } from '../session/session.ts'
import { Button } from '../ui/button.tsx'
import { Field, Input, TextArea, TextField } from '../ui/field.tsx'
import { Section } from '../ui/page.tsx'
import { count } from '../ui/time.tsx'
import { type KeyDraft, localTime } from './draft.ts'

const DAY_MS = 86_400_000

export function Limits({ bind, id }: { bind: Bind<KeyDraft>; id: string | undefined }): ReactNode {
  const { can } = useSession()
  const usage = useQuery(!!id && can('sk/usage') && ['usage', id], (client) =>
    client.system.sk.usage({ id: id as string }),
  )
  const used = usage.data?.items.find(({ keyId }) => keyId === id)?.used
  const expires = bind('expires')
  const number = { type: 'number', min: 0, placeholder: 'No limit' }
  return (
    <Section title="Limits">
      <div className="card stack">
        <Field label="Expires">
          {(control) => (
            <div className="toolbar">
              <Input {...control} type="datetime-local" {...expires} />
              {[1, 7, 30].map((days) => (
                <Button key={days} onClick={() => expires.onChange(localTime(Date.now() + days * DAY_MS))}>
                  {count(days, 'day')}
                </Button>
              ))}
              <Button onClick={() => expires.onChange('')}>Never</Button>
            </div>
          )}
        </Field>
        <div className="columns">
          <TextField
            label="Calls a minute"
            hint={used && `${used.perMinute} in the last minute`}
            {...number}
            {...bind('perMinute')}
          />
          <TextField
            label="Calls in all"
            hint={used && `${used.total} so far`}
            {...number}
            {...bind('total')}
          />
        </div>
        <Field label="Needs approval" hint="One pattern a line. Calls that match wait for an administrator.">
          {(control) => (
            <TextArea {...control} mono placeholder="shop/orders/cancel" {...bind('needsApproval')} />
          )}
        </Field>
        <Field
          label="May mount only under"
          hint="One path a line. It narrows what the register action allows."
        >
          {(control) => <TextArea {...control} mono placeholder="team/sandbox" {...bind('registerPaths')} />}
        </Field>
      </div>
    </Section>
  )
}
