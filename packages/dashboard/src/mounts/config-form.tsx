import { type JsonObject, stableStringify } from '@tool-bridge/core/json'
import type { Node } from '@tool-bridge/sdk/client'
import { type ReactNode, useState } from 'react'
import { JsonView } from '../content/json-view.tsx'
import { useAction } from '../data/action.ts'
import { asRead, useFields } from '../data/fields.ts'
import { ParsedInput, readObject } from '../form/parsed-input.tsx'
import { useSession } from '../session/session.ts'
import { Button } from '../ui/button.tsx'
import { Check, Field, TextArea } from '../ui/field.tsx'
import { Form } from '../ui/form.tsx'
import { Notice } from '../ui/notice.tsx'
import { SaveError } from '../ui/save-error.tsx'

export const PIN_LABEL = 'Pin the tools: withhold new and changed ones until they are accepted'

/** After a save the form starts again from what the gateway stored, which the next save is checked against. */
export function ConfigForm({ node }: { node: Node }): ReactNode {
  const [read, setRead] = useState({ node, saves: 0 })
  const onSaved = (node: Node): void => setRead({ node, saves: read.saves + 1 })
  return <Fields key={read.saves} node={read.node} justSaved={read.saves > 0} onSaved={onSaved} />
}

interface Props {
  node: Node
  justSaved: boolean
  onSaved(node: Node): void
}

function Fields({ node, justSaved, onSaved }: Props): ReactNode {
  const { client, can } = useSession()
  const { path, description, config, virtualize, pin = false } = node
  const saved: JsonObject = { description, config, virtualize, pin }
  const [values, bind] = useFields(saved)
  const changes = Object.entries(values).filter(
    ([name, value]) => stableStringify(value) !== stableStringify(saved[name]),
  )
  const save = useAction(async () => {
    const patch = Object.fromEntries(changes.map(([name, value]) => [name, value ?? null]))
    await client.system.registry.update({ path, patch, expected: asRead(node, patch) })
    onSaved(await client.system.registry.get({ path }))
  })
  if (!can('registry/update')) return <JsonView value={{ config, virtualize }} label="the configuration" />
  return (
    <Form onSubmit={save.run}>
      <Field label="Description">
        {(control) => <TextArea {...control} {...bind('description')} value={String(values.description)} />}
      </Field>
      {config && (
        <>
          <Field label="Configuration" hint="The upstream is checked again before a change is saved.">
            {(control) => (
              <ParsedInput {...control} required rows={4} read={readObject} {...bind('config')} />
            )}
          </Field>
          <Field label="Hide, rename or describe commands">
            {(control) => (
              <ParsedInput
                {...control}
                rows={2}
                placeholder={'{ "hide": ["drop_table"], "rename": { "old": "new" } }'}
                read={readObject}
                {...bind('virtualize')}
              />
            )}
          </Field>
          <Check label={PIN_LABEL} checked={values.pin === true} onChange={bind('pin').onChange} />
        </>
      )}
      <SaveError error={save.error} />
      {justSaved && changes.length === 0 && <Notice tone="good">Saved.</Notice>}
      <div>
        <Button type="submit" tone="primary" disabled={changes.length === 0} busy={save.pending}>
          Save
        </Button>
      </div>
    </Form>
  )
}
