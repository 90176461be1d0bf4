import type { Texture } from 'three'
import type { Texels } from './texels.js'

/** Anything that can be passed as `map`. */
export type PictureSource =
  | string
  | Texture
  | Texels
  | HTMLImageElement
  | HTMLCanvasElement
  | OffscreenCanvas
  | ImageBitmap
  | HTMLVideoElement

/** What holds a picture's content once it is ready. */
export type PictureImage = Exclude<PictureSource, string | Texture>
