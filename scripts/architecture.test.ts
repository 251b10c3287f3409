import { globSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { PACKAGES, ROOT } from './lib/workspace.ts'

const SDK_SUBPATHS = ['sdk/client', 'sdk/device', 'sdk/store']

/** What each package may import of the others, and whether it may use its platform's own modules. */
const RULES = {
  core: { packages: [] },
  gateway: { packages: ['core'] },
  worker: { packages: ['core', 'gateway'], platform: 'cloudflare' },
  server: { packages: ['core', 'gateway'], platform: 'node' },
  sdk: { packages: ['core', 'gateway', 'server'], platform: 'node' },
  cli: { packages: ['core', ...SDK_SUBPATHS, 'server', 'toolbridge'], platform: 'node' },
  dashboard: { packages: ['core', ...SDK_SUBPATHS] },
  toolbridge: { packages: ['core', ...SDK_SUBPATHS], platform: 'node' },
}

function isAllowed(folder, file, specifier) {
  const portable = SDK_SUBPATHS.some((subpath) =>
    `${folder}/${file}`.replace('/src', '').startsWith(`${subpath}/`),
  )
  const { packages, platform } = portable ? { packages: ['core'] } : RULES[folder]
  if (specifier.startsWith('.')) return !join(dirname(file), specifier).startsWith('..')
  if (isBuiltin(specifier)) return platform === 'node'
  if (specifier.startsWith('cloudflare:')) return platform === 'cloudflare'
  const ours = /^(?:@tool-bridge\/|(?=toolbridge\b))(.*)/.exec(specifier)?.[1]
  return !ours || [folder, ...packages].some((allowed) => `${ours}/`.startsWith(`${allowed}/`))
}

/** Each import of the source files in a folder that match a pattern, as the file and the specifier. */
function importsOf(dir, pattern) {
  const files = globSync(pattern, { cwd: dir }).filter((file) => !/\.(test|contract)\./.test(file))
  expect(files).not.toEqual([])
  return files.flatMap((file) => {
    const imports = readFileSync(join(dir, file), 'utf8').matchAll(/\b(?:from |import\(|import )'([^']+)'/g)
    return [...imports].map(([, specifier]) => [file, specifier])
  })
}

test.each(PACKAGES)('$folder imports only what lies under it', ({ folder, dir }) => {
  const imports = importsOf(dir, 'src/**/*.{ts,tsx}')
  expect(imports.filter(([file, specifier]) => !isAllowed(folder, file, specifier))).toEqual([])
})

test.each(['pipeline', 'mount', 'catalog', 'state', 'outbound', 'kinds/directory'])(
  "the gateway's %s reaches control and devices through Feature hooks only",
  (folder) => {
    const imports = importsOf(join(ROOT, 'packages/gateway/src'), `${folder}/**/*.ts`)
    const isFeature = ([file, specifier]) => /^(control|devices)\b/.test(join(dirname(file), specifier))
    expect(imports.filter(isFeature)).toEqual([])
  },
)
