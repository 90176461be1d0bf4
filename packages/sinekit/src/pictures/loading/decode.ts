import type { Size } from '../texels.js'
import { isCutShortPng } from './fileHeader.js'

export const DAMAGED = 'the file is cut short, damaged or not a picture'

export interface LoadedImage extends Size {
  /** A premultiplied bitmap, or for an SVG an element, which draws sharply at any size. */
  image: ImageBitmap | HTMLImageElement
  isVector: boolean
  /** Gives the same again with no second download, for a user that does not keep the image. */
  reload?: () => Promise<LoadedImage>
}

/** Applies EXIF rotation and colour profiles, as `<img>` does. */
export async function decodeBitmap(source: ImageBitmapSource): Promise<LoadedImage> {
  if (source instanceof Blob && (await isCutShortPng(source))) throw new Error(DAMAGED)
  const image = await createImageBitmap(source, { premultiplyAlpha: 'premultiply' }).catch((cause) => {
    throw new Error(DAMAGED, { cause })
  })
  return { image, width: image.width, height: image.height, isVector: false }
}

export function loadedSvg(image: HTMLImageElement): LoadedImage {
  // An SVG that states no size gets this one from CSS.
  return { image, width: image.naturalWidth || 300, height: image.naturalHeight || 150, isVector: true }
}

/** Loads a URL as three's `TextureLoader` does. Resolves to nothing if that fails, since no cause is given. */
export function loadImage(
  url: string,
  signal?: AbortSignal,
  crossOrigin: string | null = null,
): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image()
    const settle = (result?: HTMLImageElement): void => {
      signal?.removeEventListener('abort', cancel)
      resolve(result)
    }
    const cancel = (): void => {
      image.removeAttribute('src')
      settle()
    }
    signal?.addEventListener('abort', cancel)
    image.onload = () => settle(image)
    image.onerror = () => settle()
    image.crossOrigin = crossOrigin
    image.src = url
  })
}
