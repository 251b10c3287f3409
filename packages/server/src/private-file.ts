import { renameSync, rmSync, writeFileSync } from 'node:fs'

/** Replaces a file of keys in one step, so that it is never half written nor readable by others. */
export function writePrivateFile(file: string, text: string): void {
  const draft = `${file}.${crypto.randomUUID()}.tmp`
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: 'wx', flush: true })
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
}
