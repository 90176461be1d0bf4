import { Matrix4, Vector2, Vector3, type Object3D } from 'three'
import { TAU } from '../../math.js'
import type { FlagMotion } from '../wind/FlagMotion.js'
import { FlagPose, isPinned, Shape } from '../pose/FlagPose.js'
import { SECONDS_TO_FLY } from '../wind/gusts.js'
import { getHoistMatrix, hoistHeightFor, mastHeightFor } from '../pole/hoist.js'
import { setStretch, setWind } from '../pose/setPose.js'
import { getHang, type Hang, type Rigging } from '../wind/hang.js'
import { EntryField, type FlagInstances, NoCell, orShared } from './entries/FlagInstances.js'
import { Mounting, type FlagsUniforms } from './FlagsUniforms.js'

const placement = new Matrix4()
const toLevel = new Matrix4()
const stretch = new Vector2(1, 1)
const foot = new Vector3()
const hang: Hang = { yaw: 0, sag: 0, turn: 0 }

/** What the shader works out for each instance, on the CPU: for bounds, rays and snapshots. */
export class InstancePoses {
  /** From the space of the flag that `getPose` last posed to the mesh's: its placement, hoist and yaw. */
  readonly flagMatrix = new Matrix4()
  private readonly pose = new FlagPose()

  constructor(
    private readonly mesh: Object3D & { instances: FlagInstances },
    private readonly uniforms: FlagsUniforms,
    private readonly motion: FlagMotion,
  ) {}

  isSkipped(index: number): boolean {
    return this.mesh.instances.getCell(index) === NoCell.Skipped
  }

  isDrawn(index: number): boolean {
    return this.mesh.instances.getCell(index) > NoCell.Waiting
  }

  /** The entry's own placement. */
  getPlacement(index: number, target: Matrix4): Matrix4 {
    return this.mesh.instances.getMatrix(index, target)
  }

  /** The pose of a flag of this aspect, with all else shared. The next call overwrites it. */
  getPoseForAspect(aspect: number): FlagPose {
    const { pose, uniforms } = this
    const { widthSpan, heightSpan, followsAspect } = uniforms
    pose.copy(uniforms)
    if (followsAspect.x) pose.widthSpan = heightSpan * aspect
    if (followsAspect.y) pose.heightSpan = widthSpan / aspect
    return pose
  }

  /** The same, in a shape whose bounds reach at least as far as that of any entry. */
  getWidestPose(aspect: number): FlagPose {
    const pose = this.getPoseForAspect(aspect)
    if (!isPinned(pose)) return pose
    // An entry may have a wind of its own, and any tilt.
    pose.shapeIndex = Shape.Wind
    pose.sag = 1
    pose.turn = -Math.PI
    pose.floorDepth = 0
    return pose
  }

  /** Also sets `flagMatrix`. The next call overwrites both. */
  getPose(index: number): FlagPose {
    const { uniforms, motion } = this
    const { instances } = this.mesh
    const pose = this.getPoseForAspect(instances.get(index, EntryField.Aspect))
    pose.startAngle += TAU * instances.get(index, EntryField.Phase)
    toLevel
      .multiplyMatrices(this.mesh.matrixWorld, this.getPlacement(index, placement))
      .premultiply(uniforms.worldToLevel)

    const ownLevel = orShared(instances.get(index, EntryField.Wind), undefined)
    foot.setFromMatrixPosition(toLevel)
    const level = ownLevel ?? motion.getWindLevel(foot)
    setWind(pose, level, ownLevel ?? motion.getWindLevel(foot, SECONDS_TO_FLY))
    const onCrossbar = uniforms.mounting === Mounting.Crossbar
    const mount = uniforms.mounting === Mounting.NoPole ? undefined : onCrossbar ? 'crossbar' : 'mast'
    const rigging: Rigging = {
      mount,
      gravity: uniforms.hasWorldGravity ? 'world' : 'local',
      poleDirection: orShared(
        instances.get(index, EntryField.Direction),
        orShared(uniforms.poleDirection, undefined),
      ),
      weatherDirection: orShared(uniforms.weatherDirection, undefined),
    }
    getHang(pose, toLevel, level, rigging, hang)
    pose.sag = hang.sag
    pose.turn = hang.turn

    this.flagMatrix.copy(placement)
    if (mount) {
      const mastHeight = mastHeightFor(pose.widthSpan, pose.heightSpan)
      const hoist = orShared(instances.get(index, EntryField.Hoist), uniforms.sharedHoist)
      const hoistHeight = hoistHeightFor(mastHeight, pose.heightSpan, hoist)
      if (!onCrossbar) pose.floorDepth = hoistHeight
      this.flagMatrix.multiply(getHoistMatrix(mastHeight, hoistHeight, hang.yaw, onCrossbar, placement))
    }
    pose.stretch = stretch
    setStretch(pose, placement.multiplyMatrices(this.mesh.matrixWorld, this.flagMatrix))
    return pose
  }
}
