import * as z from 'zod'
import {
  CONTEXT_LIMITS,
  type Entry,
  type EntryHit,
  type EntryMeta,
  type EntryUpload,
  type SearchPage,
} from '../context/entry.ts'
import { entryPath, folderPath, mediaType, metadata, searchInput } from '../context/fields.ts'
import type { Page } from '../page.ts'
import { pageOpts } from '../wire/common.ts'
import { type ArgsOf, command, type OutputOf, returns } from './declare.ts'

const META = 'uri,contentType,size,version,updatedAt,metadata'

const content = z
  .unknown()
  .refine((value) => value !== undefined, 'is required')
  .refine((value) => typeof value !== 'string' || !/\p{Cs}/u.test(value), 'holds half of a surrogate pair')
  .describe('Text, or any other JSON value')
const ifVersion = z.string().optional().describe('Answer 409 unless the entry has this version')

export const contextCommands = {
  list: command({
    action: 'read',
    effect: 'read',
    description: 'List one folder. The uri of a folder ends in a slash',
    input: z.strictObject({ path: folderPath.optional(), opts: pageOpts.optional() }),
    returns: returns<Page<EntryMeta>>(`{items:{${META}}[],cursor?}`),
  }),
  get: command({
    action: 'read',
    effect: 'read',
    description: 'Read an entry. Large or binary content comes as {"$ref":url}, which needs no key',
    input: z.strictObject({ path: entryPath }),
    returns: returns<Entry>(`{${META},content}`),
  }),
  search: command({
    action: 'read',
    effect: 'read',
    description: 'Find entries by the words in their content and path, best first',
    input: searchInput,
    returns: returns<SearchPage<EntryHit>>(`{items:{${META},snippet}[],cursor?,incomplete?}`),
  }),
  write: command({
    action: 'write',
    effect: 'write',
    description: 'Create or replace an entry',
    input: z.strictObject({
      path: entryPath,
      entry: z
        .strictObject({
          content,
          contentType: mediaType.optional(),
          metadata: metadata.optional(),
          ifVersion,
          ifAbsent: z.boolean().optional().describe('Answer 409 if the entry exists'),
        })
        .refine(
          (entry) => !entry.ifAbsent || entry.ifVersion === undefined,
          'give ifVersion or ifAbsent, not both',
        ),
    }),
    maxBytes: CONTEXT_LIMITS.writeBytes,
    returns: returns<EntryMeta>(`{${META}}`),
  }),
  update: command({
    action: 'write',
    effect: 'write',
    description: 'Replace the content of an entry, merge into its metadata, or both',
    input: z.strictObject({
      path: entryPath,
      patch: z
        .strictObject({
          // A client that writes null for what it leaves out must not wipe the entry.
          content: content.transform((value) => value ?? undefined).optional(),
          contentType: mediaType.optional(),
          metadata: metadata.optional(),
          ifVersion,
        })
        .refine(
          (patch) => patch.content !== undefined || patch.metadata || patch.contentType,
          'give content, metadata or both',
        ),
    }),
    maxBytes: CONTEXT_LIMITS.writeBytes,
    returns: returns<EntryMeta>(`{${META}}`),
  }),
  delete: command({
    action: 'write',
    effect: 'destructive',
    description: 'Delete an entry, if it is there',
    input: z.strictObject({ path: entryPath }),
    returns: returns<null>('null'),
  }),
  create_upload: command({
    action: 'write',
    effect: 'write',
    description:
      'Get a URL to PUT a large or binary entry to. Without overwrite, an existing entry gives 412',
    input: z.strictObject({
      path: entryPath,
      contentType: mediaType,
      overwrite: z.boolean().optional(),
      metadata: metadata.optional(),
    }),
    returns: returns<EntryUpload>('{uri,method,url,headers,expiresAt}'),
  }),
}

export type ContextVerb = keyof typeof contextCommands
export type VerbArgs<Verb extends ContextVerb> = ArgsOf<(typeof contextCommands)[Verb]>
export type VerbResult<Verb extends ContextVerb> = OutputOf<(typeof contextCommands)[Verb]>
