import { fromUtf8, toHex, utf8 } from '@tool-bridge/core/encoding'
import type { SkillFileInfo, SkillHeading, SkillSource } from '@tool-bridge/core/skill/skill'
import { joinBytes } from '../../bytes.ts'
import type { ObjectInfo, PutOptions } from '../../ports/object-store.ts'
import type { ByteReader } from '../context/storage/byte-reader.ts'
import { FIELDS, stampedMetadata } from '../context/storage/stored.ts'

// A skill is one object, so that the bucket itself makes a publish whole and leaves nothing to clean up.
// It holds SKILL.md, then a JSON manifest, then the bytes of the other files in the manifest's order.

export const BUNDLE_TYPE = 'application/vnd.tool-bridge.skill.v1'
const MANIFEST_FIELD = 'tb-manifest'
/** S3 allows 2 KB of metadata, and ours is kept in base64. */
const HEADING_BYTES = 1300

interface Manifest {
  heading: SkillHeading
  files: SkillFileInfo[]
}

export interface Bundle extends Manifest {
  skillMd: Uint8Array
  /** Where the other files begin. */
  filesAt: number
}

async function infoOf({ bytes, ...file }: SkillSource['files'][number]): Promise<SkillFileInfo> {
  const digest = await crypto.subtle.digest('SHA-256', bytes)
  return { ...file, size: bytes.length, version: toHex(new Uint8Array(digest, 0, 12)) }
}

export async function packBundle({ heading, files }: SkillSource): Promise<[Uint8Array, PutOptions]> {
  const [skillMd = new Uint8Array(), ...others] = files.map(({ bytes }) => bytes)
  const manifest = utf8(
    JSON.stringify({ heading, files: await Promise.all(files.map(infoOf)) } satisfies Manifest),
  )
  // With the heading in the metadata, a listing needs no object's bytes.
  const listed = utf8(JSON.stringify(heading)).length <= HEADING_BYTES ? { ...heading } : {}
  const lengths = { [FIELDS.text]: String(skillMd.length), [MANIFEST_FIELD]: String(manifest.length) }
  return [
    joinBytes([skillMd, manifest, ...others]),
    { contentType: BUNDLE_TYPE, metadata: stampedMetadata(listed, lengths) },
  ]
}

/** Reads a bundle up to where its other files begin. */
export async function readBundle({ metadata }: ObjectInfo, reader: ByteReader): Promise<Bundle> {
  const skillMd = await reader.take(Number(metadata[FIELDS.text]))
  const manifest = await reader.take(Number(metadata[MANIFEST_FIELD]))
  return {
    ...(JSON.parse(fromUtf8(manifest)) as Manifest),
    skillMd,
    filesAt: skillMd.length + manifest.length,
  }
}

/** Where a file's bytes begin in the object. */
export function offsetOf({ files, filesAt }: Bundle, file: SkillFileInfo): number {
  const at = files.indexOf(file)
  return at === 0 ? 0 : files.slice(1, at).reduce((offset, { size }) => offset + size, filesAt)
}
