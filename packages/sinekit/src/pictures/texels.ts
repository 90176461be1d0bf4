export interface Size {
  readonly width: number
  readonly height: number
}

/** A picture as RGBA bytes, top row first. `ImageData` is one. */
export interface Texels {
  readonly data: Uint8Array | Uint8ClampedArray
  readonly width: number
  readonly height: number
}

/** The longest side of any picture, in texels. */
export const MAX_PICTURE_SIDE = 16384

const isSide = (length: number): boolean =>
  Number.isInteger(length) && length >= 1 && length <= MAX_PICTURE_SIDE

export function checkSize(width: number, height: number): void {
  if (isSide(width) && isSide(height)) return
  const problem = width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE ? 'it is too large: ' : ''
  throw new RangeError(
    `${problem}its size is ${width} × ${height}, but a side must be 1 to ${MAX_PICTURE_SIDE}`,
  )
}

export function checkTexels({ data, width, height }: Texels): void {
  checkSize(width, height)
  if (data?.BYTES_PER_ELEMENT !== 1 || data.length !== width * height * 4) {
    throw new RangeError(`its data must be a Uint8Array of ${width} × ${height} × 4 bytes`)
  }
}

/** The size, scaled so that its longer side is `side`. */
export function sizeWithSide({ width, height }: Size, side: number): { width: number; height: number } {
  const longer = Math.max(width, height)
  return {
    width: Math.max(1, Math.round((width * side) / longer)),
    height: Math.max(1, Math.round((height * side) / longer)),
  }
}

/** The size, scaled down if its longer side is over `maxSide`. */
export const sizeWithin = (size: Size, maxSide: number): Size =>
  sizeWithSide(size, Math.min(maxSide, Math.max(size.width, size.height)))
