import { isTexels } from './imageKinds.js'
import type { PictureContent } from './PictureSource.js'
import { resample } from './resample.js'
import type { Size, Texels } from './texels.js'

/** A new canvas that the image fills. */
export function drawOnCanvas(
  image: CanvasImageSource,
  { width, height }: Size,
  smooth = true,
): CanvasRenderingContext2D {
  // A worker may have a stand-in for `document`, which makes nothing.
  const canvas =
    typeof HTMLCanvasElement === 'undefined'
      ? new OffscreenCanvas(width, height)
      : Object.assign(document.createElement('canvas'), { width, height })
  // This keeps the canvas off the GPU, where a lost context would wipe it.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D | null
  if (!context) throw new Error(`no 2D canvas of ${width} × ${height} can be made here`)
  context.imageSmoothingEnabled = smooth
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, width, height)
  return context
}

/**
 * The picture's texels at the given size. They may be the user's own bytes, so do not write to them. All else goes
 * through a canvas, which rounds a translucent colour by as much as its alpha hides. Throws if they cannot be read.
 */
export function readTexels(
  { image, isReadable }: Pick<PictureContent, 'image' | 'isReadable'>,
  size: Size,
  smooth = true,
): Texels {
  if (!isReadable)
    throw new Error(
      'a compressed or float texture, or one that only the GPU holds, cannot be read on the CPU',
    )
  if (isTexels(image)) return resample(image, size.width, size.height)
  return drawOnCanvas(image!, size, smooth).getImageData(0, 0, size.width, size.height)
}
