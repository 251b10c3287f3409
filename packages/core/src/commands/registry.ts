import * as z from 'zod'
import { LIMITS } from '../limits.ts'
import type { Page } from '../page.ts'
import type { ToolSpec } from '../tool.ts'
import { expectedOf, type Ok, pageOpts, path } from '../wire/common.ts'
import { type Node, nodeInput, nodePatch } from '../wire/node.ts'
import { command, returns } from './declare.ts'

export interface ProbeReport {
  commands: Pick<ToolSpec, 'name' | 'description' | 'effect'>[]
  warnings: string[]
  /** The node is there already, exactly as `write` would store it. */
  unchanged: boolean
}

export const registryCommands = {
  list: command({
    action: 'read',
    effect: 'read',
    description: 'List the nodes that this key may read, with their configuration',
    input: z.strictObject({ prefix: path.optional(), opts: pageOpts.optional() }),
    returns: returns<Page<Node>>('{items:Node[],cursor?}'),
  }),
  get: command({
    action: 'read',
    effect: 'read',
    description: 'Show one node with its configuration',
    input: z.strictObject({ path }),
    returns: returns<Node>('Node'),
  }),
  write: command({
    action: 'register',
    effect: 'write',
    description:
      'Mount a node, or replace one. The upstream is probed first\n' +
      'config for mcp: {url,authRef?}; for http: {endpoint,tools:[{name,description,method,pathTemplate,inputSchema?}],authRef?}' +
      ' or {openapi:<URL, text or object>,endpoint?,tags?,operations?,authRef?}',
    input: nodeInput,
    maxBytes: LIMITS.mountBytes,
    returns: returns<Node>('Node'),
  }),
  probe: command({
    action: 'register',
    effect: 'read',
    description: 'Run every check of write and report what it would mount, storing nothing',
    input: nodeInput,
    maxBytes: LIMITS.mountBytes,
    returns: returns<ProbeReport>('{commands,warnings,unchanged}'),
  }),
  update: command({
    action: 'register',
    effect: 'write',
    description: 'Change a node. config and virtualize are replaced whole',
    input: z.strictObject({ path, patch: nodePatch, expected: expectedOf(nodePatch) }),
    maxBytes: LIMITS.mountBytes,
    returns: returns<Node>('Node'),
  }),
  delete: command({
    action: 'register',
    effect: 'destructive',
    open: 'holders',
    description: 'Unmount a node that has no children',
    input: z.strictObject({ path }),
    returns: returns<Ok>('{ok}'),
  }),
}
