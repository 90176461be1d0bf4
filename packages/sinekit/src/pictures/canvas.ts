import { isBitmap } from './imageKinds.js'
import type { Size, Texels } from './texels.js'

/** An element where there is a document, because some browsers have no WebGL on an `OffscreenCanvas`. */
export function createCanvas({ width, height }: Size): HTMLCanvasElement {
  if (typeof document === 'undefined') return new OffscreenCanvas(width, height) as never
  return Object.assign(document.createElement('canvas'), { width, height })
}

/** A new canvas that the image fills. */
export function drawOnCanvas(image: CanvasImageSource, size: Size, smooth = true): CanvasRenderingContext2D {
  // This keeps the canvas off the GPU, where a lost context would wipe it.
  const context = createCanvas(size).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error(`no 2D canvas of ${size.width} × ${size.height} can be made here`)
  context.imageSmoothingEnabled = smooth
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, size.width, size.height)
  return context
}

/** Chromium scales a bitmap before it premultiplies it, which darkens a cut-out's edge. A canvas has no such fault. */
export function scalableWithAlpha(image: CanvasImageSource, size: Size): CanvasImageSource {
  const isScaled = isBitmap(image) && (image.width !== size.width || image.height !== size.height)
  return isScaled ? drawOnCanvas(image, image).canvas : image
}

/** A 2D canvas premultiplies alpha, so the colours of translucent texels come back rounded. */
export const drawTexels = (image: CanvasImageSource, size: Size, smooth = true): Texels =>
  drawOnCanvas(image, size, smooth).getImageData(0, 0, size.width, size.height)
