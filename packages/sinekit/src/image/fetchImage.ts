import { DefaultLoadingManager } from 'three'
import { scalableSvg } from './svg.js'
import { checkSize } from './texels.js'

const DAMAGED = 'the file is cut short, damaged or not a picture'

/** Keeps the colour of translucent texels, and applies EXIF rotation and colour profiles as `<img>` does. */
export const toBitmap = (image: ImageBitmapSource): Promise<ImageBitmap> =>
  createImageBitmap(image, { premultiplyAlpha: 'none' })

const failing = (cause: string) => (): never => {
  throw Error(cause)
}

const loadElement = (url: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = new Image()
    image.onload = () => resolve(image)
    image.onerror = () => reject(Error(DAMAGED))
    image.src = url
  })

async function decode(file: Blob): Promise<ImageBitmap | HTMLImageElement> {
  // Servers mislabel files, so the first bytes decide. A UTF-16 byte order mark reads as two U+FFFD.
  const start = await file.slice(0, 512).text()
  if (/^\s*<(!doctype )?html/i.test(start)) throw Error('the server sent an HTML page')
  const url = URL.createObjectURL(file)
  try {
    if (/^(\ufffd{2}\0?|\s*)</.test(start)) return await loadElement(await scalableSvg(url))
    // An element knows its size from the header, so an oversized file is refused before it is decoded.
    const { width, height } = await loadElement(url)
    checkSize(width, height)
    return await toBitmap(file).catch(failing(DAMAGED))
  } finally {
    URL.revokeObjectURL(url)
  }
}

/**
 * Resolves to a bitmap, or for an SVG to an element that draws sharply at any size. Rejects with the cause.
 * The download starts once `turn` resolves.
 */
export async function fetchImage(
  url: string,
  turn?: () => Promise<void>,
): Promise<ImageBitmap | HTMLImageElement> {
  const manager = DefaultLoadingManager
  // This can be called while React renders, when the manager's listeners must not set state.
  await null
  manager.itemStart(url)
  try {
    await turn?.()
    const response = await fetch(manager.resolveURL(url)).catch(
      failing('the server is unreachable, or sends no CORS header'),
    )
    if (!response.ok) throw Error(`the server answered HTTP ${response.status}`)
    return await decode(await response.blob().catch(failing(DAMAGED)))
  } catch (error) {
    manager.itemError(url)
    throw error
  } finally {
    manager.itemEnd(url)
  }
}
