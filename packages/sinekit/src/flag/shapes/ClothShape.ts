import type { Box3, Sphere, Vector3 } from 'three'
import type { FlagPose } from '../pose/FlagPose.js'

/**
 * One way to shape cloth. This is the reference, which rays and snapshots use. Beside each stand a GLSL and a TSL
 * twin of `getPoint`, which are tested against it.
 */
export interface ClothShape {
  /** Where the point at (u, v) lies in cloth space. */
  getPoint(pose: FlagPose, u: number, v: number, target: Vector3): Vector3
  /** A box in cloth space that holds the cloth. A formula's holds it at every moment of its loop. */
  getBounds(pose: FlagPose, target: Box3): Box3
  /** How far apart two of its points can be, if they differ by no more than `du` in u and `dv` in v. */
  getMaxDistance(pose: FlagPose, du: number, dv: number): number
  /** A sphere that holds it in any wind and at any tilt. Left out, that of `getBounds` does. */
  getReach?(pose: FlagPose, target: Sphere): Sphere
  /** The step in u and v for its normals, if it has no sines whose error a fine one would magnify. */
  readonly normalStep?: number
}
