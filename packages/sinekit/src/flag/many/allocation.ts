import { InstancedBufferAttribute } from 'three'
import { segmentsOf } from '../FlagGeometry.js'
import type { FlagSurface } from '../FlagSurface.js'
import { MAX_FLAGS } from './options.js'

/** The default grid is halved until all flags together have no more cells than this. */
const CELL_BUDGET = 600_000
const COARSEST_GRID = [6, 3]

export const instanced = (capacity: number, size: number): InstancedBufferAttribute =>
  new InstancedBufferAttribute(new Float32Array(capacity * size), size)

/** The grid of each of `count` flags. */
export function segmentsFor(surface: FlagSurface, count: number): readonly number[] {
  let segments = segmentsOf(surface)
  while (!surface.resolved.segments && count * segments[0] * segments[1] > CELL_BUDGET) {
    const coarser = segments.map((cells, axis) => Math.max(COARSEST_GRID[axis], Math.ceil(cells / 2)))
    if (`${coarser}` === `${segments}`) break
    segments = coarser
  }
  return segments
}

/** How many flags the buffers should hold: `capacity` while that suits, and with room to spare once a list changes. */
export function capacityFor(count: number, countBefore: number, capacity: number): number {
  if (capacity && count <= capacity && count >= capacity / 4 - 16) return capacity
  return Math.max(1, Math.min(MAX_FLAGS, countBefore ? Math.ceil(count * 1.5) : count))
}
