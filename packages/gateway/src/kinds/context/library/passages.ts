/** Keeps each indexed row and each snippet's search small, however long the text. */
const PASSAGE_LENGTH = 16_000
const SEAM_LENGTH = 200

/** Cuts a text into passages, between words. There is always at least one. */
export function passagesOf(text: string): string[] {
  const passages: string[] = []
  let start = 0
  while (text.length - start > PASSAGE_LENGTH) {
    const seam = start + PASSAGE_LENGTH - SEAM_LENGTH
    const gap = text.slice(seam, seam + SEAM_LENGTH).search(/\s/)
    // Where there is no space, as in Chinese, the two sides overlap so that no word is lost.
    passages.push(text.slice(start, seam + (gap < 0 ? SEAM_LENGTH : gap)))
    start = seam + Math.max(gap, 0)
  }
  return [...passages, text.slice(start)]
}

/** A passage's id is its entry's path, a line break, which no path holds, and its number. */
export const passageId = (path: string, at: number): string => `${path}\n${at}`

export const pathOfPassage = (id: string): string => id.slice(0, id.indexOf('\n'))
