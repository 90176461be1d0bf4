import type { Texture } from 'three'
import type { Size, Texels } from './texels.js'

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

/** As much of a `Picture` as it takes to read it. */
export interface PictureContent extends Size {
  readonly image: PictureImage | undefined
  readonly texture: Texture | undefined
  readonly isReadable: boolean
  readonly isLive: boolean
  readonly isVector: boolean
}
