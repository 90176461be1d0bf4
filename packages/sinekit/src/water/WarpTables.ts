import { wrap } from '../shared/Playhead.js'
import { check, finite, resolveOptions } from '../shared/rules.js'
import { createTables, type Tables } from './tables.js'
import { warpDefaults, warpRules, type WarpOptions, type WaterMode } from './warpOptions.js'

/** The two tables of whole-texel shifts that define one frame of the warp. */
export class WarpTables {
  readonly mode: WaterMode
  readonly outputWidth: number
  readonly outputHeight: number
  /** The x shift of each output row, from 0 to `width - 1`. Filled by `update`. */
  readonly rowShifts: Int32Array
  /** The y shift of each output column, from 0 to `height - 1`. Filled by `update`. */
  readonly columnShifts: Int32Array
  private readonly tables: Tables

  constructor(width: number, height: number, given: WarpOptions = {}) {
    const options = resolveOptions('WaterWarp', given, warpRules, warpDefaults)
    this.tables = createTables([width, height], options)
    this.mode = options.mode
    ;[this.rowShifts, this.columnShifts] = this.tables.shifts
    this.outputWidth = this.columnShifts.length
    this.outputHeight = this.rowShifts.length
  }

  /** Moves to cycle position `t`. True on the first call, and whenever a table changed. */
  update(t: number): boolean {
    check('WaterWarp', 't', t, finite)
    return this.tables.refill(wrap(t))
  }
}
