import { toPair } from '../shared/rules.js'
import { defaultAmplitude, tilesOf, type ResolvedWarpOptions } from './warpOptions.js'

/** Moves one table to a cycle position, and says whether that changed it. */
type Refill = (t: number) => boolean

/** `size` is the source's extent along the shift; the table runs along the other axis. */
function refiller(table: Int32Array, size: number, amplitude: number, waves: number, quake: boolean): Refill {
  const reach = amplitude * size
  // The game's π was 3.14159, and its output depends on that.
  // `TAU` is not used here: reading an import slows the loop below by half.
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
export interface Tables {
  /** The x shift of each output row, and the y shift of each output column. */
  readonly shifts: readonly Int32Array[]
  /** Takes a cycle position in [0, 1). True the first time, and whenever a table changed. */
  readonly refill: Refill
}

/** For a source of `size` texels. */
export function createTables(size: readonly number[], options: ResolvedWarpOptions): Tables {
  const { mode, amplitude = defaultAmplitude(mode), waves } = options
  // No shift is −1, so the first refill counts as a change.
  const shifts = [1, 0].map((axis) => new Int32Array(size[axis] * tilesOf(options)).fill(-1))
  const [refillRows, refillColumns] = shifts.map((table, axis) => {
    const still = mode === (axis ? 'x' : 'y')
    return refiller(
      table,
      size[axis],
      still ? 0 : toPair(amplitude)[axis],
      toPair(waves)[1 - axis],
      mode === 'quake',
    )
  })
  return { shifts, refill: (t) => +refillRows(t) + +refillColumns(t) > 0 }
}
