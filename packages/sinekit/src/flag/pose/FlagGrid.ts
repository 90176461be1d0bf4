import { PlaneGeometry, Sphere, Vector3, type Vector2 } from 'three'
import { type NumberOrPair, onAxis } from '../../options/optionTypes.js'
import { Users } from '../../Users.js'
import type { FlagPose } from './FlagPose.js'
import { shapeOf } from './flagVertex.js'

const SEGMENTS_PER_WAVE = 24
const MAX_DEFAULT_SEGMENTS = 512

/** It doubles, so that a tween of `waves` seldom needs another grid. */
function segmentsForWaves(pose: FlagPose, waves: number): number {
  let segments = shapeOf(pose).minSegments
  while (segments < waves * SEGMENTS_PER_WAVE && segments < MAX_DEFAULT_SEGMENTS) segments *= 2
  return Math.min(segments, MAX_DEFAULT_SEGMENTS)
}

/** The cells of a flag's grid: those that are given, or enough for its waves. */
export function getSegments(pose: FlagPose, given: NumberOrPair | undefined, target: Vector2): Vector2 {
  if (given !== undefined) return target.set(onAxis(given, 0), onAxis(given, 1))
  const fromPin = segmentsForWaves(pose, pose.waveCount.x)
  const alongPin = segmentsForWaves(pose, pose.waveCount.y)
  return pose.outward.y === 0 ? target.set(fromPin, alongPin) : target.set(alongPin, fromPin)
}

/** A unit plane that like flags share. The shader gives it its size and shape, and the mesh has the bounds. */
export class FlagGrid extends PlaneGeometry {
  /** It is then not used again: an old three, just after a shadow pass, would never upload it a second time. */
  isRetired = false
  /** The flags that draw it, each from its first frame until its `dispose`. */
  readonly users = new Users(() => {
    this.isRetired = true
    this.dispose()
  })

  constructor(widthSegments = 1, heightSegments = 1) {
    super(1, 1, widthSegments, heightSegments)
    // A plain mesh that borrows the grid and a flag's material, as in drei's <Clone>, must not be culled by it.
    this.boundingSphere = new Sphere(new Vector3(), Infinity)
  }
}

const grids = new Map<string, WeakRef<FlagGrid>>()

export function getSharedGrid(widthSegments: number, heightSegments: number): FlagGrid {
  const key = `${widthSegments} × ${heightSegments}`
  let grid = grids.get(key)?.deref()
  if (!grid || grid.isRetired)
    grids.set(key, new WeakRef((grid = new FlagGrid(widthSegments, heightSegments))))
  return grid
}
