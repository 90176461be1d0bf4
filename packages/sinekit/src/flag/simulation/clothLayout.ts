import { MathUtils } from 'three'
import { onAxis, type NumberOrPair, type Pair } from '../../options/optionTypes.js'
import type { FlagPin } from '../flagOptions.js'
import type { Particles } from './Particles.js'

const DEFAULT_CELLS = 24 * 16
/** A longer chain of links would stretch, so a long pennant has long cells instead. */
const MAX_DEFAULT_SEGMENTS = 32
/** The default grid is kept until its cells are this much longer than wide, so that a tween of the size keeps it. */
const MAX_CELL_ASPECT = 1.3

/** The columns and rows to simulate. */
export function chooseCells(
  given: NumberOrPair | undefined,
  aspect: number,
  present: Particles | undefined,
): Pair {
  if (given !== undefined) return [onAxis(given, 0), onAxis(given, 1)]
  const cellAspect = present ? (aspect * present.rows) / present.columns : Infinity
  if (present && Math.max(cellAspect, 1 / cellAspect) < MAX_CELL_ASPECT)
    return [present.columns, present.rows]
  const along = (ratio: number): number =>
    MathUtils.clamp(Math.round(Math.sqrt(DEFAULT_CELLS * ratio)), 3, MAX_DEFAULT_SEGMENTS)
  return [along(aspect), along(1 / aspect)]
}

/** The offsets of the particles that `pin` holds. A point takes the nearest. */
export function findPins(pin: FlagPin | readonly Pair[], particles: Particles): number[] {
  const { columns, rows } = particles
  if (typeof pin === 'object') {
    return pin.map(([u, v]) => particles.offsetOf(Math.round(u * columns), Math.round(v * rows)))
  }
  return pin === 'top' || pin === 'bottom'
    ? Array.from({ length: columns + 1 }, (_, column) => particles.offsetOf(column, pin === 'top' ? rows : 0))
    : Array.from({ length: rows + 1 }, (_, row) => particles.offsetOf(pin === 'right' ? columns : 0, row))
}

/** Whether the cloth hangs from its top edge, or from points that lie more side by side than one above another. */
export function isPinnedAcross(pin: FlagPin | readonly Pair[]): boolean {
  if (typeof pin === 'string') return pin === 'top'
  const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values)
  return spreadOf(pin.map(([u]) => u)) > spreadOf(pin.map(([, v]) => v))
}
