import * as z from 'zod'
import type { Page } from '../page.ts'
import { expectedOf, type Ok, pageOpts } from '../wire/common.ts'
import { type IssuedKey, type Key, keyInput, keyPatch, type Usage } from '../wire/key.ts'
import { command, returns } from './declare.ts'
import { previewCommand } from './preview.ts'

const id = z.string().min(1)

export const skCommands = {
  list: command({
    action: 'admin',
    effect: 'read',
    description: 'List keys',
    input: z.strictObject({ opts: pageOpts.optional() }),
    returns: returns<Page<Key>>('{items:Key[],cursor?}'),
  }),
  get: command({
    action: 'admin',
    effect: 'read',
    description: 'Show one key',
    input: z.strictObject({ id }),
    returns: returns<Key>('Key'),
  }),
  usage: command({
    action: 'admin',
    effect: 'read',
    description: 'Show how much of its budgets a key has spent',
    input: z.strictObject({ id }),
    returns: returns<Usage>('{items:{keyId,limits,used}[]}'),
  }),
  preview: previewCommand,
  write: command({
    action: 'admin',
    effect: 'write',
    description: 'Issue a key. Its secret is shown this once',
    input: keyInput,
    returns: returns<IssuedKey>('{key,secret}'),
  }),
  update: command({
    action: 'admin',
    effect: 'write',
    description: 'Change or disable a key. null removes its description, its expiry or a restriction',
    input: z.strictObject({ id, patch: keyPatch, expected: expectedOf(keyPatch) }),
    returns: returns<Key>('Key'),
  }),
  delete: command({
    action: 'admin',
    effect: 'destructive',
    description: 'Revoke a key and all that it delegated. It is dead everywhere when this returns',
    input: z.strictObject({ id }),
    returns: returns<Ok>('{ok}'),
  }),
}
