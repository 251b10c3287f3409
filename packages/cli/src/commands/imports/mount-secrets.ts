import { randomBytes } from 'node:crypto'
import { unlessHidden } from '@tool-bridge/core/errors'
import { ownSecrets, secretNameOf } from '@tool-bridge/core/mount-secrets'
import { AUTOMATIC } from '@tool-bridge/core/wire/node'
import { type Client, listAll, type Node, type NodeInput } from '@tool-bridge/sdk/client'

/** A node whose credentials are still in hand. */
export interface SecretMount {
  path: string
  /** By a label such as `authorization`. */
  secrets: Map<string, string>
  /** The node, given the name of the secret for each label. */
  node(nameOf: (label: string) => string): NodeInput
}

/** The node that someone mounted at a path. A key that cannot read it leaves the decision to the gateway. */
export async function mountedAt(client: Client, path: string): Promise<Node | undefined> {
  const node = await client.system.registry.get({ path }).catch(unlessHidden)
  return node && node.registeredBy !== AUTOMATIC ? node : undefined
}

/** Deletes those of the secrets that nothing on the gateway names, and gives their names. */
export async function dropUnused(client: Client, names: string[]): Promise<string[]> {
  const dropped: string[] = []
  for (const name of names)
    if (!(await client.system.secret.delete({ name, ifUnused: true })).kept) dropped.push(name)
  return dropped
}

async function write(client: Client, mount: SecretMount, suffix = ''): Promise<Node> {
  const nameOf = (label: string): string => secretNameOf(mount.path, label) + suffix
  const stored: string[] = []
  try {
    for (const [label, value] of mount.secrets) {
      await client.system.secret.set({ name: nameOf(label), value })
      stored.push(nameOf(label))
    }
    return await client.register(mount.node(nameOf))
  } catch (error) {
    // After a lost reply the node may be there, and needs them.
    await dropUnused(client, stored)
    throw error
  }
}

/**
 * Stores the secrets and mounts the node, or leaves both as they were. A secret cannot be read back, so
 * none is overwritten until the mount has been seen to work with a copy under another name.
 */
export async function mountWithSecrets(client: Client, mount: SecretMount, former?: Node): Promise<Node> {
  const names = [...mount.secrets.keys()].map((label) => secretNameOf(mount.path, label))
  const existing = names.length > 0 ? await listAll((opts) => client.system.secret.list({ opts })) : []
  const overwrites = existing.some(({ name }) => names.includes(name))
  const suffix = `@${randomBytes(4).toString('hex')}`
  if (overwrites) await write(client, mount, suffix)
  const node = await write(client, mount)
  const copies = overwrites ? names.map((name) => name + suffix) : []
  await dropUnused(client, [...copies, ...ownSecrets(former)])
  return node
}
