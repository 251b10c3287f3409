import { exactText, isText } from '@tool-bridge/core/context/content-type'
import { CONTEXT_LIMITS } from '@tool-bridge/core/context/entry'
import { notFound } from '@tool-bridge/core/errors'
import { KiB } from '@tool-bridge/core/limits'
import type { Skill, SkillFile } from '@tool-bridge/core/skill/skill'
import { quote } from '@tool-bridge/core/text'
import type { Eventually } from '../../eventually.ts'
import type { Call } from '../../pipeline/call.ts'
import type { ObjectInfo } from '../../ports/object-store.ts'
import { downloadLink } from '../context/links/issue.ts'
import { partView } from '../context/links/part.ts'
import { ByteReader } from '../context/storage/byte-reader.ts'
import type { Namespace } from '../context/storage/namespace.ts'
import { BUNDLE_TYPE, type Bundle, offsetOf, readBundle } from './bundle.ts'

/** Reading on past this much costs more than asking for a range. */
const SKIP_BYTES = 256 * KiB

async function withBundle<T>(
  namespace: Namespace,
  id: string,
  use: (bundle: Bundle, info: ObjectInfo, rest: ByteReader) => Eventually<T>,
): Promise<T> {
  const object = await (await namespace.objects()).get(namespace.keyOf(id))
  if (object?.contentType !== BUNDLE_TYPE) {
    await object?.body.cancel()
    throw notFound(`${namespace.node.path} has no skill ${quote(id)}`)
  }
  return ByteReader.over(object.body, async (reader) => use(await readBundle(object, reader), object, reader))
}

export function readSkill(namespace: Namespace, id: string): Promise<Skill> {
  return withBundle(namespace, id, ({ heading, files, skillMd }, { updatedAt }) => ({
    id,
    ...heading,
    updatedAt,
    content: exactText(skillMd) as string,
    files,
  }))
}

export function readSkillFile(
  namespace: Namespace,
  id: string,
  path: string,
  call: Call,
): Promise<SkillFile> {
  return withBundle(namespace, id, async (bundle, { key, etag }, rest) => {
    const file = bundle.files.find((known) => known.path === path)
    if (!file) throw notFound(`the skill ${quote(id)} has no file ${quote(path)}`)
    const { size, contentType } = file
    const part = { etag, offset: offsetOf(bundle, file), size, path, contentType }

    async function bytes(): Promise<Uint8Array> {
      if (part.offset === 0) return bundle.skillMd
      const before = part.offset - bundle.filesAt
      const ranged = before > SKIP_BYTES && (await partView(await namespace.objects(), part).get(key))
      if (ranged) return ByteReader.over(ranged.body, (reader) => reader.take(size))
      // The open stream still has this version, even if the skill was published again just now.
      await rest.take(before)
      return rest.take(size)
    }

    const isInline = size <= CONTEXT_LIMITS.inlineBytes && isText(contentType, path)
    const text = isInline ? exactText(await bytes()) : undefined
    return { ...file, content: text ?? (await downloadLink(namespace, id, call, part)) }
  })
}
