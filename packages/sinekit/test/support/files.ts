import { applyPalette, GIFEncoder } from 'gifenc'
import { quarters, toCanvas, UPRIGHT } from './pictures'

export const urlOf = (parts, type = '') => URL.createObjectURL(new Blob([parts].flat(), { type }))

export const encode = (texels, type) => new Promise((resolve) => toCanvas(texels).toBlob(resolve, type, 1))

const uint32 = (value) => [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255]

function chunk(name, bytes) {
  const body = [...new TextEncoder().encode(name), ...bytes]
  let crc = ~0
  for (const byte of body) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return [...uint32(bytes.length), ...body, ...uint32(~crc >>> 0)]
}

/** A PNG of exactly these bytes, which a canvas cannot write for translucent texels. */
export async function png({ data, width, height }, { depth = 8, palette, gamma } = {}) {
  const rows = []
  for (let i = 0; i < data.length; i += 4) {
    if (i % (width * 4) === 0) rows.push(0)
    const texel = [...data.slice(i, i + 4)]
    if (palette) rows.push(palette.findIndex((color) => `${color}` === `${texel}`))
    else rows.push(...(depth === 16 ? texel.flatMap((byte) => [byte, byte]) : texel))
  }
  const deflated = new Blob([new Uint8Array(rows)]).stream().pipeThrough(new CompressionStream('deflate'))
  return new Uint8Array([
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk('IHDR', [...uint32(width), ...uint32(height), depth, palette ? 3 : 6, 0, 0, 0]),
    ...(gamma ? chunk('gAMA', uint32(gamma * 100_000)) : []),
    ...(palette
      ? chunk(
          'PLTE',
          palette.flatMap((color) => color.slice(0, 3)),
        )
      : []),
    ...chunk('IDAT', new Uint8Array(await new Response(deflated).arrayBuffer())),
    ...chunk('IEND', []),
  ])
}

/** An animated GIF of frames in the four colours. */
export function gif(...frames) {
  const palette = UPRIGHT.map((color) => color.slice(0, 3))
  const encoder = GIFEncoder()
  for (const { data, width, height } of frames) {
    encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay: 20 })
  }
  encoder.finish()
  return encoder.bytes()
}

/** A JPEG of `texels` with the EXIF tag that says to turn it a quarter clockwise. */
export async function turnedJpeg(texels) {
  const jpeg = new Uint8Array(await (await encode(texels, 'image/jpeg')).arrayBuffer())
  const tiff = [77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0]
  const exif = [0xff, 0xe1, 0, tiff.length + 8, ...new TextEncoder().encode('Exif\0\0'), ...tiff]
  return new Uint8Array([0xff, 0xd8, ...exif, ...jpeg.slice(2)])
}

/** The four quarters in a 3 × 2 user space. */
export const quartersSvg = (attributes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><title>Café</title><path fill="#c82828" d="M0 0h2v2H0z"/>` +
  '<path fill="#28a03c" d="M1.5 0H3v2H1.5z"/><path fill="#2846c8" d="M0 1h2v1H0z"/><path fill="#e6c832" d="M1.5 1H3v1H1.5z"/></svg>'

export const box = 'viewBox="0 0 3 2"'
export const svgUrl = (attributes) => urlOf(quartersSvg(attributes), 'image/svg+xml')
export const svgDataUrl = (attributes) => `data:image/svg+xml,${encodeURIComponent(quartersSvg(attributes))}`
export const pngUrl = async (texels = quarters(), options = undefined) => urlOf(await png(texels, options))

export async function imageOf(url, settings) {
  const image = Object.assign(new Image(), settings, { src: url })
  await image.decode()
  return image
}
