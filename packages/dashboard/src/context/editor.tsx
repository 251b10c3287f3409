import { type Entry, isContentRef } from '@tool-bridge/core/context/entry'
import { isTbError, unlessHidden } from '@tool-bridge/core/errors'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { Diff } from '../content/diff.tsx'
import { useAction } from '../data/action.ts'
import { readJson } from '../form/parsed-input.tsx'
import { Button } from '../ui/button.tsx'
import { ConfirmButton } from '../ui/confirm.tsx'
import { TextArea, TextField } from '../ui/field.tsx'
import { Form } from '../ui/form.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { useDraft } from './draft.ts'
import { withLineEndsOf, withLineFeeds } from './line-ends.ts'
import type { Namespace } from './namespace.ts'
import { Trail } from './trail.tsx'

const textOf = ({ content }: Entry): string =>
  typeof content === 'string' ? withLineFeeds(content) : JSON.stringify(content, null, 2)

/** The typed text in the form that the entry had: JSON, or text with its own line ends. */
function contentOf(text: string, entry: Entry | undefined): unknown {
  if (!entry || isContentRef(entry.content)) return text
  if (typeof entry.content !== 'string') return readJson(text)
  return withLineEndsOf(entry.content, text)
}

interface Props {
  namespace: Namespace
  /** The entry's path, or the folder of a new one. */
  path: string
  entry?: Entry
}

export function Editor({ namespace, path, entry }: Props): ReactNode {
  const [, navigate] = useLocation()
  const fresh = { path, text: entry ? textOf(entry) : '', version: entry?.version }
  const [draft, change, forget] = useDraft(`${namespace.path}\n${path}`, fresh)
  const [clash, setClash] = useState<{ theirs: Entry | undefined }>()
  function leave(to: string): void {
    forget()
    navigate(namespace.hrefOf(to))
  }

  const save = useAction(async (anyway: boolean) => {
    const ifVersion = anyway ? clash?.theirs?.version : draft.version
    const { contentType, metadata } = clash?.theirs ?? entry ?? {}
    const content = contentOf(draft.text, entry)
    const isNew = anyway ? !clash?.theirs : !entry
    const write = isNew ? namespace.create : namespace.verbs.write
    try {
      await write({ path: draft.path, entry: { content, contentType, metadata, ifVersion } })
    } catch (error) {
      if (!isTbError(error) || (error.code !== 'conflict' && error.code !== 'not_found')) throw error
      const theirs = await namespace.read(draft.path).catch(unlessHidden)
      if (theirs?.version === ifVersion) throw error
      return setClash({ theirs })
    }
    leave(draft.path)
  })

  function rename(to: string): void {
    setClash(undefined)
    change({ path: to })
  }
  return (
    <Form onSubmit={() => save.run(false)}>
      <div className="toolbar">
        <Trail namespace={namespace} path={path} />
        {draft.text === fresh.text ? (
          <Button onClick={() => leave(path)}>Cancel</Button>
        ) : (
          <ConfirmButton
            title="Discard your changes?"
            verb="Discard"
            consequence="What you typed will be lost."
            onConfirm={() => leave(path)}
          >
            Discard
          </ConfirmButton>
        )}
        <Button type="submit" tone="primary" busy={save.pending}>
          Save
        </Button>
      </div>
      <ErrorNotice error={save.error} />
      {clash && (
        <>
          <Notice
            tone="warn"
            title={
              clash.theirs
                ? entry
                  ? 'Someone else has saved this entry'
                  : 'An entry of this name is already there'
                : 'Someone else has deleted this entry'
            }
            actions={<Button onClick={() => save.run(true)}>Save mine anyway</Button>}
          >
            Your text is still below and nothing was overwritten. Copy in what you want to keep of theirs,
            then save yours.
          </Notice>
          {clash.theirs && <Diff before={textOf(clash.theirs)} after={draft.text} label="their version" />}
        </>
      )}
      {!entry && (
        <TextField
          label="Path"
          hint="Its extension sets the type, as in notes/plan.md."
          required
          autoFocus
          mono
          value={draft.path}
          onChange={rename}
        />
      )}
      <TextArea
        aria-label="Content"
        className="mono editor"
        autoFocus={!!entry}
        value={draft.text}
        onChange={(text) => change({ text })}
      />
    </Form>
  )
}
