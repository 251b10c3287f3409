import { setTimeout as sleep } from 'node:timers/promises'
import { invalid, notFound } from '@tool-bridge/core/errors'
import { quote } from '@tool-bridge/core/text'
import { normalizeBaseUrl } from '@tool-bridge/sdk/client'
import { arg, type Context, command, flag, prompt, promptSecret, readText } from '../../framework/index.ts'
import { configPath, type Profile, profileOf, readConfig, updateConfig } from '../../framework/profiles.ts'
import { givenTarget } from '../../framework/target.ts'

const LOCAL_GATEWAY = 'http://127.0.0.1:8787'

/** A script's standard input may be open and silent for good. */
const PIPE_WAIT_MS = 3000

/** A key that is piped in is meant for this login, which one that happens to be in `TB_SK` is not. */
async function pipedKey(): Promise<string> {
  const silence = sleep(PIPE_WAIT_MS, '', { ref: false })
  return (await Promise.race([readText('-'), silence]).finally(() => process.stdin.destroy())).trim()
}

async function askForTarget({ globals, interactive }: Context, saved?: Profile): Promise<Profile> {
  const given = givenTarget(globals)
  const usual = saved?.baseUrl ?? LOCAL_GATEWAY
  const url =
    given.baseUrl ?? (interactive ? (await prompt(`Base URL [${usual}]:`)) || usual : saved?.baseUrl)
  if (!url) throw invalid('no base URL was given', { hint: 'Pass --base-url, or set TB_BASE_URL.' })
  const baseUrl = normalizeBaseUrl(url)
  const piped = given.sk && !globals.sk && !process.stdin.isTTY ? await pipedKey() : undefined
  const sk = (
    piped ||
    given.sk ||
    (await (interactive ? promptSecret('Key (hidden):') : readText('-')))
  ).trim()
  if (!sk) throw invalid('no key was given', { hint: 'Pipe it to standard input, pass --sk, or set TB_SK.' })
  return { baseUrl, sk }
}

export const login = command({
  flags: { profile: flag.string('The name to save it under; "default" unless given', 'name') },
  examples: ['tb login', 'tb login --profile prod --base-url https://tb.example.com < key.txt'],
  async run({ flags: { profile = 'default' } }, context) {
    if (!profile) throw invalid('--profile is empty')
    const target = await askForTarget(context, profileOf(readConfig(), profile))
    const { owner } = await context.clientFor(target).system.self.get()
    if (typeof owner !== 'string')
      throw invalid(`${target.baseUrl} answers, but not as a tool-bridge gateway does`)
    updateConfig((config) => ({
      ...config,
      current: profile,
      profiles: { ...config.profiles, [profile]: target },
    }))
    const { baseUrl } = target
    context.out.done({ ok: true, profile, baseUrl, owner }, `Signed in to ${baseUrl} as ${owner}`)
    context.out.note(`Saved as the profile ${quote(profile)} in ${configPath()}`)
  },
})

export const use = command({
  args: { profile: arg.optional('The profile to switch to') },
  run({ args: { profile } }, { out }) {
    const config = readConfig()
    if (profile === undefined) {
      const rows = Object.entries(config.profiles).map(([name, { baseUrl }]) => ({
        name,
        baseUrl,
        current: name === config.current,
      }))
      return out.list(
        rows,
        { '': (row) => (row.current ? '*' : ''), profile: (row) => row.name, gateway: (row) => row.baseUrl },
        'No profiles yet. Run tb login.',
      )
    }
    const saved = profileOf(config, profile)
    if (!saved) {
      const names = Object.keys(config.profiles).join(', ')
      throw notFound(`no profile is named ${quote(profile)}`, {
        hint: names ? `Saved profiles: ${names}.` : 'Run tb login.',
      })
    }
    updateConfig((latest) => ({ ...latest, current: profile }))
    out.done({ ok: true, profile, baseUrl: saved.baseUrl }, `Using ${profile} (${saved.baseUrl})`)
    const overriding = ['TB_BASE_URL', 'TB_SK'].filter((name) => process.env[name])
    if (overriding.length > 0) out.warn(`the environment overrides the profile: ${overriding.join(', ')}`)
  },
})
