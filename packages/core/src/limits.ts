export const KiB = 1024
export const MiB = 1024 * KiB

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1

/** The limits that every surface shares. llmdoc/limits.md explains them. */
export const LIMITS = {
  requestBytes: 4 * MiB,
  mountBytes: 32 * MiB,
  upstreamBytes: 32 * MiB,
  nesting: 64,
  upstreamTimeoutMs: 60_000,
  maxUpstreamTimeoutMs: 900_000,
  pathSegments: 32,
  pathLength: 512,
  descriptionLength: 4000,
  toolsPerNode: 100_000,
  scopesPerKey: 1000,
  secretLength: 64 * KiB,
  nodeRecordLength: 256 * KiB,
  pageDefault: 50,
  pageMax: 200,
  helpPage: 200,
  treeDepthDefault: 2,
  treeDepthMax: 8,
  treeNodes: 500,
} as const

export function formatBytes(bytes: number): string {
  if (bytes >= MiB) return `${+(bytes / MiB).toFixed(1)} MiB`
  return bytes >= KiB ? `${+(bytes / KiB).toFixed(1)} KiB` : `${bytes} B`
}
