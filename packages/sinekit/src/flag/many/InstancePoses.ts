import { Matrix4, Vector2, Vector3, type Object3D } from 'three'
import { TAU } from '../../math.js'
import type { FlagState } from '../FlagState.js'
import { FlagPose, isPinned, Shape } from '../pose/FlagPose.js'
import { hangFromPole } from '../pole/poleHang.js'
import { getHoistMatrix, hoistHeightFor, mastHeightFor } from '../pole/hoist.js'
import { paddedAspect, setStretch, setWind } from '../pose/setPose.js'
import { type Hang, hangFreely, SECONDS_TO_FLY } from '../wind/hang.js'
import { EntryField, type FlagInstances, NoCell, orShared } from './entries/FlagInstances.js'
import type { FlagsUniforms } from './FlagsUniforms.js'

const placement = new Matrix4()
const toHorizontal = new Matrix4()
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
    private readonly state: FlagState<FlagsUniforms>,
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

  /** The pose of a flag whose picture has this aspect, with all else shared. The next call overwrites it. */
  getPoseForAspect(aspect: number): FlagPose {
    const { pose } = this
    const { uniforms } = this.state
    const { widthSpan, heightSpan, followsAspect, padding } = uniforms
    pose.copy(uniforms)
    if (followsAspect.x) pose.widthSpan = heightSpan * paddedAspect(aspect, padding)
    if (followsAspect.y) pose.heightSpan = widthSpan / paddedAspect(aspect, padding)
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
    const { state } = this
    const { uniforms, holding } = state
    const { mount, gravity } = holding
    const { instances } = this.mesh
    const pose = this.getPoseForAspect(instances.get(index, EntryField.Aspect))
    pose.startAngle += TAU * instances.get(index, EntryField.Phase)
    toHorizontal
      .multiplyMatrices(this.mesh.matrixWorld, this.getPlacement(index, placement))
      .premultiply(uniforms.worldToHorizontal)

    const ownStrength = orShared(instances.get(index, EntryField.Wind), undefined)
    foot.setFromMatrixPosition(toHorizontal)
    const strength = ownStrength ?? state.getWindStrength(foot)
    setWind(pose, strength, ownStrength ?? state.getWindStrength(foot, SECONDS_TO_FLY))
    const onCrossbar = mount === 'crossbar'
    const weatherDirection = orShared(uniforms.weatherDirection, undefined)
    const poleDirection = orShared(
      instances.get(index, EntryField.Direction),
      orShared(uniforms.poleDirection, undefined),
    )
    if (mount) hangFromPole(toHorizontal, strength, { mount, gravity, poleDirection, weatherDirection }, hang)
    else hangFreely(pose, toHorizontal, gravity, weatherDirection, hang)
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
