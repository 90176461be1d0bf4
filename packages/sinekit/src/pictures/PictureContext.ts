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
   * Reads a texture that only the GPU can decode, with the row at v = 0 first. The bytes are sRGB if the
   * sampler decodes the texture from sRGB, and otherwise what the sampler gives.
   */
  readTexture?(texture: Texture, width: number, height: number): Promise<Texels>
}
