import { crc32, deflateSync } from 'node:zlib'

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0])
const NO_FILTER = 0

const uint32 = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex')

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts])
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))])
}

/** RGBA texels as a PNG file. */
export function png({ data, width, height }) {
  const rows = Array.from({ length: height }, (_, y) => [
    NO_FILTER,
    ...data.slice(4 * width * y, 4 * width * (y + 1)),
  ])
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_RGBA),
    chunk('IDAT', deflateSync(Buffer.from(rows.flat()))),
    chunk('IEND'),
  ])
}
