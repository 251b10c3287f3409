const NEWLINE = 0x0a

/** The lines of a stream. `readline` would also break one at U+2028 and U+2029, which JSON strings may hold. */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes = Number.POSITIVE_INFINITY,
): AsyncGenerator<string> {
  let held: Uint8Array[] = []
  let length = 0
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]).toString()
      ;[held, length, chunk] = [[], 0, chunk.subarray(end + 1)]
    }
    held.push(chunk)
    length += chunk.length
    if (length > maxBytes) throw new Error('a line is too long')
  }
  if (length > 0) yield Buffer.concat(held).toString()
}
