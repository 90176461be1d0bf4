import type { Texture } from 'three'
import type { Texels } from '../../pictures/texels.js'

/** One way to apply a warp's tables to its source. */
export interface WarpBackend {
  readonly texture: Texture
  /** Takes new texels, or `undefined` to sample the picture itself. */
  setSource(texels: Texels | undefined): void
  /** Brings `texture` up to date. `changed` says whether the tables or the source have. */
  run(changed: boolean): void
  /** The bytes of a texture that only the GPU holds, starting at v = 0, if they can be had at once. */
  readTexels?(): Texels | undefined
  dispose(): void
}
