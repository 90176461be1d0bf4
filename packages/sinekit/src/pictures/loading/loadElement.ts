import { decodeBitmap } from './decode.js'
import { loadedBitmap, loadedSvg, type LoadedImage } from './LoadedImage.js'
import { checkCanDecode, loadFile } from './loadFile.js'
import { isSvgUrl } from './svg.js'

export const urlOfElement = (element: HTMLImageElement): string => String(element.currentSrc || element.src)

export const showsSvg = (element: HTMLImageElement): boolean => isSvgUrl(urlOfElement(element))

/** The file tells what an element cannot: an SVG's exact aspect, or why it is broken. */
export function loadFileOfElement(element: HTMLImageElement, signal?: AbortSignal): Promise<LoadedImage> {
  const credentials = element.crossOrigin === 'use-credentials' ? 'include' : 'same-origin'
  return loadFile(urlOfElement(element), { credentials, signal })
}

/** Loads a `map` that is an `<img>`. Rejects with the cause. */
export async function loadElement(element: HTMLImageElement, signal: AbortSignal): Promise<LoadedImage> {
  checkCanDecode()
  if (!urlOfElement(element)) throw new Error('the <img> has no src')
  const loadAgain = (): Promise<LoadedImage> => loadFileOfElement(element, signal)
  if (showsSvg(element)) {
    return loadAgain().catch(async (cause) => {
      await element.decode().catch(() => Promise.reject(cause))
      return loadedSvg(element)
    })
  }
  const bitmap = await element
    .decode()
    .then(() => decodeBitmap(element))
    .catch(() => undefined)
  if (!bitmap) return loadAgain()
  // Firefox gives this size to an SVG that states none.
  if (bitmap.width === 300 && bitmap.height === 150) return loadAgain().catch(() => loadedBitmap(bitmap))
  return loadedBitmap(bitmap)
}
