import type { Configurable } from '../options/Configurable.js'
import type { Frame } from './Frame.js'

/** The life cycle of all that moves in the kit, which the React components drive. */
export interface Animated<Options> extends Configurable<Options> {
  /** Call once a frame, before rendering. Returns true while it needs further frames. */
  update(frame: Frame): boolean
  /** Frees what it holds on the GPU. It can be used again afterwards. */
  dispose(): void
}
