import { shellWord } from '@tool-bridge/core/shell'
import type { Fetch } from './http/http-server.ts'
import type { LocalKeys } from './local-env.ts'
import { offerSample, SAMPLE } from './sample.ts'

/** Mounts the sample on a first start, and gives what a local gateway prints. `tb` is the command that runs the CLI. */
export async function greet(url: string, keys: LocalKeys, tb: string, send: Fetch = fetch): Promise<string> {
  return welcome(url, keys, tb, await offerSample(url, keys.env.TB_BOOTSTRAP_ADMIN_SK, keys.firstRun, send))
}

function welcome(
  url: string,
  { env, adminKeyFile, firstRun }: LocalKeys,
  tb: string,
  hasSample: boolean,
): string {
  // The key is shown once, so that it does not pile up in logs.
  const key = firstRun
    ? env.TB_BOOTSTRAP_ADMIN_SK
    : adminKeyFile
      ? `"$(node --env-file=${shellWord(adminKeyFile)} -p process.env.TB_BOOTSTRAP_ADMIN_SK)"`
      : '"$TB_BOOTSTRAP_ADMIN_SK"'
  return [
    `tool-bridge is listening on ${url}`,
    ...(firstRun ? [`Made an admin key and an encryption key, and kept them in ${adminKeyFile}`] : []),
    '',
    'Try it in another terminal:',
    '',
    `  export TB_BASE_URL=${url} TB_SK=${key}`,
    '  curl -H "Authorization: Bearer $TB_SK" "$TB_BASE_URL/~help"',
    `  ${tb} tree`,
    ...(hasSample ? [`  ${tb} ctx cat ${SAMPLE} start.md`, `  ${tb} ctx search ${SAMPLE} 'agent keys'`] : []),
    '',
  ].join('\n')
}
