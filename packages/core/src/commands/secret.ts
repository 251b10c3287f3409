import * as z from 'zod'
import { LIMITS } from '../limits.ts'
import type { Page } from '../page.ts'
import { type Ok, pageOpts, secretName } from '../wire/common.ts'
import { command, returns } from './declare.ts'

export interface SecretInfo {
  name: string
  updatedAt: string
}

export const secretCommands = {
  set: command({
    action: 'admin',
    effect: 'write',
    description: 'Store an upstream credential, encrypted. It can never be read back',
    input: z.strictObject({ name: secretName, value: z.string().min(1).max(LIMITS.secretLength) }),
    returns: returns<Ok>('{ok}'),
  }),
  list: command({
    action: 'admin',
    effect: 'read',
    description: 'List the names of the secrets',
    input: z.strictObject({ opts: pageOpts.optional() }),
    returns: returns<Page<SecretInfo>>('{items:{name,updatedAt}[],cursor?}'),
  }),
  rotate: command({
    action: 'admin',
    effect: 'write',
    description: 'Seal every secret again under the current encryption key, so that earlier keys can go',
    input: z.strictObject({}),
    returns: returns<{ resealed: number }>('{resealed}'),
  }),
  delete: command({
    action: 'admin',
    effect: 'destructive',
    description: 'Delete a secret. Mounts that name it stop working',
    input: z.strictObject({
      name: secretName,
      ifUnused: z.boolean().optional().describe('Keep it if a mount or a plugin names it'),
    }),
    returns: returns<Ok & { kept?: boolean }>('{ok,kept?}'),
  }),
}
