import type { Texels } from '../../pictures/texels.js'
import { BAND, copyBand, turnRow } from './rowCopies.js'
import { plainWarp } from './plainWarp.js'
import { ShiftChanges } from './ShiftChanges.js'
import type { WarpTables } from './WarpTables.js'

/** Once a patch would place this share of the texels one by one, writing a whole frame is faster. */
const MAX_PATCHED_SHARE = 0.4

/**
 * The warp on the CPU. For `edges: "wrap"` it is a fast `plainWarp`. In playback few shifts change from one frame to the next, so it keeps the
 * last frame and patches those rows and columns. The output is a copy, because the user may draw on it.
 */
export class WarpKernel {
  readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  private readonly out: Int32Array
  private readonly outView: DataView
  /**
   * The source, repeated so far that no read wraps. Columns are read from the first two tiles. Modes x and yx shift
   * rows into those, and keep the source in the last.
   */
  private readonly tiles: Int32Array
  private readonly tilesView: DataView
  private readonly firstTile: Int32Array
  /** The frame that is patched. Modes x and quake have none. */
  private readonly kept: Int32Array
  private readonly keptView: DataView
  private keptIsCurrent = false
  private readonly rowChanges: ShiftChanges
  private readonly columnChanges: ShiftChanges
  /** Where in `tiles` each column starts. */
  private readonly offsets: Int32Array
  private readonly spare: Int32Array
  /** For each row of a band: the bytes at which it is read and written, and the column at which it wraps. */
  private readonly bandFrom = new Int32Array(BAND)
  private readonly bandTo = new Int32Array(BAND)
  private readonly bandWraps = new Int32Array(BAND)

  constructor(private readonly tables: WarpTables) {
    const { height, outputWidth, outputHeight, mode, edges } = tables
    const length = outputWidth * outputHeight
    const data = new Uint8Array(4 * length)
    this.output = { data, width: outputWidth, height: outputHeight }
    this.out = new Int32Array(data.buffer)
    this.outView = new DataView(data.buffer)
    this.tiles = new Int32Array(outputWidth * height * (edges === 'clamp' ? 1 : mode === 'yx' ? 3 : 2))
    this.tilesView = new DataView(this.tiles.buffer)
    this.firstTile = this.tiles.subarray(0, length)
    this.kept = new Int32Array(mode === 'x' || mode === 'quake' || edges === 'clamp' ? 0 : length)
    this.keptView = new DataView(this.kept.buffer)
    this.rowChanges = new ShiftChanges(tables.rowShifts)
    this.columnChanges = new ShiftChanges(tables.columnShifts)
    this.offsets = new Int32Array(outputWidth)
    this.spare = new Int32Array(outputWidth >> 1)
  }

  /** Takes a copy of the source. */
  setSource({ data }: Texels): void {
    const { width, height, outputWidth } = this.tables
    const bytes = new Uint8Array(this.tiles.buffer)
    for (let at = 0; at < this.tiles.length; at += width) {
      const y = Math.floor(at / outputWidth) % height
      bytes.set(data.subarray(4 * width * y, 4 * width * (y + 1)), 4 * at)
    }
    this.rowChanges.forget()
    this.columnChanges.forget()
  }

  /** Writes the whole output from the tables as they stand. */
  warp(): void {
    const { rowChanges, columnChanges, out } = this
    const { mode, edges } = this.tables
    if (edges === 'clamp') return plainWarp(this.tables, this.tiles, out)
    rowChanges.find()
    if (mode === 'x' || mode === 'yx') this.shiftSourceRows()
    if (mode === 'x') return out.set(this.firstTile)
    if (mode === 'yx') this.tiles.set(this.firstTile, out.length)
    columnChanges.find()
    this.updateOffsets()

    const isSmallStep = this.isWorthPatching()
    if (isSmallStep) {
      if (this.keptIsCurrent) this.patchKeptFrame()
      else this.writeFrame(this.keptView)
      out.set(this.kept)
    } else {
      this.writeFrame(this.outView)
    }
    this.keptIsCurrent = isSmallStep
  }

