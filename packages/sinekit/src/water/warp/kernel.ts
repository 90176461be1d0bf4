import type { Texels } from '../../pictures/texels.js'
import { warpClamped } from './warpClamped.js'
import type { WarpTables } from './WarpTables.js'

// Positions are in bytes, four to a texel, except for x and y.

/** Rows that are copied together. They share each offset and each turn of the loop. */
const BAND = 8

/**
 * The only per-texel loop: copies columns `x` to `end` of a band, whose rows start at `from` and `to`.
 * `DataView` has cheaper bounds checks than `Int32Array`, and `| 0` spares an overflow check.
 */
function copyBand(
  out: DataView,
  tiles: DataView,
  offsets: Int32Array,
  from: number[],
  to: number[],
  x: number,
  end: number,
): void {
  // Array patterns would allocate an iterator.
  const { 0: from0, 1: from1, 2: from2, 3: from3, 4: from4, 5: from5, 6: from6, 7: from7 } = from
  const { 0: to0, 1: to1, 2: to2, 3: to3, 4: to4, 5: to5, 6: to6, 7: to7 } = to
  for (; x < end; x++) {
    const offset = offsets[x]
    const at = x << 2
    out.setInt32((to0 + at) | 0, tiles.getInt32((from0 + offset) | 0, true), true)
    out.setInt32((to1 + at) | 0, tiles.getInt32((from1 + offset) | 0, true), true)
    out.setInt32((to2 + at) | 0, tiles.getInt32((from2 + offset) | 0, true), true)
    out.setInt32((to3 + at) | 0, tiles.getInt32((from3 + offset) | 0, true), true)
    out.setInt32((to4 + at) | 0, tiles.getInt32((from4 + offset) | 0, true), true)
    out.setInt32((to5 + at) | 0, tiles.getInt32((from5 + offset) | 0, true), true)
    out.setInt32((to6 + at) | 0, tiles.getInt32((from6 + offset) | 0, true), true)
    out.setInt32((to7 + at) | 0, tiles.getInt32((from7 + offset) | 0, true), true)
  }
}

/** The warp on the CPU. */
export interface Kernel {
  readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  /** Takes a copy of the source. */
  readonly setSource: (source: Texels) => void
  /** Writes the output from the tables as they stand. */
  readonly warp: () => void
}

export const createKernel = (tables: WarpTables): Kernel =>
  tables.edges === 'clamp' ? createClampingKernel(tables) : createWrappingKernel(tables)

function createClampingKernel(tables: WarpTables): Kernel {
  const { width, height } = tables
  const source = new Int32Array(width * height)
  const sourceBytes = new Uint8Array(source.buffer)
  const out = new Int32Array(width * height)
  return {
    output: { data: new Uint8Array(out.buffer), width, height },
    setSource: ({ data }) => sourceBytes.set(data),
    warp: () => warpClamped(tables, source, out),
  }
}

function createWrappingKernel(tables: WarpTables): Kernel {
  const { width, height, outputWidth, outputHeight, rowShifts, columnShifts, mode } = tables
  const stride = 4 * outputWidth
  const out = new Uint8Array(stride * outputHeight)
  // The source, repeated so far that no read wraps. Columns are read from two tiles. Mode yx overwrites those,
  // so it keeps the source in a third.
  const tiles = new Uint8Array(stride * height * (mode === 'yx' ? 3 : 2))
  const outView = new DataView(out.buffer)
  const tilesView = new DataView(tiles.buffer)
  const firstTile = tiles.subarray(0, out.length)
  const offsets = new Int32Array(outputWidth)
  const from: number[] = []
  const to: number[] = []

  /** Rotates each row of the last tile into the first, as two block copies. */
  function shiftRows(): void {
    for (let y = 0; y < height; y++) {
      const row = y * stride
      const source = tiles.length - out.length + row
      const shift = 4 * rowShifts[y]
      tiles.copyWithin(row, source + shift, source + stride)
      tiles.copyWithin(row + stride - shift, source, source + shift)
    }
  }

  /** Shifts rows on the way too: mode quake slides where a row is read, and xy turns where it is written. */
  function shiftColumns(): void {
    for (let x = 0; x < outputWidth; x++) offsets[x] = columnShifts[x] * stride + 4 * (x % width)
    for (let top = 0; top < outputHeight; top += BAND) {
      // A band is cut wherever one of its rows wraps, so no write has to test for that.
      for (let x = 0, end; x < outputWidth; x = end) {
        end = outputWidth
        for (let i = 0; i < BAND; i++) {
          // A short last band repeats its last row.
          const y = Math.min(top + i, outputHeight - 1)
          const turn = mode === 'xy' ? rowShifts[y] : 0
          if (x < turn && turn < end) end = turn
          from[i] = mode === 'quake' ? (y % height) * stride + 4 * rowShifts[y] : y * stride
          to[i] = (x < turn ? y + 1 : y) * stride - 4 * turn
        }
        copyBand(outView, tilesView, offsets, from, to, x, end)
      }
    }
  }

  return {
    output: { data: out, width: outputWidth, height: outputHeight },
    setSource({ data }) {
      for (let at = 0; at < tiles.length; at += 4 * width) {
        const y = Math.floor(at / stride) % height
        tiles.set(data.subarray(4 * width * y, 4 * width * (y + 1)), at)
      }
    },
    warp() {
      if (mode === 'x' || mode === 'yx') shiftRows()
      if (mode === 'yx') tiles.set(firstTile, out.length)
      if (mode === 'x') out.set(firstTile)
      else shiftColumns()
    },
  }
}
