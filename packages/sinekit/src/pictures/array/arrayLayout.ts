import type { PictureContext } from '../PictureContext.js'

export const MAX_PICTURES = 2048
/** With no `resolution`, cells are as large as fits in this. The view has no say, so no move of the camera redraws them. */
const DEFAULT_BYTES = 48e6
const MAX_BYTES = 2 ** 30
const MAX_DEFAULT_SIDE = 512
export const MAX_SIDE = 2048
/** WebGPU's compatibility mode binds an array of one layer as a plain texture, which loses the frame. */
export const MIN_ARRAY_LAYERS = 2
/** Added to the mipmap level. A cell is seen at about half its size, where the next level would blur it. */
export const SHARPNESS_BIAS = -0.5

/** Square cells in the layers of an array texture. A layer holds a row of them only if layers run short. */
export interface ArrayLayout {
  side: number
  columns: number
  layers: number
}

/** With mipmaps, which add a third. */
const bytesOfCell = (side: number): number => (side * side * 4 * 4) / 3

/** Whether that many pictures fit in 1 GiB. */
export const fitsArrayBudget = (pictureCount: number, resolution: number): boolean =>
  pictureCount * bytesOfCell(resolution) <= MAX_BYTES

/** Room for `count` pictures, and for up to `wished` where that costs no resolution. */
export function planArray(
  count: number,
  wished: number,
  resolution: number | undefined,
  { maxArrayLayers, maxTextureSize }: PictureContext,
): ArrayLayout {
  // Powers of two keep the cells apart at every mipmap level.
  const columns = 2 ** Math.max(0, Math.ceil(Math.log2(count / maxArrayLayers)))
  const needed = Math.ceil(count / columns)
  const budget = resolution ? MAX_BYTES : DEFAULT_BYTES
  let side = resolution ?? MAX_DEFAULT_SIDE
  while (side * columns > maxTextureSize || needed * columns * bytesOfCell(side) > budget) side /= 2
  const affordable = Math.floor(budget / bytesOfCell(side) / columns)
  const layers = Math.max(
    MIN_ARRAY_LAYERS,
    needed,
    Math.min(Math.ceil(wished / columns), affordable, maxArrayLayers),
  )
  return { side, columns, layers }
}
