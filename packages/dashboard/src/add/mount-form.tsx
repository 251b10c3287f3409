import { unlessHidden } from '@tool-bridge/core/errors'
import type { JsonObject } from '@tool-bridge/core/json'
import { parseNodePath } from '@tool-bridge/core/path'
import type { NodeInput, NodeKind } from '@tool-bridge/sdk/client'
import { Radar } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { useAction } from '../data/action.ts'
import { useFields } from '../data/fields.ts'
import { nodeHref } from '../data/url.ts'
import { PIN_LABEL } from '../mounts/config-form.tsx'
import { useSession } from '../session/session.ts'
import { Button } from '../ui/button.tsx'
import { Check, TextField } from '../ui/field.tsx'
import { Form } from '../ui/form.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { Empty, Loading } from '../ui/states.tsx'
import { Report } from './report.tsx'

interface Props {
  kind: NodeKind
  config: JsonObject
  /** A path to suggest, and with `description` to fill in. */
  path: string
  description?: string
  pinnable?: boolean
  /** Someone has to sign in before it works. */
  oauth?: boolean
  children: ReactNode
}

/** What every source shares: a place on the tree, a probe, and saving exactly what was probed. */
export function MountForm({ kind, config, pinnable, oauth, children, ...given }: Props): ReactNode {
  const { client, can } = useSession()
  const [, navigate] = useLocation()
  const [{ path, description, pin }, bind] = useFields({
    path: given.description ? given.path : '',
    description: given.description ?? '',
    pin: false,
  })
  const node: NodeInput = { path: path.trim(), kind, description, config, pin: pin || undefined }

  async function occupant(at: string): Promise<NodeKind | undefined> {
    if (!can('registry/list')) return (await client.describe(at).catch(unlessHidden))?.kind
    const [first] = (await client.system.registry.list({ prefix: at, opts: { limit: 1 } })).items
    return first?.path === at ? first.kind : undefined
  }
  const probe = useAction(
    async () => ({
      of: JSON.stringify(node),
      report: can('registry/probe') ? await client.system.registry.probe(node) : undefined,
      replaces: await occupant(parseNodePath(node.path)),
    }),
    { readOnly: true },
  )
  const save = useAction(async () => {
    const mounted = await client.register(node)
    navigate(nodeHref(mounted.path, { tab: oauth ? 'settings' : undefined }))
  })
  const probed = probe.result?.of === JSON.stringify(node) ? probe.result : undefined

  return (
    <div className="with-aside">
      <Form onSubmit={probe.run}>
        {children}
        <div className="columns">
          <TextField
            label="Path"
            hint="Where it goes on the tree."
            placeholder={given.path}
            required
            mono
            {...bind('path')}
          />
          <TextField label="Description" hint="Agents choose by it." {...bind('description')} />
        </div>
        {pinnable && <Check label={PIN_LABEL} checked={pin} onChange={bind('pin').onChange} />}
        <div>
          <Button type="submit" tone={probed ? undefined : 'primary'} icon={Radar} busy={probe.pending}>
            Check
          </Button>
        </div>
      </Form>
      <Section title="What agents will get">
        <ErrorNotice error={probe.error} />
        {probe.pending && <Loading />}
        {!probed && !probe.pending && !probe.error && (
          <Empty icon={Radar} title="Not checked yet">
            Fill in the form and check it. Nothing is mounted until you save.
          </Empty>
        )}
        {probed && (
          <>
            <Report {...probed} oauth={oauth} />
            <ErrorNotice error={save.error} />
            <div>
              <Button tone="primary" busy={save.pending} onClick={save.run}>
                Save the mount
              </Button>
            </div>
          </>
        )}
      </Section>
    </div>
  )
}
