import type { Size } from '../texels.js'

/** Enough to get past the metadata in front of a JPEG's size. */
export const HEADER_BYTES = 2 ** 18

/** A page may open with comments, and leave out its doctype and its outer tags. */
const HTML = /^[^\w<]*(<!--((?!-->).)*-->\s*)*<(!doctype html|html|head|meta|link|title|script|body|div)\b/is

/** Files that are mistaken for pictures, by how they start. Servers mislabel files, so their type is not asked. */
const otherFormats = [
  { start: HTML, cause: 'the server sent an HTML page' },
  { start: /^.KTX 20/s, cause: "it is a KTX2 file, so load it with three's KTX2Loader and pass the texture" },
  // AVIF and HEIC pictures share a container with MP4.
  {
    start: /^(.{4}ftyp(?!avi[fs]|hei|hev|m[is]f1)|.Eß£)/s,
    cause: 'it is a video, so pass a <video> element or a VideoTexture in place of the URL',
  },
]

const textOf = (header: ArrayBuffer): string => String.fromCharCode(...new Uint8Array(header.slice(0, 512)))

/** Throws if the file is of a known format that is no picture. */
export function checkFormat(header: ArrayBuffer): void {
  const text = textOf(header)
  const other = otherFormats.find(({ start }) => start.test(text))
  if (other) throw new Error(other.cause)
}

/** After any byte order mark, in UTF-8 or UTF-16. */
export const isXml = (header: ArrayBuffer): boolean => /^(ï»¿|ÿþ|þÿ)?[\s\0]*</.test(textOf(header))

function jpegSize(view: DataView): Size | undefined {
  const notFrames = [0xffc4, 0xffc8, 0xffcc]
  for (let at = 2; at + 9 <= view.byteLength; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint16(at)
    if (marker < 0xffc0 || marker === 0xffff) return undefined
    if (marker <= 0xffcf && !notFrames.includes(marker)) {
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) }
    }
  }
  return undefined
}

/** The size that a PNG or a JPEG states, so that an oversized one is refused before it is decoded. */
export function statedSize(header: ArrayBuffer): Size | undefined {
  if (header.byteLength < 24) return undefined
  const text = textOf(header)
  const view = new DataView(header)
  if (/^.PNG.{8}IHDR/s.test(text)) return { width: view.getUint32(16), height: view.getUint32(20) }
  return view.getUint16(0) === 0xffd8 ? jpegSize(view) : undefined
}

const SIGNATURE = 0x89504e47
const IDAT = 0x49444154
const IEND = 0x49454e44

const viewOf = async (blob: Blob): Promise<DataView> => new DataView(await blob.arrayBuffer())

/** Firefox and WebKit draw what there is of such a file, which may be nothing, and give no error. */
export async function isCutShortPng(file: Blob): Promise<boolean> {
  if (file.size < 16 || (await viewOf(file.slice(0, 4))).getUint32(0) !== SIGNATURE) return false
  if ((await viewOf(file.slice(-8))).getUint32(0) === IEND) return false

  // A whole picture may lack its end mark or have bytes after it, so the chunks decide.
  const view = await viewOf(file)
  let hasData = false
  // Besides its data, a chunk has a length, a type and a checksum of four bytes each.
  for (let at = 8; at + 8 <= file.size; at += 12 + view.getUint32(at)) {
    const type = view.getUint32(at + 4)
    if (type === IEND) break
    if (type !== IDAT) continue
    if (at + 8 + view.getUint32(at) > file.size) return true
    hasData = true
  }
  return !hasData
}
