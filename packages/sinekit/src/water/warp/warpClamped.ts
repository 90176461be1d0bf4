import type { WarpTables } from './WarpTables.js'

const clamp = (index: number, last: number): number => (index < 0 ? 0 : index > last ? last : index)

/** The warp for `edges: "clamp"`. `source` and `out` hold one word a texel, and are of one size. */
export function warpClamped(tables: WarpTables, source: Int32Array, out: Int32Array): void {
  const { width, height, rowShifts, columnShifts, mode } = tables
  const rowsFirst = mode === 'xy'
  const columnsFirst = mode === 'yx'
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let sourceX = clamp(x + rowShifts[y], width - 1)
      const sourceY = clamp(y + columnShifts[rowsFirst ? sourceX : x], height - 1)
      if (columnsFirst) sourceX = clamp(x + rowShifts[sourceY], width - 1)
      out[y * width + x] = source[sourceY * width + sourceX]
    }
  }
}
