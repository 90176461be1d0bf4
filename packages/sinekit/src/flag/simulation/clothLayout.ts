import { MathUtils, type Vector3 } from 'three'
import { onAxis, type NumberOrPair, type Pair } from '../../options/optionTypes.js'
import type { FlagPin } from '../flagOptions.js'
import type { FlagPose } from '../pose/FlagPose.js'
import type { Particles } from './Particles.js'

export const DEFAULT_CELLS = 24 * 16
/** A longer chain of links would stretch, so a long pennant has long cells instead. */
const MAX_DEFAULT_SEGMENTS = 32
/** A tween keeps its grid until the cells are this many times as long, for their width, as a new grid's would be. */
const MAX_CELL_STRETCH = 5
/** An aspect that changes by more than this factor at once is no tween. */
const LARGEST_RESIZE = 1.3

/** What a simulation is made of, besides its grid. The sides are those in the world, over the longer one. */
export interface ClothLayout {
  width: number
  height: number
  pin: FlagPin | readonly Pair[]
  /** Whether the pinned edge is gathered into pleats. */
  isGathered: boolean
  hasWall: boolean
  stiffness: number
}

/** The scale from a simulation's space to cloth space. It undoes an uneven scale of the node, so no axis is special. */
export function getSimulationScale({ widthSpan, heightSpan, stretch }: FlagPose, target: Vector3): Vector3 {
  const length = Math.max(widthSpan * stretch.x, heightSpan * stretch.y)
  return target.set(length / stretch.x, length / stretch.y, length)
}

const differsBy = (ratio: number, factor: number): boolean => Math.max(ratio, 1 / ratio) > factor

export const isSuddenResize = (from: ClothLayout, to: ClothLayout): boolean =>
  differsBy((to.width * from.height) / (to.height * from.width), LARGEST_RESIZE)

/** The columns and rows of a grid of about `count` square cells. */
export function cellsFor(aspect: number, count: number): Pair {
  const along = (ratio: number): number =>
    MathUtils.clamp(Math.round(Math.sqrt(count * ratio)), 3, MAX_DEFAULT_SEGMENTS)
  return [along(aspect), along(1 / aspect)]
}

/** The columns and rows to simulate. */
export function chooseCells(
  given: NumberOrPair | undefined,
  aspect: number,
  present: Particles | undefined,
): Pair {
  if (given !== undefined) return [onAxis(given, 0), onAxis(given, 1)]
  const [columns, rows] = cellsFor(aspect, DEFAULT_CELLS)
  return present && !differsBy((columns * present.rows) / (rows * present.columns), MAX_CELL_STRETCH)
    ? [present.columns, present.rows]
    : [columns, rows]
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
