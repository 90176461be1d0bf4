/** A cell's height for each unit of its width. */
export const CELL_ASPECT = 0.8
/** In pixels, as is the whole wall. */
export const MARGIN = 12
const WIDEST_CELL = 340

export interface Grid {
  columns: number
  /** A cell's width. */
  cell: number
  /** A cell's middle, from the middle of the area, with y up. */
  centreOf: (index: number) => [number, number]
  /** The cell that holds a point, or -1. */
  indexAt: (x: number, y: number) => number
  /** Where a step leads. A step sideways runs on through the rows, and one up or down stops at the edge. */
  stepFrom: (index: number, right: number, down: number) => number
}

/** The grid that shows `count` cells as large as possible in an area, within a margin. */
export function fitGrid(count: number, width: number, height: number): Grid {
  const [roomX, roomY] = [width - 2 * MARGIN, height - 2 * MARGIN]
  let [columns, cell] = [1, 0]
  for (let tried = 1; tried <= count; tried++) {
    const size = Math.min(WIDEST_CELL, roomX / tried, roomY / Math.ceil(count / tried) / CELL_ASPECT)
    if (size >= cell) [columns, cell] = [tried, size]
  }
  const rows = Math.ceil(count / columns)
  return {
    columns,
    cell,
    centreOf: (index) => [
      ((index % columns) - (columns - 1) / 2) * cell,
      ((rows - 1) / 2 - Math.floor(index / columns)) * cell * CELL_ASPECT,
    ],
    indexAt(x, y) {
      const column = Math.floor(columns / 2 + x / cell)
      const index = Math.floor(rows / 2 - y / cell / CELL_ASPECT) * columns + column
      return column >= 0 && column < columns && index >= 0 && index < count ? index : -1
    },
    stepFrom(index, right, down) {
      // In a single row, up and down step along it: the search field has no other arrows to spare.
      if (right || rows === 1) return (index + right + down + count) % count
      const row = Math.floor(index / columns) + down
      return row < 0 || row >= rows ? index : Math.min(index + down * columns, count - 1)
    },
  }
}
