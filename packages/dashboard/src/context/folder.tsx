import { plainText } from '@tool-bridge/core/context/content-type'
import type { EntryHit, EntryMeta } from '@tool-bridge/core/context/entry'
import { invalid, TbError } from '@tool-bridge/core/errors'
import { formatBytes } from '@tool-bridge/core/limits'
import { followLink } from '@tool-bridge/sdk/store'
import { FileText, FolderIcon, FolderOpen, Plus, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { usePages } from '../data/pages.ts'
import { LinkButton } from '../ui/button.tsx'
import { Notice } from '../ui/notice.tsx'
import { SearchBox, useFilter } from '../ui/search-box.tsx'
import { Empty } from '../ui/states.tsx'
import { Table } from '../ui/table.tsx'
import { Time } from '../ui/time.tsx'
import { DropZone, FileButton } from '../upload/controls.tsx'
import { type Transfer, useUploads } from '../upload/uploads.ts'
import type { Namespace } from './namespace.ts'
import { Trail } from './trail.tsx'

async function upload(
  { verbs, has, create }: Namespace,
  path: string,
  file: File,
  transfer: Transfer,
): Promise<unknown> {
  const { contentType, overwrite, fetch, signal } = transfer
  if (has('create_upload')) {
    const { url, method, headers } = await verbs.create_upload({ path, contentType, overwrite }, { signal })
    return followLink({ fetch }, url, { method, headers, body: file, signal })
  }
  const content = plainText(new Uint8Array(await file.arrayBuffer()))
  if (content === undefined) throw invalid('this context takes only UTF-8 text')
  const write = { path, entry: { content, contentType } }
  if (overwrite) return verbs.write(write, { signal })
  return create(write, { signal }).catch((error) => {
    throw error.code === 'conflict' ? new TbError('conflict', error.message, { status: 412 }) : error
  })
}

export function Folder({ namespace, folder }: { namespace: Namespace; folder: string }): ReactNode {
  const { verbs, has, pathOf, hrefOf } = namespace
  const query = useFilter()
  const entries = usePages<EntryMeta & Partial<EntryHit>>(
    ['entries', namespace.path, folder, query],
    (_, opts) => (query ? verbs.search({ query, opts }) : verbs.list({ path: folder, opts })),
  )
  const [uploads, send] = useUploads((file, transfer) =>
    upload(namespace, folder + file.name, file, transfer),
  )
  const isFolder = ({ uri }: EntryMeta): boolean => uri.endsWith('/')
  const name = (entry: EntryMeta & Partial<EntryHit>): ReactNode => (
    <>
      <Link href={hrefOf(pathOf(entry))} className="named">
        {isFolder(entry) ? <FolderIcon className="kind-context" /> : <FileText className="muted" />}
        {pathOf(entry).slice(entry.snippet === undefined ? folder.length : 0)}
      </Link>
      {entry.snippet && <p className="hint">{entry.snippet}</p>}
    </>
  )
  return (
    <div className="stack">
      <div className="toolbar">
        <Trail namespace={namespace} path={query ? '' : folder} />
        {has('search') && <SearchBox label="Search the entries" />}
        {has('write') && (
          <>
            <FileButton label="Upload" onFiles={send} />
            <LinkButton href={hrefOf(folder, { edit: 'new' })} icon={Plus}>
              New entry
            </LinkButton>
          </>
        )}
      </div>
      {entries.hint && <Notice tone="warn">{entries.hint}</Notice>}
      <DropZone uploads={uploads} onFiles={has('write') ? send : undefined}>
        <Table
          rows={entries}
          keyOf={({ uri }) => uri}
          columns={[
            { title: 'Name', cell: name },
            {
              title: 'Type',
              look: 'minor',
              cell: (entry) => (
                <span className="muted">{isFolder(entry) ? 'Folder' : entry.contentType}</span>
              ),
            },
            {
              title: 'Size',
              look: 'number',
              cell: (entry) => !isFolder(entry) && entry.size !== undefined && formatBytes(entry.size),
            },
            {
              title: 'Updated',
              look: 'minor number',
              cell: (entry) => !isFolder(entry) && <Time at={entry.updatedAt} />,
            },
          ]}
          empty={
            query ? (
              <Empty icon={SearchX} title="No entry matches">
                Try fewer words, or other ones.
              </Empty>
            ) : (
              <Empty icon={FolderOpen} title="This folder is empty">
                {has('write')
                  ? 'Write a new entry, or drop files here.'
                  : 'Entries appear here once a key that may write adds them.'}
              </Empty>
            )
          }
        />
      </DropZone>
    </div>
  )
}
