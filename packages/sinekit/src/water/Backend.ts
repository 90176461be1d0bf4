import type { Texture } from 'three'
import type { Texels } from '../image/texels.js'

/** How a warp's texture is uploaded and sampled. Surfaces share a warp only where all of these agree. */
export type Sampling = Pick<
  Texture,
  'wrapS' | 'wrapT' | 'magFilter' | 'minFilter' | 'anisotropy' | 'generateMipmaps' | 'flipY' | 'colorSpace'
>

/** One way to apply the tables to a source. */
export interface Backend {
  readonly texture: Texture
  /** Takes new texels, or `undefined` to sample the picture itself. */
  take(texels: Texels | undefined): void
  /** Brings `texture` up to date. `changed` says whether the tables or the source have. */
  run(changed: boolean): void
  dispose(): void
}
