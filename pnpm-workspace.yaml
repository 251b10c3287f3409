packages: [packages/*, scripts]
verifyDepsBeforeRun: install
allowBuilds: { node: true, esbuild: true, workerd: true, pnpm: true }
patchedDependencies:
  # Makes uniqueItems linear, and skips bookkeeping that no keyword reads.
  "@cfworker/json-schema@4.6.0": patches/@cfworker__json-schema@4.6.0.patch