  private isWorthPatching(): boolean {
    const { mode, width, height } = this.tables
    const rows = this.rowChanges.count / height
    const columns = this.columnChanges.count / width
    // Mode xy turns its rows by block copies, which are cheap while the steps are small.
    const share = mode === 'xy' ? Math.max(rows, columns) : rows + columns
    return mode !== 'quake' && share < MAX_PATCHED_SHARE
  }

  /** Rotates each changed row of the last tile into the first, as two block copies. */
  private shiftSourceRows(): void {
    const { tiles } = this
    const { width, rowShifts } = this.tables
    const { indices, count } = this.rowChanges
    const lastTile = tiles.length - this.out.length
    for (let i = 0; i < count; i++) {
      const row = indices[i] * width
      const source = lastTile + row
      const shift = rowShifts[indices[i]]
      tiles.copyWithin(row, source + shift, source + width)
      tiles.copyWithin(row + width - shift, source, source + shift)
    }
  }

  private updateOffsets(): void {
    const { width, outputWidth, columnShifts } = this.tables
    const { indices, count } = this.columnChanges
    for (let i = 0; i < count; i++) {
      const x = indices[i]
      this.offsets[x] = columnShifts[x] * outputWidth + (x < width ? x : x - width)
    }
  }

  /** Shifts every column, and rows on the way: mode quake slides where a row is read, and xy where it is written. */
  private writeFrame(target: DataView): void {
    const { tilesView, offsets, bandFrom, bandTo, bandWraps } = this
    const { height, outputWidth, outputHeight, rowShifts, mode } = this.tables
    const turnsRows = mode === 'xy'
    const slidesRows = mode === 'quake'
    const stride = 4 * outputWidth
    for (let top = 0; top < outputHeight; top += BAND) {
      for (let i = 0; i < BAND; i++) {
        // A short last band repeats its last row.
        const y = Math.min(top + i, outputHeight - 1)
        const turn = turnsRows ? rowShifts[y] : 0
        bandFrom[i] = slidesRows ? (y % height) * stride + 4 * rowShifts[y] : y * stride
        bandTo[i] = (turn > 0 ? y + 1 : y) * stride - 4 * turn
        bandWraps[i] = turn > 0 ? turn : outputWidth
      }
      // A band is cut wherever one of its rows wraps, so no write has to test for that.
      for (let x = 0, end; x < outputWidth; x = end) {
        end = outputWidth
        for (let i = 0; i < BAND; i++) {
          const wrap = bandWraps[i]
          if (wrap === x) bandTo[i] -= stride
          else if (x < wrap && wrap < end) end = wrap
        }
        copyBand(target, tilesView, offsets, bandFrom, bandTo, x, end)
      }
    }
  }

  private patchKeptFrame(): void {
    const { width, mode } = this.tables
    const { indices, steps, count } = this.rowChanges
    for (let i = 0; i < count; i++) {
      if (mode === 'xy') turnRow(this.kept, indices[i] * width, width, steps[i], this.spare)
      else this.patchBentRow(indices[i])
    }
    if (this.columnChanges.count > 0) this.patchColumns()
  }

  /** In mode yx the columns' shifts bend a row of the first tile, so each of its texels is placed alone. */
  private patchBentRow(row: number): void {
    const { kept, tiles } = this
    const { width, height, columnShifts } = this.tables
    for (let x = 0; x < width; x++) {
      const y = row - columnShifts[x]
      kept[(y < 0 ? y + height : y) * width + x] = tiles[row * width + x]
    }
  }

  /** It goes row by row, as walking down a column would miss the cache at every texel. */
  private patchColumns(): void {
    const { kept, tiles, offsets } = this
    const { width, height, rowShifts, mode } = this.tables
    const { indices, count } = this.columnChanges
    const turnsRows = mode === 'xy'
    for (let y = 0; y < height; y++) {
      const row = y * width
      const turn = turnsRows ? rowShifts[y] : 0
      for (let i = 0; i < count; i++) {
        const x = indices[i]
        kept[row + (x < turn ? x + width : x) - turn] = tiles[row + offsets[x]]
      }
    }
  }
}
