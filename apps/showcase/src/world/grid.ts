/** A cell's height for each unit of its width. */
const CELL_ASPECT = 0.8
const WIDEST_CELL = 340

export interface Grid {
  columns: number
  /** A cell's width. */
  cell: number
  /** A cell's middle, from the middle of the area, with y up. */
  centreOf: (index: number) => [number, number]
}

/** The grid that shows `count` cells as large as possible in an area. */
export function fitGrid(count: number, width: number, height: number): Grid {
  let [columns, cell] = [1, 0]
  for (let tried = 1; tried <= count; tried++) {
    const size = Math.min(WIDEST_CELL, width / tried, height / Math.ceil(count / tried) / CELL_ASPECT)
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
  }
}
