import type { Key } from '@tool-bridge/sdk/client'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { useAction } from '../data/action.ts'
import { asRead, useFields } from '../data/fields.ts'
import { useSession } from '../session/session.ts'
import { Button, LinkButton } from '../ui/button.tsx'
import { TextField } from '../ui/field.tsx'
import { Form } from '../ui/form.tsx'
import { SaveError } from '../ui/save-error.tsx'
import { ShownOnce } from '../ui/shown-once.tsx'
import { draftOf, inputOf, patchOf } from './draft.ts'
import { Limits } from './limits.tsx'
import { Preview } from './preview.tsx'
import { ScopeEditor } from './scopes.tsx'

export function KeyEditor({ existing }: { existing?: Key }): ReactNode {
  const { client, can } = useSession()
  const [, navigate] = useLocation()
  const [read] = useState(existing)
  const [draft, bind] = useFields(draftOf(read))
  const save = useAction(async () => {
    if (!read) return client.system.sk.write(inputOf(draft))
    const patch = patchOf(draftOf(read), draft)
    await client.system.sk.update({ id: read.id, patch, expected: asRead(read, patch) })
    return void navigate('/keys')
  })
  return (
    <div className="with-aside">
      <Form className="stack loose" onSubmit={save.run}>
        <div className="columns">
          <TextField label="Owner" placeholder="agent:researcher" required mono {...bind('owner')} />
          <TextField label="Description" placeholder="What it is for" {...bind('description')} />
        </div>
        <ScopeEditor {...bind('scopes')} />
        <Limits bind={bind} id={existing?.id} />
        <SaveError error={save.error} />
        <div className="row">
          {can(existing ? 'sk/update' : 'sk/write') && (
            <Button type="submit" tone="primary" busy={save.pending}>
              {existing ? 'Save' : 'Issue the key'}
            </Button>
          )}
          <LinkButton href="/keys">Cancel</LinkButton>
        </div>
      </Form>
      {can('sk/preview') && <Preview scopes={draft.scopes} delegated={!!existing?.parentId} />}
      {save.result && (
        <ShownOnce
          title={`The key of ${save.result.key.owner}`}
          secret={save.result.secret}
          onClose={() => navigate('/keys')}
        />
      )}
    </div>
  )
}
