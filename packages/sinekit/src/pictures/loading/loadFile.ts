import { checkSize } from '../texels.js'
import { isDataUrl, readDataUrl } from './dataUrl.js'
import { DAMAGED, decodeBitmap, type LoadedImage, loadedSvg, loadImage } from './decode.js'
import { checkFormat, HEADER_BYTES, isXml, statedSize } from './fileHeader.js'
import { decodeSvg, isSvgUrl } from './svg.js'
import { DefaultLoadingManager } from 'three'
import { inTurn } from './queue.js'
import { requestOptionsFor } from './requestOptions.js'
import { urlOf } from '../imageKinds.js'

const fragmentOf = (url: string): string => /#.*/s.exec(url)?.[0] ?? ''

/** Resolves to nothing if the request itself fails, since no cause is given. */
async function download(url: string, options: RequestInit): Promise<Blob | undefined> {
  if (isDataUrl(url)) return readDataUrl(url)
  const response = await fetch(url, options).catch(() => undefined)
  if (!response) return undefined
  // WebKit answers a `file:` URL with no status.
  if (!response.ok && response.status !== 0) throw new Error(`the server answered HTTP ${response.status}`)
  return response.blob().catch((cause) => {
    throw new Error(DAMAGED, { cause })
  })
}

/** The browser does not say why a request failed, so this names the likely causes. */
function explainRefusal(url: string): string {
  const policy = 'or the Content Security Policy does not allow it in img-src'
  if (isDataUrl(url)) return `${DAMAGED}, ${policy}`
  if (url.startsWith('blob:')) return `its object URL has been revoked, ${policy}`
  return `the server is unreachable or sends no CORS header, ${policy}`
}

/** A policy may forbid `fetch` or `data:` and still allow an `<img>`, as may a `file:` page. */
async function loadAsImage(url: string, options: RequestInit, isSvg: boolean): Promise<LoadedImage> {
  const crossOrigin = options.credentials === 'include' ? 'use-credentials' : 'anonymous'
  const image =
    typeof HTMLImageElement !== 'undefined' &&
    (await loadImage(url, options.signal ?? undefined, crossOrigin))
  if (!image) throw new Error(explainRefusal(url))
  if (isSvg) return loadedSvg(image)
  checkSize(image.naturalWidth, image.naturalHeight)
  // Of the images that load, only an SVG that states no size makes no bitmap.
  return decodeBitmap(image).catch(() => loadedSvg(image))
}

async function decodeFile(file: Blob, url: string, options: RequestInit): Promise<LoadedImage> {
  const header = await file.slice(0, HEADER_BYTES).arrayBuffer()
  checkFormat(header)
  if (isXml(header)) {
    const image = await decodeSvg(file, fragmentOf(url))
    return image ? loadedSvg(image) : loadAsImage(url, options, true)
  }
  const size = statedSize(header)
  if (size?.width && size.height) checkSize(size.width, size.height)
  return decodeBitmap(file)
}

/** Downloads and decodes a picture. Rejects with the cause. */
async function loadFile(url: string, options: RequestInit): Promise<LoadedImage> {
  if (typeof createImageBitmap === 'undefined') {
    throw new Error('pictures cannot be decoded outside a browser, so pass { data, width, height }')
  }
  const file = await download(url, options)
  options.signal?.throwIfAborted()
  const decode = (): Promise<LoadedImage> =>
    file ? decodeFile(file, url, options) : loadAsImage(url, options, isSvgUrl(url))
  return { ...(await decode()), reload: decode }
}

/** Loads a `map` that is a URL, through three's `DefaultLoadingManager`. Rejects with the cause. */
export async function loadUrl(url: string, signal: AbortSignal): Promise<LoadedImage> {
  const manager = DefaultLoadingManager
  // This can be called while React renders, when the manager's listeners must not set state.
  await null
  manager.itemStart(url)
  try {
    const resolved = manager.resolveURL(url)
    // A modifier that looks files up by name returns no fragment.
    const target = fragmentOf(resolved) ? resolved : resolved + fragmentOf(url)
    return await inTurn(signal, () => loadFile(target, { ...requestOptionsFor(resolved), signal }))
  } catch (error) {
    if (!signal.aborted) manager.itemError(url)
    throw error
  } finally {
    manager.itemEnd(url)
  }
}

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
