packages: [packages/*, scripts]
verifyDepsBeforeRun: install
allowBuilds: { node: true, esbuild: true, workerd: true, pnpm: true }
patchedDependencies:
  # Makes uniqueItems linear, bounds the list of errors, and skips bookkeeping that no keyword reads.
  "@cfworker/json-schema@4.6.0": patches/@cfworker__json-schema@4.6.0.patch
