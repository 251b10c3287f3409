import { unlessHidden } from '@tool-bridge/core/errors'
import type { Node } from '@tool-bridge/sdk/client'
import { Lock, Network } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFreshQuery } from '../data/query.ts'
import { useSession } from '../session/session.ts'
import { Notice } from '../ui/notice.tsx'
import { Empty, Loaded } from '../ui/states.tsx'
import { Time } from '../ui/time.tsx'
import { MountActions } from './actions.tsx'
import { ConfigForm } from './config-form.tsx'
import { MountHealth } from './health.tsx'
import { PinnedChanges } from './pinned.tsx'

function Mount({ node }: { node: Node }): ReactNode {
  const { can } = useSession()
  const { path, config = {}, warnings } = node
  return (
    <>
      <div className="toolbar">
        <span className="grow row">
          <MountHealth node={node} />
          <span className="hint">
            updated <Time at={node.updatedAt} /> · mounted by {node.registeredBy}
          </span>
        </span>
        <MountActions path={path} config={config} />
      </div>
      {!!warnings?.length && (
        <Notice tone="warn" title="Repaired or left out">
          {warnings.join('\n')}
        </Notice>
      )}
      {node.pendingTools && can('pin/diff') && <PinnedChanges path={path} />}
      <ConfigForm node={node} />
    </>
  )
}

export default function Settings({ path }: { path: string }): ReactNode {
  const mayRead = useSession().can('registry/get')
  const query = useFreshQuery(mayRead && ['node', path], async (client) => ({
    node: await client.system.registry.get({ path }).catch(unlessHidden),
  }))
  if (!mayRead) {
    return (
      <Empty
        icon={Lock}
        title="The configuration is not shown"
        action={<MountActions path={path} config={undefined} />}
      >
        That takes read on system/registry. To change this mount, add it again at the same path.
      </Empty>
    )
  }
  const elsewhere = (
    <Empty icon={Network} title="No settings here">
      This node belongs to a peer gateway, or this key may not read its configuration.
    </Empty>
  )
  return <Loaded query={query}>{({ node }) => (node ? <Mount node={node} /> : elsewhere)}</Loaded>
}
