import type { Texture } from 'three'
import type { Size, Texels } from './texels.js'

// Kinds are told by shape, not by class, so that elements of other windows count and no DOM is needed.

const has = (value: unknown, key: string): boolean => typeof value === 'object' && !!value && key in value

export const isTexture = (value: unknown): value is Texture => has(value, 'isTexture')
export const isTexels = (value: unknown): value is Texels => has(value, 'data')
export const isImageElement = (value: unknown): value is HTMLImageElement => has(value, 'naturalWidth')
export const isVideoElement = (value: unknown): value is HTMLVideoElement => has(value, 'videoWidth')
export const isCanvas = (value: unknown): value is HTMLCanvasElement => has(value, 'getContext')
export const isVideoFrame = (value: unknown): value is VideoFrame => has(value, 'displayWidth')
export const isBitmap = (value: unknown): value is ImageBitmap => has(value, 'close') && has(value, 'width')

/** Whether a 2D canvas can draw it. */
export const isDrawable = (value: unknown): boolean =>
  isImageElement(value) || isVideoElement(value) || isCanvas(value) || isBitmap(value) || isVideoFrame(value)

/** In texels, whatever CSS does to an element. */
export function widthOf(image: Size | VideoFrame): number {
  if (isVideoElement(image)) return image.videoWidth
  if (isImageElement(image)) return image.naturalWidth
  return isVideoFrame(image) ? image.displayWidth : image.width
}

export function heightOf(image: Size | VideoFrame): number {
  if (isVideoElement(image)) return image.videoHeight
  if (isImageElement(image)) return image.naturalHeight
  return isVideoFrame(image) ? image.displayHeight : image.height
}
