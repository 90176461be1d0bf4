import type { ThreeElements } from '@react-three/fiber'
import type { Ref, RefObject } from 'react'
import type { Mesh } from 'three'

/** Every prop of `<mesh>`. The ref may be typed as the effect's own class, or as a plain `Mesh`. */
export type MeshProps<Live> = Omit<ThreeElements['mesh'], 'args' | 'ref'> & {
  /** Receives the mesh. */
  ref?: Ref<Live> | RefObject<Mesh | null>
}

/**
 * fiber skips a prop that has become `undefined`. `null` gets through, and brings back the mesh's own geometry or
 * material. They come first, so that a pierced prop such as `material-side` reaches the material that is given.
 */
export function withOwnParts({
  geometry,
  material,
  ...rest
}: Record<string, unknown>): Record<string, unknown> {
  return { geometry: geometry ?? null, material: material ?? null, ...rest }
}
