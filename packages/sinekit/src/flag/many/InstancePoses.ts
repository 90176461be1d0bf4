import { Matrix4, type Object3D } from 'three'
import { TAU } from '../../shared/math.js'
import { FlagPose } from '../FlagPose.js'
import { getHoistMatrix, mastHeightFor, yawFor } from '../pole/hoist.js'
import { NoCell, type FlagInstances } from './FlagInstances.js'
import type { FlagsUniforms } from './FlagsUniforms.js'

const mastToWorld = new Matrix4()
const hoist = new Matrix4()

/** What the shader works out for each instance, on the CPU: for bounds, rays and snapshots. */
export class InstancePoses {
  private readonly pose = new FlagPose()

  constructor(
    private readonly mesh: Object3D & { instances: FlagInstances },
    private readonly uniforms: FlagsUniforms,
  ) {}

  isSkipped(index: number): boolean {
    return this.mesh.instances.picture.getY(index) === NoCell.Skipped
  }

  isDrawn(index: number): boolean {
    return this.mesh.instances.picture.getY(index) > NoCell.Waiting
  }

  /** The pose of a flag of this aspect, at the shared phase. The next call overwrites it. */
  getPoseForAspect(aspect: number): FlagPose {
    const { pose, uniforms } = this
    const { widthSpan, heightSpan, followsAspect } = uniforms
    pose.copy(uniforms)
    if (followsAspect.x) pose.widthSpan = heightSpan * aspect
    if (followsAspect.y) pose.heightSpan = widthSpan / aspect
    return pose
  }

  /** The next call overwrites it. */
  getPose(index: number): FlagPose {
    const { picture, settings } = this.mesh.instances
    const pose = this.getPoseForAspect(picture.getX(index))
    pose.startAngle += TAU * settings.getX(index)
    return pose
  }

  /** The entry's own placement. */
  getPlacement(index: number, target: Matrix4): Matrix4 {
    return target.fromArray(this.mesh.instances.matrix.array, index * 16)
  }

  /** From the space of a flag in `pose` to the mesh's: its placement, and with `pole` its hoist and yaw. */
  getFlagMatrix(index: number, pose: FlagPose, target: Matrix4): Matrix4 {
    this.getPlacement(index, target)
    if (!this.uniforms.onPole) return target
    const yaw = yawFor(mastToWorld.multiplyMatrices(this.mesh.matrixWorld, target), this.uniforms.downwind)
    const mastHeight = mastHeightFor(pose.widthSpan, pose.heightSpan)
    return target.multiply(getHoistMatrix(mastHeight, pose.heightSpan, 1, yaw, hoist))
  }
}
