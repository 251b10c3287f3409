import { invalid, isTbError, messageOf, TbError } from '@tool-bridge/core/errors'
import { fold, isWithin, joinPath } from '@tool-bridge/core/path'
import type { Client } from '@tool-bridge/sdk/client'
import { inParallel } from '../../../framework/parallel.ts'
import { withAncestors } from './live.ts'
import type { Step } from './plan.ts'

function failureOf({ type, name }: Step, error: unknown, hint?: string): TbError {
  const known = isTbError(error) ? error : invalid(messageOf(error))
  const hints = [known.hint, hint].filter(Boolean).join(' ')
  return new TbError(known.code, `${type} ${name}: ${known.message}`, { ...known, hint: hints })
}

/**
 * Has the gateway try every mount without storing it, and checks that each note has a place. It gives the
 * steps that change something: a node may be spelled differently and yet be the same.
 */
export async function rehearse(client: Client, steps: Step[]): Promise<Step[]> {
  const allowsHosts = steps.some(({ type, action }) => type === 'host' && action === 'create')
  const places = withAncestors(steps.flatMap(({ node }) => node?.path ?? []))
  const untried = new Set<string>()
  const needed = await inParallel(steps, async (step) => {
    if (!step.node) return true
    try {
      const { commands, unchanged } = await client.system.registry.probe(step.node)
      for (const { name } of commands) places.add(joinPath(step.name, fold(name)))
      if (commands.length === 0 && step.node.config) untried.add(step.name)
      return !unchanged
    } catch (error) {
      // A peer cannot be tried until its host is allowed.
      const waits = isTbError(error) && error.reason === 'host_not_allowed' && allowsHosts
      if (!waits) throw failureOf(step, error, 'Nothing was changed.')
      untried.add(step.name)
      return true
    }
  })
  const notes = steps.filter(({ type, action }) => type === 'note' && action !== 'delete')
  await inParallel(notes, async (step) => {
    if (places.has(step.name) || [...untried].some((path) => isWithin(step.name, path))) return
    await client
      .helpPage(step.name)
      .catch((error) => Promise.reject(failureOf(step, error, 'Nothing was changed.')))
  })
  return steps.filter((_, at) => needed[at])
}

/** Runs the steps. If one fails, those before it are undone. */
export async function converge(client: Client, steps: Step[]): Promise<void> {
  for (const [at, step] of steps.entries()) {
    try {
      await step.run(client)
    } catch (error) {
      const stuck: string[] = []
      for (const { type, name, undo } of steps.slice(0, at).reverse())
        await (undo?.(client) ?? Promise.reject()).catch(() => stuck.push(`${type} ${name}`))
      const outcome =
        stuck.length > 0
          ? `These changes could not be undone: ${stuck.join(', ')}.`
          : 'The changes before it were undone.'
      throw failureOf(step, error, outcome)
    }
  }
}
