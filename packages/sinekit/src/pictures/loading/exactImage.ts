import { loadImage } from './decode.js'

/** The element keeps its file in memory, so a large picture gets none. */
const MAX_TEXELS = 2 ** 20
const JPEG_FIRST_BYTE = 0xff

/** WebKit rounds a bitmap's translucent texels whatever it is asked. Finding that by trial would take a WebGL context. */
const roundsBitmaps = (): boolean =>
  typeof Image !== 'undefined' && navigator.vendor === 'Apple Computer, Inc.'

/** An element of the file, where its bitmap is not exact. It is decoded only if it is read. */
export async function loadExactImage(
  file: Blob,
  bitmap: ImageBitmap,
  signal?: AbortSignal,
): Promise<HTMLImageElement | undefined> {
  if (!roundsBitmaps() || bitmap.width * bitmap.height > MAX_TEXELS) return undefined
  if (new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === JPEG_FIRST_BYTE) return undefined
  // A page's policy more often allows data: than blob:. The browser finds the true format itself.
  const reader = new FileReader()
  reader.readAsDataURL(file.slice(0, file.size, 'image/png'))
  await new Promise((resolve) => (reader.onloadend = resolve))
  return reader.result ? loadImage(reader.result as string, signal) : undefined
}
