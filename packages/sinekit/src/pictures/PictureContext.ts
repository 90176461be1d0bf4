import type { ColorSpace, Texture } from 'three'
import type { Texels } from './texels.js'

export interface PictureListener {
  /** Something arrived or failed between frames, so a frame is needed. */
  onChange(): void
  onError(error: Error): void
}

/** What pictures need to know of a renderer. There is one for each renderer. */
export interface PictureContext {
  maxTextureSize: number
  maxArrayLayers: number
  /** What a picture that states no colour space is read as. */
  colorSpace: ColorSpace
  canvas: EventTarget
  /** `WebGPURenderer` honours `flipY` on a texture of an `ImageBitmap`, and `WebGLRenderer` ignores it. */
  flipsBitmaps?: boolean
  /**
   * Draws a texture that only the GPU can decode on a square, as a stock material would, and reads that. With
   * `encode`, what the sampler gives is encoded as sRGB.
   */
  readTexture?(texture: Texture, side: number, encode: boolean): Promise<Texels>
}
