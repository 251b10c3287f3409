import type { StateEntry, StateWrite } from '../ports/state-store.ts'

/** A point in the authority's history. The epoch is random for each commit, so a restored history cannot pass for ours. */
export interface Cursor {
  rev: number
  epoch: string
}

/** A record as it is stored and sent, under the key `<table>/<id>`. */
export interface StoredRecord<T = unknown> {
  rev: number
  value: T
  /** The blobs that must be kept while this record lives. */
  blobs?: string[]
}

export interface Change {
  key: string
  /** Absent to delete the record. */
  value?: unknown
  blobs?: string[]
}

export interface Commit {
  /** The revision that each of these records must still have; 0 for one that must not exist. */
  expect: [key: string, rev: number][]
  /** Whether nothing at all may have been committed since the writer's cursor. */
  atCursor?: boolean
  changes: Change[]
  /** What to tell of the change. It is stored with it, apart from the records, until it is collected. */
  events?: unknown[]
}

/** The present state of each record that changed after some cursor. */
export interface Delta {
  cursor: Cursor
  records: StateWrite[]
}

export interface SnapshotPage {
  cursor: Cursor
  records: StateEntry[]
  more: boolean
}

export interface CommitResult {
  committed: boolean
  /** Absent when the caller is too far behind and must load a snapshot. */
  delta?: Delta
}
