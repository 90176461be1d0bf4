import type { BufferAttribute, InterleavedBufferAttribute } from 'three'

export type AnyAttribute = BufferAttribute | InterleavedBufferAttribute

export const versionOf = (attribute: AnyAttribute): number =>
  'data' in attribute ? attribute.data.version : attribute.version
