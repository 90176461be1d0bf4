import type { Texture } from 'three'
import type { Texels } from '../image/texels.js'

/** How a warp's texture is uploaded and sampled. Surfaces share a warp only where all of these agree. */
export const samplingKeys = [
  'wrapS',
  'wrapT',
  'magFilter',
  'minFilter',
  'anisotropy',
  'generateMipmaps',
  'flipY',
  'colorSpace',
] as const

export type Sampling = Pick<Texture, (typeof samplingKeys)[number]>

/** One way to apply the tables to a source. */
export interface Backend {
  readonly texture: Texture
  /** Takes new texels, or `undefined` to sample the picture itself. */
  setSource(texels: Texels | undefined): void
  /** Brings `texture` to cycle position `t`. It does no work if the result would be the same. */
  run(t: number): void
  dispose(): void
}
