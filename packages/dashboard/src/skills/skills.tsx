import type { skillhubCommands } from '@tool-bridge/core/commands/skillhub'
import type { Help } from '@tool-bridge/sdk/client'
import { GraduationCap } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { usePages } from '../data/pages.ts'
import { nodeHref, useParams } from '../data/url.ts'
import { useSession } from '../session/session.ts'
import { FormDialog } from '../ui/form-dialog.tsx'
import { SearchBox, useFilter } from '../ui/search-box.tsx'
import { Empty } from '../ui/states.tsx'
import { Table } from '../ui/table.tsx'
import { count, Time } from '../ui/time.tsx'
import { FileButton } from '../upload/controls.tsx'
import { readFolder } from './folder.ts'
import { SkillView } from './skill.tsx'

export default function Skills({ help: { node, cmds } }: { help: Help }): ReactNode {
  const hub = useSession().client.at<typeof skillhubCommands>(node.path)
  const [{ skill, file }] = useParams()
  const [picked, setPicked] = useState<File[]>()
  const query = useFilter()
  const skills = usePages(['skills', node.path, query], (_, opts) =>
    query ? hub.search({ query, opts }) : hub.list({ opts }),
  )
  const has = (verb: keyof typeof hub): boolean => cmds.some(({ name }) => name === verb)
  if (skill) return <SkillView path={node.path} id={skill} file={file} removable={has('remove')} />
  return (
    <div className="stack">
      <div className="toolbar">
        {has('search') && <SearchBox label="Search the skills" />}
        {has('publish') && <FileButton label="Publish a folder" pick="folder" onFiles={setPicked} />}
      </div>
      <Table
        rows={skills}
        keyOf={({ id }) => id}
        columns={[
          {
            title: 'Skill',
            cell: ({ id, name, description }) => (
              <>
                <Link href={nodeHref(node.path, { skill: id })} className="named">
                  {name}
                </Link>
                <p className="hint">{description}</p>
              </>
            ),
          },
          { title: 'Version', look: 'minor', cell: ({ version }) => version },
          { title: 'Updated', look: 'number', cell: ({ updatedAt }) => <Time at={updatedAt} /> },
        ]}
        empty={
          <Empty icon={GraduationCap} title={query ? 'No skill matches' : 'No skills yet'}>
            {query
              ? 'Try fewer words, or other ones.'
              : 'Publish a folder with a SKILL.md that has a name and a description in its front matter.'}
          </Empty>
        }
      />
      {picked && (
        <FormDialog
          title="Publish this skill?"
          verb="Publish"
          onSubmit={async () => hub.publish({ files: await readFolder(picked) })}
          onClose={() => setPicked(undefined)}
        >
          <p className="muted">
            The folder holds {count(picked.length, 'file')}; hidden ones are left out. A skill of the same
            name is replaced.
          </p>
        </FormDialog>
      )}
    </div>
  )
}
