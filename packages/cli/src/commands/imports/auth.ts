import { spawn } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { invalid } from '@tool-bridge/core/errors'
import {
  type AuthorizeResult,
  type CallbackResult,
  OAUTH_CALLBACK_PATH,
  SIGN_IN_MS,
} from '@tool-bridge/core/wire/authorize'
import { endpoint } from '@tool-bridge/sdk/client'
import { arg, command, flag } from '../../framework/index.ts'
import { listenOnLoopback } from './loopback.ts'
import { mountedAt } from './mount-secrets.ts'

/** None goes through a shell. */
const OPENERS: Record<string, string[]> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** The URL is printed too, so a machine without a browser is no failure. */
function openBrowser(url: URL): void {
  const [opener = 'xdg-open', ...args] = OPENERS[process.platform] ?? []
  spawn(opener, [...args, url.href], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}

async function lapse(): Promise<never> {
  await setTimeout(SIGN_IN_MS, undefined, { ref: false })
  throw new Error('the browser did not come back in time')
}

export const auth = command({
  args: { path: arg.required('A mount that uses OAuth') },
  flags: {
    noOpen: flag.boolean('Print the URL, and open no browser'),
    viaGateway: flag.boolean(
      'Send the browser back to the gateway and do not wait, for one on another machine',
    ),
    port: flag.integer('Wait for the browser at http://127.0.0.1:<port>/callback'),
    force: flag.boolean('Sign in again although it is authorized'),
  },
  examples: ['tb tool auth tools/notion', 'tb tool auth tools/notion --no-open --via-gateway'],
  async run({ args: { path }, flags }, { client, out }) {
    if (flags.viaGateway && flags.port) throw invalid('give --via-gateway or --port, not both')
    // A client that was registered beforehand cannot know a port that is picked now.
    const viaGateway =
      flags.viaGateway || (!flags.port && (await mountedAt(client, path))?.config?.oauthClient)
    const loopback = viaGateway ? undefined : await listenOnLoopback(flags.port)
    try {
      const json = { redirectUri: loopback?.redirectUri, force: flags.force || undefined }
      const result = await client.request<AuthorizeResult>(endpoint(path, '~authorize'), { json })
      if (result.status === 'authorized')
        return out.done(result, `${path} is authorized already; --force signs in anew`)
      const url = new URL(result.authorizationUrl)
      if (!/^https?:$/.test(url.protocol)) throw invalid('the gateway gave a URL that is not for a browser')
      const finished = loopback?.receive(url.searchParams.get('state'), (query) =>
        client.request<CallbackResult>(OAUTH_CALLBACK_PATH, {
          query: Object.fromEntries(query),
          anonymous: true,
        }),
      )
      out.note(`Open this URL to sign ${path} in:`)
      out.event(result, url.href)
      if (!flags.noOpen) openBrowser(url)
      if (!finished) return out.note(`Then: tb help ${path}`)
      out.note('Waiting for the browser. If it is on another machine, start again with --via-gateway.')
      out.event(await Promise.race([finished, lapse()]), `Authorized ${path}`)
    } finally {
      loopback?.close()
    }
  },
})
