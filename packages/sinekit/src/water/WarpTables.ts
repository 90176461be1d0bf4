import { check, finite, resolveOptions, toPair } from '../shared/rules.js'
import { defaultAmplitude, warpDefaults, warpRules } from './warpOptions.js'
import type { WarpOptions, WaterMode } from './warpOptions.js'

/** Moves one table to a cycle position, and says whether that changed it. */
type Refill = (t: number) => boolean

/** `size` is the source's extent along the shift; the table runs along the other axis. */
function refiller(table: Int32Array, size: number, amplitude: number, waves: number, quake: boolean): Refill {
  const reach = amplitude * size
  // The game's π was 3.14159, and its output depends on that.
  const angleAt = (i: number, t: number): number =>
    quake
      ? ((Math.floor(128 * t) + (i * 128) / table.length) * 3.14159 * 2) / 128
      : 2 * Math.PI * ((waves * i) / table.length + t)
  const stepSin = Math.sin(angleAt(1, 0))
  const stepCos = Math.cos(angleAt(1, 0))
  const bias = quake ? reach : 0.5

  return (t) => {
    let changed = false
    // Turning a unit vector is several times cheaper than a sine per entry.
    let sin = Math.sin(angleAt(0, t))
    let cos = Math.cos(angleAt(0, t))
    for (let i = 0; i < table.length; i++) {
      const estimate = reach * sin + bias
      let shift = Math.floor(estimate + 1e-5)
      // It drifts by under 1e-6 texels, so only this close to a step must the formula decide.
      if (estimate - shift < 1e-5) {
        const exact = Math.sin(angleAt(i, t))
        shift = quake ? Math.floor(reach * (1 + exact)) : Math.round(reach * exact)
      }
      shift = ((shift + size) | 0) % size
      changed ||= table[i] !== shift
      table[i] = shift
      const nextSin = sin * stepCos + cos * stepSin
      cos = cos * stepCos - sin * stepSin
      sin = nextSin
    }
    return changed
  }
}

/** The two tables of whole-texel shifts that define one frame of the warp, on either back end. */
export class WarpTables {
  // `declare` keeps the field names out of the bundle.
  declare readonly mode: WaterMode
  declare readonly outputWidth: number
  declare readonly outputHeight: number
  /** The x shift of each output row, from 0 to `width - 1`. */
  declare readonly rowShifts: Int32Array
  /** The y shift of each output column, from 0 to `height - 1`. */
  declare readonly columnShifts: Int32Array
  readonly #refillRows: Refill
  readonly #refillColumns: Refill
  #position = NaN

  constructor(width: number, height: number, options: WarpOptions = {}) {
    const {
      mode,
      waves,
      amplitude = defaultAmplitude(mode),
    } = resolveOptions('WaterWarp', options, warpRules, warpDefaults)
    const [amplitudeX, amplitudeY] = toPair(amplitude)
    const [wavesX, wavesY] = toPair(waves)
    const quake = mode === 'quake'
    this.mode = mode
    this.outputWidth = quake ? 2 * width : width
    this.outputHeight = quake ? 2 * height : height
    this.rowShifts = new Int32Array(this.outputHeight)
    this.columnShifts = new Int32Array(this.outputWidth)
    this.#refillRows = refiller(this.rowShifts, width, mode === 'y' ? 0 : amplitudeX, wavesY, quake)
    this.#refillColumns = refiller(this.columnShifts, height, mode === 'x' ? 0 : amplitudeY, wavesX, quake)
  }

  /** Moves to cycle position `t`. True on the first call, and whenever a table changed. */
  update(t: number): boolean {
    check('WaterWarp', 't', t, finite)
    // The remainder catches a tiny negative t, which rounds up to 1.
    const wrapped = (t - Math.floor(t)) % 1
    // Every surface that shares a warp asks for the same position.
    if (wrapped === this.#position) return false
    const rowsChanged = this.#refillRows(wrapped)
    const changed = this.#refillColumns(wrapped) || rowsChanged || Number.isNaN(this.#position)
    this.#position = wrapped
    return changed
  }
}
