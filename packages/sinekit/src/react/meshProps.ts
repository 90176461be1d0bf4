import type { ThreeElements } from '@react-three/fiber'
import type { Ref } from 'react'

/** Every prop of `<mesh>`, with a ref to the effect's own class. */
export type MeshProps<Live> = Omit<ThreeElements['mesh'], 'args' | 'ref'> & {
  /** Receives the mesh. */
  ref?: Ref<Live>
}
