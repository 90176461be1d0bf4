import { Vector2 } from 'three'
import { wrapCycles } from '../../math.js'
import { anyNumber, onAxis, requireValue } from '../../options/optionTypes.js'
import {
  defaultAmplitude,
  tilesOf,
  warpOptions,
  type WarpOptions,
  type WaterEdges,
  type WaterMode,
} from './warpOptions.js'

/** The game's own π. Its output depends on the missing digits. */
const QUAKE_PI = 3.14159
const QUAKE_STEPS = 128
/** Turning a unit vector drifts by under 1e-6 texels. Only this close to a step must the formula itself decide. */
const ROUNDING_MARGIN = 1e-5
/** No shift is this large, so the first update counts as a change. */
const UNFILLED = 2 ** 30

/** The angle of the sine at entry `index` of a table. `length` is that of the table under `edges: "wrap"`. */
function angleAt(index: number, length: number, waves: number, isQuake: boolean, t: number): number {
  return isQuake
    ? ((Math.floor(QUAKE_STEPS * t) + (index * QUAKE_STEPS) / length) * QUAKE_PI * 2) / QUAKE_STEPS
    : 2 * Math.PI * ((waves * index) / length + t)
}

/**
 * Fills one table for cycle position `t`. Returns true if that changed it.
 *
 * @param size The source's extent along the shift. The table runs along the other axis.
 */
function fillTable(
  table: Int32Array,
  size: number,
  amplitude: number,
  waves: number,
  isQuake: boolean,
  clamps: boolean,
  t: number,
): boolean {
  const length = isQuake && clamps ? 2 * table.length : table.length
  const reach = amplitude * size
  const bias = isQuake ? reach : 0.5
  // Quake's shifts all go one way, which would push a picture that does not wrap off centre.
  const centre = isQuake ? Math.floor(reach) | 0 : 0
  // Turning a unit vector is several times cheaper than a sine for each entry.
  const step = angleAt(1, length, waves, isQuake, 0)
  const stepSin = Math.sin(step)
  const stepCos = Math.cos(step)
  const start = angleAt(0, length, waves, isQuake, t)
  let sin = Math.sin(start)
  let cos = Math.cos(start)
  let changed = false

  for (let i = 0; i < table.length; i++) {
    const estimate = reach * sin + bias
    let shift = Math.floor(estimate + ROUNDING_MARGIN)
    if (estimate - shift < ROUNDING_MARGIN) {
      const exactSin = Math.sin(angleAt(i, length, waves, isQuake, t))
      shift = isQuake ? Math.floor(reach * (1 + exactSin)) : Math.round(reach * exactSin)
    }
    // As an integer, it is cheaper to wrap and to compare.
    shift |= 0
    if (clamps) shift -= centre
    else if (shift < 0) shift += size
    else if (shift >= size) shift %= size
    changed ||= table[i] !== shift
    table[i] = shift

    const nextSin = sin * stepCos + cos * stepSin
    cos = cos * stepCos - sin * stepSin
    sin = nextSin
  }
  return changed
}

/** The two tables of whole-texel shifts that define one frame of the warp, on either back end. */
export class WarpTables {
  readonly mode: WaterMode
  readonly edges: WaterEdges
  readonly outputWidth: number
  readonly outputHeight: number
  /** The x shift of each output row, from 0 to `width - 1`, or signed if the edges clamp. Filled by `update`. */
  readonly rowShifts: Int32Array
  /** The y shift of each output column, from 0 to `height - 1`, or signed if the edges clamp. Filled by `update`. */
  readonly columnShifts: Int32Array
  /** A change shows at the next `update`. Each component is from 0 to 1. */
  readonly amplitude = new Vector2()
  /** A change shows at the next `update`. Each component is a whole number. */
  readonly waves = new Vector2()

  /** For a source of `width` × `height` texels. It throws on an option that is out of range. */
  constructor(
    readonly width: number,
    readonly height: number,
    options: WarpOptions = {},
  ) {
    const mode = requireValue('WaterWarp', 'mode', options.mode ?? warpOptions.mode.default, warpOptions.mode)
    const amplitude = requireValue(
      'WaterWarp',
      'amplitude',
      options.amplitude ?? defaultAmplitude(mode),
      warpOptions.amplitude,
    )!
    const waves = requireValue(
      'WaterWarp',
      'waves',
      options.waves ?? warpOptions.waves.default,
      warpOptions.waves,
    )
    this.mode = mode
    this.edges = requireValue(
      'WaterWarp',
      'edges',
      options.edges ?? warpOptions.edges.default,
      warpOptions.edges,
    )
    this.amplitude.set(onAxis(amplitude, 0), onAxis(amplitude, 1))
    this.waves.set(onAxis(waves, 0), onAxis(waves, 1))
    this.outputWidth = width * tilesOf(mode, this.edges)
    this.outputHeight = height * tilesOf(mode, this.edges)
    this.rowShifts = new Int32Array(this.outputHeight).fill(UNFILLED)
    this.columnShifts = new Int32Array(this.outputWidth).fill(UNFILLED)
  }

  /** Moves to cycle position `t`. True on the first call, and whenever a table changed. */
  update(t: number): boolean {
    if (!Number.isFinite(t)) requireValue('WaterWarp', 't', t, anyNumber)
    const { mode, amplitude, waves } = this
    const position = wrapCycles(t)
    const isQuake = mode === 'quake'
    const clamps = this.edges === 'clamp'
    const amplitudeX = mode === 'y' ? 0 : amplitude.x
    const amplitudeY = mode === 'x' ? 0 : amplitude.y
    const rowsChanged = fillTable(this.rowShifts, this.width, amplitudeX, waves.y, isQuake, clamps, position)
    const columnsChanged = fillTable(
      this.columnShifts,
      this.height,
      amplitudeY,
      waves.x,
      isQuake,
      clamps,
      position,
    )
    return rowsChanged || columnsChanged
  }
}
