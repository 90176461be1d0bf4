import { urlOf } from '../imageKinds.js'
import { decodeBitmap, loadedSvg, type LoadedImage } from './decode.js'
import { loadFile } from './loadFile.js'
import { isSvgUrl } from './svg.js'

export const showsSvg = (element: HTMLImageElement): boolean => isSvgUrl(urlOf(element))

/** Copies an `<img>` that is complete. Rejects with the cause. */
export async function loadElement(element: HTMLImageElement, signal: AbortSignal): Promise<LoadedImage> {
  if (!urlOf(element)) throw new Error('the <img> has no src')
  const bitmap = showsSvg(element) ? undefined : await decodeBitmap(element).catch(() => undefined)
  // Firefox gives this size to an SVG that states none.
  if (bitmap && (bitmap.width !== 300 || bitmap.height !== 150)) return bitmap

  // The file tells what an element cannot: an SVG's exact aspect, or why it is broken.
  const credentials = element.crossOrigin === 'use-credentials' ? 'include' : 'same-origin'
  return loadFile(urlOf(element), { credentials, signal }).catch(async (cause) => {
    await element.decode().catch(() => Promise.reject(cause))
    return bitmap ?? loadedSvg(element)
  })
}
