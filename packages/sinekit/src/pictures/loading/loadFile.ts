import { checkSize } from '../texels.js'
import { isDataUrl, readDataUrl } from './dataUrl.js'
import { DAMAGED, decodeBitmap, loadImage } from './decode.js'
import { loadExactImage } from './exactImage.js'
import { checkFormat, HEADER_BYTES, isXml, statedSize } from './fileHeader.js'
import { loadedBitmap, loadedSvg, type LoadedImage } from './LoadedImage.js'
import { decodeSvg, isSvgUrl } from './svg.js'

export const fragmentOf = (url: string): string => /#.*/s.exec(url)?.[0] ?? ''

export function checkCanDecode(): void {
  if (typeof createImageBitmap === 'undefined') {
    throw new Error('pictures cannot be decoded outside a browser, so pass { data, width, height }')
  }
}

/** Resolves to nothing if the request itself fails, since no cause is given. */
async function download(url: string, options: RequestInit): Promise<Blob | undefined> {
  if (isDataUrl(url)) return readDataUrl(url)
  const response = await fetch(url, options).catch(() => undefined)
  if (!response) return undefined
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`)
  return response.blob().catch((cause) => {
    throw new Error(DAMAGED, { cause })
  })
}

/** A policy may forbid `fetch` or `data:` and still allow an `<img>`, as may a `file:` page. */
async function loadAsImage(
  url: string,
  options: RequestInit,
  isSvg: boolean,
): Promise<LoadedImage | undefined> {
  if (typeof Image === 'undefined') return undefined
  const crossOrigin = options.credentials === 'include' ? 'use-credentials' : 'anonymous'
  const image = await loadImage(url, options.signal ?? undefined, crossOrigin)
  if (!image) return undefined
  if (isSvg) return loadedSvg(image)
  checkSize(image.naturalWidth, image.naturalHeight)
  // Of the images that load, only an SVG that states no size makes no bitmap.
  return decodeBitmap(image).then(loadedBitmap, () => loadedSvg(image))
}

async function load(url: string, options: RequestInit): Promise<LoadedImage | undefined> {
  const file = await download(url, options)
  options.signal?.throwIfAborted()
  if (!file) return loadAsImage(url, options, isSvgUrl(url))

  const header = await file.slice(0, HEADER_BYTES).arrayBuffer()
  checkFormat(header)
  if (isXml(header)) {
    const image = await decodeSvg(file, fragmentOf(url))
    return image ? loadedSvg(image) : loadAsImage(url, options, true)
  }
  const size = statedSize(header)
  if (size?.width && size.height) checkSize(size.width, size.height)
  const bitmap = await decodeBitmap(file)
  const exactImage = await loadExactImage(file, bitmap, options.signal ?? undefined)
  return { ...loadedBitmap(bitmap, file), exactImage }
}

/** Downloads and decodes a picture. Rejects with the cause. */
export async function loadFile(url: string, options: RequestInit): Promise<LoadedImage> {
  checkCanDecode()
  // A refusal by the page's policy looks like any network error, but for this event.
  const directives = new Set<string>()
  const onViolation = ({ blockedURI, effectiveDirective }: SecurityPolicyViolationEvent): void => {
    const absolute = new URL(url, globalThis.document?.baseURI ?? location.href).href
    if (blockedURI && absolute.startsWith(blockedURI)) directives.add(effectiveDirective)
  }
  addEventListener('securitypolicyviolation', onViolation)
  try {
    const loaded = await load(url, options)
    if (loaded) return loaded
    // The event may come after the error.
    await new Promise((resolve) => setTimeout(resolve, 50))
  } finally {
    removeEventListener('securitypolicyviolation', onViolation)
  }

  const needed = typeof Image === 'undefined' ? 'connect-src' : 'img-src'
  if (directives.has(needed)) throw new Error(`the Content Security Policy does not allow it in ${needed}`)
  if (directives.size > 0) {
    throw new Error('it does not load as an image, and connect-src in the Content Security Policy hides why')
  }
  if (isDataUrl(url)) throw new Error(DAMAGED)
  if (url.startsWith('blob:')) throw new Error('its object URL has been revoked')
  throw new Error('the server is unreachable, or sends no CORS header')
}
