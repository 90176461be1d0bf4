import type { Texture } from 'three'
import type { Size, Texels } from './texels.js'

const has = (value: unknown, key: string): boolean => typeof value === 'object' && !!value && key in value

/** Unlike `instanceof`, this knows the elements of other windows, and needs no DOM. */
const classOf = (value: unknown): unknown => Object(value)[Symbol.toStringTag]

export const isTexture = (value: unknown): value is Texture => has(value, 'isTexture') && has(value, 'matrix')
export const isTexels = (value: unknown): value is Texels => has(value, 'data')
export const isImageElement = (value: unknown): value is HTMLImageElement =>
  classOf(value) === 'HTMLImageElement'
export const isVideoElement = (value: unknown): value is HTMLVideoElement =>
  classOf(value) === 'HTMLVideoElement'
const isVideoFrame = (value: unknown): value is VideoFrame => classOf(value) === 'VideoFrame'
export const isBitmap = (value: unknown): value is ImageBitmap => classOf(value) === 'ImageBitmap'
export const isCanvas = (value: unknown): value is HTMLCanvasElement =>
  classOf(value) === 'HTMLCanvasElement' || classOf(value) === 'OffscreenCanvas'

/** Whether a 2D canvas can draw it. */
export const isDrawable = (value: unknown): boolean =>
  isImageElement(value) || isVideoElement(value) || isCanvas(value) || isBitmap(value) || isVideoFrame(value)

export const isClosedBitmap = (value: unknown): boolean => isBitmap(value) && value.width === 0

/** Whether the GPU alone fills a texture, and so may change it with no new `version`. */
export const isDrawnOnGpu = (texture: Texture | undefined): boolean =>
  !!texture &&
  (texture.isRenderTargetTexture ||
    'isStorageTexture' in texture ||
    ('isExternalTexture' in texture && !texture.image))

/** In texels, whatever CSS does to an element. */
export function sizeOf(image: Size | VideoFrame): Size {
  if (isVideoElement(image)) return { width: image.videoWidth, height: image.videoHeight }
  if (isImageElement(image)) return { width: image.naturalWidth, height: image.naturalHeight }
  return isVideoFrame(image) ? { width: image.displayWidth, height: image.displayHeight } : image
}

/** A URL itself, or that of an element. */
export function urlOf(source: unknown): string {
  if (isImageElement(source) || isVideoElement(source)) return String(source.currentSrc || source.src)
  return typeof source === 'string' ? source : ''
}
