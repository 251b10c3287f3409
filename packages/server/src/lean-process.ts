import { setFlagsFromString } from 'node:v8'

/**
 * glibc gives each of V8's threads an arena of its own, and each arena stays as large as it ever was. The
 * limit is read only when a program starts, so this replaces the program with itself, under the same pid.
 */
export function limitArenas(): void {
  const { platform, env, execPath, execArgv, argv } = process
  // A channel to a parent, such as a process manager's, would not survive.
  if (platform !== 'linux' || env.MALLOC_ARENA_MAX !== undefined || process.channel) return
  if (process.permission && !process.permission.has('child')) return
  process.execve?.(execPath, [execPath, ...execArgv, ...argv.slice(1)], { ...env, MALLOC_ARENA_MAX: '1' })
}

/** Lowers the peak of the compilers' working memory, which the allocator never gives back. */
export function limitCompilers(): void {
  // The only WebAssembly here is undici's HTTP parser. Optimising it takes 30 MB, and calls gain nothing.
  setFlagsFromString('--no-wasm-tier-up')
  setFlagsFromString('--no-wasm-dynamic-tiering')
  // Otherwise finished jobs keep their memory for as long as others wait to be compiled.
  setFlagsFromString('--no-maglev-destroy-on-background')
  // Baseline code is kept for every function that ran a few times, and the hot ones are optimised anyway.
  setFlagsFromString('--no-sparkplug')
}
