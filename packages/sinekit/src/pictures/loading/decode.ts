import { isCutShortPng } from './png.js'

export const DAMAGED = 'the file is cut short, damaged or not a picture'

/** Keeps the colour of translucent texels, and applies EXIF rotation and colour profiles as `<img>` does. */
export async function decodeBitmap(source: ImageBitmapSource): Promise<ImageBitmap> {
  if (source instanceof Blob && (await isCutShortPng(source))) throw new Error(DAMAGED)
  try {
    return await createImageBitmap(source, { premultiplyAlpha: 'none' })
  } catch (cause) {
    throw new Error(DAMAGED, { cause })
  }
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
