import { Box3, Matrix4, Sphere, Vector3 } from 'three'
import { getDrawnBounds } from '../pose/flagVertex.js'
import { mastHeightFor } from '../pole/hoist.js'
import { getMastBounds } from '../pole/mastRings.js'
import type { FlagInstances } from './entries/FlagInstances.js'
import type { FlagList } from './flagsOptions.js'
import type { InstancePoses } from './InstancePoses.js'

const box = new Box3()
const matrix = new Matrix4()
const point = new Vector3()

/** The bounds of many flags. The sphere, which culling reads every frame, costs the same for any number. */
export class FlagsBounds {
  readonly sphere = new Sphere()
  /** How far any flag or mast reaches from its placement, before that scales it. */
  reach = 0
  /** The longest side of any flag, likewise. */
  length = 0
  private readonly origins = new Box3()
  private maxScale = 0

  constructor(private readonly poses: InstancePoses) {}

  /** Call after the placements have been replaced. */
  measurePlacements(entries: FlagList, instances: FlagInstances): void {
    this.origins.makeEmpty()
    this.maxScale = 0
    for (let i = 0; i < entries.length; i++) if (entries[i]) this.addPlacement(instances, i)
  }

  /** Growing the bounds keeps one move cheap, however many flags there are. */
  addPlacement({ origins }: FlagInstances, index: number): void {
    this.origins.expandByPoint(point.fromArray(origins, 4 * index))
    this.maxScale = Math.max(this.maxScale, origins[4 * index + 3])
  }

  /** Call after the flags' size or shape has changed. */
  measureReach(aspects: readonly number[], thickness: number, onPole: boolean): void {
    this.reach = this.length = 0
    for (let i = 0; i < aspects.length; i++) {
      const pose = this.poses.getWidestPose(aspects[i])
      if (getDrawnBounds(pose, thickness, box).isEmpty()) continue
      const farthestCorner = point.copy(box.min).negate().max(box.max).length()
      const mastHeight = onPole ? getMastBounds(mastHeightFor(pose.widthSpan, pose.heightSpan), box).max.y : 0
      this.reach = Math.max(this.reach, farthestCorner + mastHeight)
      this.length = Math.max(this.length, pose.widthSpan, pose.heightSpan)
    }
  }

  getSphere(): Sphere {
    this.origins.getBoundingSphere(this.sphere)
    if (!this.origins.isEmpty()) this.sphere.radius += this.reach * this.maxScale
    return this.sphere
  }

  /** A tight box, from every flag and mast. */
  computeBox(count: number, thickness: number, hasMasts: boolean, target: Box3): Box3 {
    const { poses } = this
    target.makeEmpty()
    for (let i = 0; i < count; i++) {
      if (poses.isSkipped(i)) continue
      const pose = poses.getPose(i)
      target.union(getDrawnBounds(pose, thickness, box).applyMatrix4(poses.flagMatrix))
      if (!hasMasts) continue
      getMastBounds(mastHeightFor(pose.widthSpan, pose.heightSpan), box)
      target.union(box.applyMatrix4(poses.getPlacement(i, matrix)))
    }
    return target
  }
}
