const NEWLINE = 0x0a

/** Cuts bytes into lines. `readline` has no bound, and also cuts at U+2028 and U+2029, which JSON strings may hold. */
export class Lines {
  /** The size of the line that has not ended. */
  heldBytes = 0
  #held: Uint8Array[] = []

  /** The lines that end in this chunk. */
  push(chunk: Uint8Array): string[] {
    const end = chunk.lastIndexOf(NEWLINE)
    const lines = end < 0 ? [] : this.take(chunk.subarray(0, end)).split('\n')
    this.#held.push(chunk.subarray(end + 1))
    this.heldBytes += chunk.length - end - 1
    return lines
  }

  /** Gives up what is held, as text. */
  take(...more: Uint8Array[]): string {
    this.heldBytes = 0
    return Buffer.concat([...this.#held.splice(0), ...more]).toString()
  }
}

export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes = Number.POSITIVE_INFINITY,
): AsyncGenerator<string> {
  const lines = new Lines()
  for await (const chunk of chunks) {
    yield* lines.push(chunk)
    if (lines.heldBytes > maxBytes) throw new Error('a line is too long')
  }
  if (lines.heldBytes > 0) yield lines.take()
}
