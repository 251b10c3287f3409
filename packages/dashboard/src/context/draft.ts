import { useState } from 'react'
import { useSession } from '../session/session.ts'

export interface Draft {
  path: string
  text: string
  /** The version that the text was begun from. A new entry has none. */
  version?: string
}

const unsaved = new Map<string, Draft>()

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault())

/** What is being typed. It outlives its editor until it is saved or discarded, so going elsewhere loses nothing. */
export function useDraft(
  place: string,
  fresh: Draft,
): [Draft, (changes: Partial<Draft>) => void, () => void] {
  const { baseUrl, sk } = useSession().options
  // A session can end without a new page load, and the next key must not find this text.
  const key = JSON.stringify([baseUrl, sk, place])
  const [typed, setTyped] = useState(unsaved.get(key))
  const draft = typed ?? fresh
  function change(changes: Partial<Draft>): void {
    unsaved.set(key, { ...draft, ...changes })
    setTyped(unsaved.get(key))
  }
  return [draft, change, () => unsaved.delete(key)]
}
