import type { WarpTables } from './WarpTables.js'

const clamp = (index: number, size: number): number => (index < 0 ? 0 : index < size ? index : size - 1)
const wrap = (index: number, size: number): number => index % size

/**
 * The whole warp, in its plainest form. Each output texel is a source texel, moved sideways by its row's shift and
 * up or down by its column's. Both shifts are looked up in tables of a sine.
 *
 * This loop draws `edges: "clamp"`. For `"wrap"`, `WrappingKernel` gives the same texels faster.
 *
 * @param source One 32-bit word for each texel, as in `output`.
 */
export function plainWarp(tables: WarpTables, source: Int32Array, output: Int32Array): void {
  const { width, height, outputWidth, outputHeight, rowShifts, columnShifts, mode, edges } = tables
  const inside = edges === 'clamp' ? clamp : wrap
  // In these two modes, the result of the first shift picks the second.
  const rowsFirst = mode === 'xy'
  const columnsFirst = mode === 'yx'

  for (let y = 0; y < outputHeight; y++) {
    for (let x = 0; x < outputWidth; x++) {
      let sourceX = inside(x + rowShifts[y], width)
      const sourceY = inside(y + columnShifts[rowsFirst ? sourceX : x], height)
      if (columnsFirst) sourceX = inside(x + rowShifts[sourceY], width)
      output[y * outputWidth + x] = source[sourceY * width + sourceX]
    }
  }
}
