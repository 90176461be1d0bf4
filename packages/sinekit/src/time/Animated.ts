import type { AnyRenderer } from '../materials/renderers.js'
import type { Frame } from './Frame.js'

/** An object whose options are also its properties. */
export interface Configurable<Options> {
  /** Replaces all options. Those left out return to their defaults. To change one, assign the property. */
  set(options: Options): void
  /** Called when it needs a frame outside of any animation: an option was assigned, or a picture arrived. */
  onInvalidate?: () => void
}

/** The life cycle of all that moves in the kit, which the React components drive. */
export interface Animated<Options> extends Configurable<Options> {
  /** Readies what a renderer's `compile` would miss. */
  prepare?(renderer: AnyRenderer): void
  /** Call once a frame, before rendering. Returns true while it needs further frames. */
  update(frame: Frame): boolean
  /** Frees what it holds on the GPU. It can be used again afterwards. */
  dispose(): void
}
