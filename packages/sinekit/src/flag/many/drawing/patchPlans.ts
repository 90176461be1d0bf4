// An instance is one patch of a grid. A large flag or mast is drawn as more patches, so all sizes fit one draw call.
import type { Vector2Like } from 'three'
import type { DividedGeometry } from '../../detail/DividedGeometry.js'
import { MAX_STRIDE, trianglesAt } from '../../detail/stride.js'

/** The cells of one patch of cloth. */
export const PATCH_SEGMENTS = { x: 8, y: 4 } as const

/** For each stride, the columns and rows of patches that a draw call gives such an entry. Absent for one that it leaves out. */
export type PatchPlan = readonly (Vector2Like | undefined)[]

export const planByStride = (patchesAt: (stride: number) => Vector2Like | undefined): PatchPlan =>
  Array.from({ length: MAX_STRIDE + 1 }, (_, stride) => patchesAt(Math.max(1, stride)))

const WHOLE = { x: 1, y: 1 }

/** Each entry is one instance. */
export const wholePlan = /* @__PURE__ */ planByStride(() => WHOLE)

/** Cloth on the default grid, which has `segments` in full detail. */
export const planGrid = (segments: Vector2Like): PatchPlan =>
  planByStride((stride) => ({
    x: Math.ceil(segments.x / stride / PATCH_SEGMENTS.x),
    y: Math.ceil(segments.y / stride / PATCH_SEGMENTS.y),
  }))

/** Each takes a draw call, so a geometry is drawn at these strides alone. */
const LEVEL_STRIDES = [1, 2, 4, 8, MAX_STRIDE]

/** The triangles that the default grid has at this stride. */
export const triangleBudgetAt = (segments: Vector2Like, stride: number): number =>
  Math.max(trianglesAt(segments, stride), trianglesAt(PATCH_SEGMENTS, 1))

/** One draw call for cloth. */
export interface ClothPlan {
  plan: PatchPlan
  /** That of a `DividedGeometry`. */
  level?: number
}

/** A user's geometry cannot be made of patches, so it takes a draw call for each level, the coarsest first. */
export function planLevels(geometry: DividedGeometry, segments: Vector2Like): ClothPlan[] {
  const levelAt = (stride: number): number =>
    geometry.levelWithin(
      triangleBudgetAt(
        segments,
        LEVEL_STRIDES.find((each) => each >= stride)!,
      ),
    )
  return [...new Set(LEVEL_STRIDES.map(levelAt))].reverse().map((level) => ({
    level,
    plan: planByStride((stride) => (levelAt(stride) === level ? WHOLE : undefined)),
  }))
}

/** For each stride, the lowest one that all `plans` treat alike. */
export function getStridesInUse(plans: PatchPlan[]): number[] {
  const keys = plans[0].map((_, stride) => JSON.stringify(plans.map((plan) => plan[stride])))
  return keys.map((key) => keys.indexOf(key, 1))
}
