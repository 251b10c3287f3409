import { tooLarge } from '@tool-bridge/core/errors'
import { type HttpField, isJsonType } from '@tool-bridge/core/wire/http-tool'
import { randomToken } from '../../crypto.ts'
import type { Call } from '../../pipeline/call.ts'
import { joined, type Payload, type StoredFile, storedFile } from './files.ts'
import { checkWrittenLength, isRecord, pairsOf, textOf, verbatim } from './styles.ts'

const MAX_PARTS = 10_000

export type Field = [name: string, value: unknown, field: HttpField]

interface FormPart {
  name: string
  content: string | StoredFile
  contentType?: string
  filename?: string
}

const quoted = (text: string): string => `"${text.replace(/["\\\p{Cc}]/gu, encodeURIComponent)}"`

/** A declared type goes before a file's own, unless it is a range or a list. */
export const declaredOr = (declared: string | undefined, own: string): string =>
  declared && !/[*,]/.test(declared) ? declared : own

function within<T>(room: number, parts: T[]): T[] {
  if (parts.length <= room) return parts
  throw tooLarge(`a multipart body has at most ${MAX_PARTS} parts`)
}

async function partsOf([name, value, field]: Field, room: number, call: Call): Promise<FormPart[]> {
  const items = [value].flat().filter((item) => item !== null)
  if (field.file) {
    const parts: FormPart[] = []
    for (const uri of within(room, items)) {
      const content = await storedFile(call, name, uri)
      const { contentType, filename = 'file' } = content
      parts.push({ name, content, filename, contentType: declaredOr(field.contentType, contentType) })
    }
    return parts
  }
  if (field.style !== undefined || field.explode !== undefined) {
    return within(room, pairsOf(name, value, field, verbatim)).map(([name, content]) => ({ name, content }))
  }
  if (isJsonType(field.contentType) && value !== null) {
    return within(room, [{ name, content: JSON.stringify(value), contentType: field.contentType }])
  }
  return within(room, items).map((item) => ({
    name,
    content: textOf(item),
    contentType: isRecord(item) ? 'application/json' : declaredOr(field.contentType, ''),
  }))
}

/** `FormData` cannot give a part a type without making it a file, which JSON parts need. */
export async function multipart(type: string, fields: Field[], call: Call): Promise<Payload> {
  const boundary = `tool-bridge-${randomToken(18)}`
  const chunks: FormPart['content'][] = []
  let text = ''
  let room = MAX_PARTS
  let written = 0
  for (const field of fields) {
    for (const { name, content, contentType, filename } of await partsOf(field, room, call)) {
      room--
      written += name.length
      checkWrittenLength(written)
      const file = filename === undefined ? '' : `; filename=${quoted(filename)}`
      const typed = contentType ? `Content-Type: ${contentType.replace(/[^ -~]/g, '')}\r\n` : ''
      text += `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}\r\n${typed}\r\n`
      if (typeof content === 'string') text += `${content}\r\n`
      else {
        chunks.push(text, content)
        text = '\r\n'
      }
    }
  }
  return joined(`${type.replace(/;.*/, '')}; boundary=${boundary}`, [...chunks, `${text}--${boundary}--\r\n`])
}
