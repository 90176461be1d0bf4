import { maxTextureLayers, maxTextureSize, type AnyRenderer } from '../shared/frame.js'

export const MAX_PICTURES = 2048
const DEFAULT_BYTES = 100e6
const MAX_BYTES = 2 ** 30
const MAX_DEFAULT_SIDE = 512

/** Square cells in the layers of an array texture. A layer holds a row of them only if layers run short. */
export interface ArrayLayout {
  side: number
  columns: number
  layers: number
}

/** With mipmaps. */
const bytesOf = (side: number): number => (side * side * 4 * 4) / 3

export function checkArrayBytes(pictures: number, resolution: number): void {
  if (pictures * bytesOf(resolution) > MAX_BYTES) {
    throw RangeError(
      `WavingFlags: resolution is ${resolution}, but ${pictures} pictures must fit in 1 GiB at that size.`,
    )
  }
}

/** Room for `count` pictures, and for up to `wished` where that costs no resolution. */
export function planArray(
  count: number,
  wished: number,
  resolution: number | undefined,
  renderer: AnyRenderer,
): ArrayLayout {
  const maxLayers = maxTextureLayers(renderer)
  // Powers of two keep the cells apart at every mipmap level.
  const columns = 2 ** Math.max(0, Math.ceil(Math.log2(count / maxLayers)))
  const needed = Math.ceil(count / columns)
  const budget = resolution ? MAX_BYTES : DEFAULT_BYTES
  let side = resolution ?? MAX_DEFAULT_SIDE
  while (side * columns > maxTextureSize(renderer) || needed * columns * bytesOf(side) > budget) side /= 2
  const affordable = Math.floor(budget / bytesOf(side) / columns)
  return {
    side,
    columns,
    layers: Math.max(needed, Math.min(Math.ceil(wished / columns), affordable, maxLayers)),
  }
}
