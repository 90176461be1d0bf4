import { wholeNumber } from '../shared/rules.js'

/** A picture as RGBA bytes, top row first. `ImageData` is one. */
export interface Texels {
  readonly data: Uint8Array | Uint8ClampedArray
  readonly width: number
  readonly height: number
}

/** The longest side of any picture, in texels. */
export const MAX_PICTURE_SIDE = 16384

export function checkSize(width: number, height: number): void {
  if (![width, height].every(wholeNumber(1, MAX_PICTURE_SIDE)[0])) {
    throw RangeError(`its size is ${width} × ${height}, but a side must be 1 to ${MAX_PICTURE_SIDE}`)
  }
}

export function checkTexels({ data, width, height }: Texels): void {
  checkSize(width, height)
  if (data.BYTES_PER_ELEMENT !== 1 || data.length !== width * height * 4) {
    throw RangeError(`its data must be a Uint8Array of ${width} × ${height} × 4 bytes`)
  }
}

/** The size, scaled so that its longer side is `side`. */
export const sizeWithSide = ({ width, height }: Omit<Texels, 'data'>, side: number): [number, number] =>
  [width, height].map((length) => Math.round((length * side) / Math.max(width, height)) || 1) as [
    number,
    number,
  ]
