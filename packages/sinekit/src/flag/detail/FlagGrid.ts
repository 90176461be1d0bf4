import { PlaneGeometry, Sphere, Vector3, type Vector2, type Vector2Like } from 'three'
import type { ShaderFeatures } from '../../materials/RendererAdapter.js'
import { type NumberOrPair, onAxis } from '../../options/optionTypes.js'
import { Users } from '../../Users.js'
import type { FlagPose } from '../pose/FlagPose.js'
import { MAX_STRIDE } from './stride.js'

const MIN_SEGMENTS = { wave: 48, inWind: 80, furled: 160 }
const SEGMENTS_PER_WAVE = 24
const MAX_DEFAULT_SEGMENTS = 512

/** It doubles, so that a tween of `waves` seldom needs another grid. */
function segmentsForWaves(waves: number, inWind: boolean): number {
  let segments = inWind ? MIN_SEGMENTS.inWind : MIN_SEGMENTS.wave
  while (segments < waves * SEGMENTS_PER_WAVE && segments < MAX_DEFAULT_SEGMENTS) segments *= 2
  return Math.min(segments, MAX_DEFAULT_SEGMENTS)
}

/** The cells of a flag's grid: those that are given, or enough for its waves. */
export function getSegments(
  pose: FlagPose,
  given: NumberOrPair | undefined,
  { wind = false, furl }: ShaderFeatures,
  target: Vector2,
): Vector2 {
  if (given !== undefined) return target.set(onAxis(given, 0), onAxis(given, 1))
  const fromPin = segmentsForWaves(pose.waveCount.x, wind)
  const alongPin = segmentsForWaves(pose.waveCount.y, wind)
  if (pose.outward.y === 0) target.set(fromPin, alongPin)
  else target.set(alongPin, fromPin)
  return furl ? refineForRoll(pose, target) : target
}

/** A roll is round only with many cells from the pin to the free edge. */
export function refineForRoll({ outward }: FlagPose, segments: Vector2): Vector2 {
  const axis = outward.x !== 0 ? 0 : 1
  return segments.setComponent(axis, Math.max(segments.getComponent(axis), MIN_SEGMENTS.furled))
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

  /** Where the indices of each stride start, from 1 up, and where the last end. */
  private readonly levelStarts = [0]

  /** @param hasLevels Whether the index goes on with coarser grids over the same vertices. */
  constructor(widthSegments = 1, heightSegments = 1, hasLevels = false) {
    super(1, 1, widthSegments, heightSegments)
    // A plain mesh that borrows the grid and a flag's material, as in drei's <Clone>, must not be culled by it.
    this.boundingSphere = new Sphere(new Vector3(), Infinity)
    if (!hasLevels) return
    const indices: number[] = []
    for (let stride = 1; stride <= MAX_STRIDE; stride++) {
      addCells(indices, widthSegments, heightSegments, stride)
      this.levelStarts.push(indices.length)
    }
    this.setIndex(indices).setStride(1)
  }

  /** A clone has no coarser levels, which would spoil `computeVertexNormals` and the like. */
  override clone(): this {
    return new FlagGrid(this.parameters.widthSegments, this.parameters.heightSegments) as this
  }

  /** Draws one in `stride` lines, if it has levels. */
  setStride(stride: number): void {
    const { levelStarts } = this
    if (stride < levelStarts.length)
      this.setDrawRange(levelStarts[stride - 1], levelStarts[stride] - levelStarts[stride - 1])
  }
}

/** Each cell is split as in a `PlaneGeometry`. The last of a row or a column may be short. */
function addCells(indices: number[], columns: number, rows: number, stride: number): void {
  for (let y = 0; y < rows; y += stride) {
    const top = y * (columns + 1)
    const bottom = Math.min(y + stride, rows) * (columns + 1)
    for (let left = 0; left < columns; left += stride) {
      const right = Math.min(left + stride, columns)
      indices.push(top + left, bottom + left, top + right, bottom + left, bottom + right, top + right)
    }
  }
}

const grids = new Map<string, WeakRef<FlagGrid>>()

export function getSharedGrid({ x, y }: Vector2Like, hasLevels = false): FlagGrid {
  const key = `${x} ${y} ${hasLevels}`
  let grid = grids.get(key)?.deref()
  if (!grid || grid.isRetired) grids.set(key, new WeakRef((grid = new FlagGrid(x, y, hasLevels))))
  return grid
}
