import type { JsonObject } from '@tool-bridge/core/json'
import { ownSecrets } from '@tool-bridge/core/mount-secrets'
import { RefreshCw, Trash } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { useMay } from '../session/may.ts'
import { useSession } from '../session/session.ts'
import { ActionButton } from '../ui/action-button.tsx'
import { ConfirmButton } from '../ui/confirm.tsx'
import { Authorize } from './authorize.tsx'

/** `config` is absent for a key that may mount but not read the registry. */
export function MountActions({ path, config }: { path: string; config: JsonObject | undefined }): ReactNode {
  const { client, can } = useSession()
  const [, navigate] = useLocation()
  const mayMount = useMay(path)('register')
  const secrets = ownSecrets({ path, config })
  async function unmount(): Promise<void> {
    await client.system.registry.delete({ path })
    for (const name of secrets) await client.system.secret.delete({ name, ifUnused: true })
    navigate(can('registry/list') ? '/mounts' : '/')
  }
  return (
    <div className="row">
      {mayMount && <Authorize path={path} config={config} />}
      <ActionButton icon={RefreshCw} action={() => client.helpPage(path, { refresh: true })}>
        Check now
      </ActionButton>
      {mayMount && (
        <ConfirmButton
          icon={Trash}
          title={`Unmount ${path}?`}
          verb="Unmount"
          consequence={`Its commands leave the tree at once, for every key.${secrets.length > 0 ? ' The secrets that were stored for it are deleted, unless they are in use elsewhere.' : ''}`}
          onConfirm={unmount}
        >
          Unmount
        </ConfirmButton>
      )}
    </div>
  )
}
