import { Matrix4, Vector3, type Object3D } from 'three'
import type { FlagValues } from '../flagOptions.js'
import { type MountValues, type PoleGravity, turnOf } from '../pole/poleOptions.js'
import { type FlagPose, NO_FLOOR, Shape } from '../pose/FlagPose.js'
import { setWind } from '../pose/setPose.js'
import type { FlagMotion } from './FlagMotion.js'
import { SECONDS_TO_FLY } from './gusts.js'
import { getHang, type Hang, type Rigging } from './hang.js'
import { getWorldToLevel } from './levelSpace.js'
import { Trail } from './Trail.js'

/** A pole, as its flag feels it. */
export type Pole = Object3D & { options: { values: MountValues } }

const toLevel = new Matrix4()

/** The wind and the gravity on one flag. The formula, its pole and simulated cloth all read them here. */
export class FlagWind {
  /** Absent for a flag with no pole. */
  pole: Pole | undefined = undefined
  /** How far below the flag's top the ground lies. Its pole sets that. */
  floorDepth = NO_FLOOR
  /** Where in level space it feels the gusts. */
  readonly place = new Vector3()
  /** Set by `applyTo`. */
  readonly hang: Hang = { yaw: 0, sag: 0, turn: 0 }
  /** From its pole's space, or else its own, to level space. */
  private readonly toLevel = new Matrix4()
  private readonly rigging: Rigging = {
    mount: undefined,
    gravity: 'local',
    poleDirection: undefined,
    weatherDirection: undefined,
  }
  private trail: Trail | undefined = undefined

  constructor(
    private readonly mesh: Object3D,
    private readonly values: Pick<FlagValues, 'gravity'>,
    private readonly motion: FlagMotion,
  ) {}

  /** The object whose `up` and place count. */
  get holder(): Object3D {
    return this.pole ?? this.mesh
  }

  get gravity(): PoleGravity {
    return this.pole?.options.values.gravity ?? this.values.gravity ?? 'local'
  }

  /** The way that the true wind blows, if anything says so. */
  get direction(): number | undefined {
    return this.pole?.options.values.direction ?? this.motion.weather?.direction
  }

  /** The true wind's strength, or `undefined` if there is no wind at all. */
  getLevel(secondsAgo = 0): number | undefined {
    return this.motion.getWindLevel(this.place, secondsAgo)
  }

  /** Takes up the holder's world matrix as it stands. Returns true if that has changed. */
  followHolder(): boolean {
    const { up, matrixWorld } = this.holder
    getWorldToLevel(up, toLevel).multiply(matrixWorld)
    if (toLevel.equals(this.toLevel)) return false
    this.place.setFromMatrixPosition(this.toLevel.copy(toLevel))
    return true
  }

  /** Call once a frame, after the motion has had it. Returns true while it needs further frames. */
  advanceTrail(): boolean {
    const { pole, motion } = this
    const fullSpeed = pole?.options.values.trail
    if (!fullSpeed) {
      this.trail = undefined
      return false
    }
    pole.updateWorldMatrix(true, false)
    this.followHolder()
    this.trail ??= new Trail()
    return (
      this.trail.update(this.toLevel, motion, this.getLevel() ?? 0, this.direction, fullSpeed) &&
      motion.keepRunning()
    )
  }

  applyTo(pose: FlagPose): void {
    const { rigging, hang, trail } = this
    const mountValues = this.pole?.options.values
    const level = trail?.level ?? this.getLevel()
    setWind(pose, level, trail?.level ?? this.getLevel(SECONDS_TO_FLY))
    if (pose.shapeIndex !== Shape.Wind && !mountValues) return

    rigging.mount = mountValues?.mount
    rigging.gravity = this.gravity
    rigging.weatherDirection = this.motion.weather?.direction
    rigging.poleDirection = trail?.direction ?? (mountValues && turnOf(mountValues, rigging.weatherDirection))
    getHang(pose, this.toLevel, level, rigging, hang)
    pose.sag = hang.sag
    pose.turn = hang.turn
    pose.floorDepth = mountValues ? this.floorDepth : NO_FLOOR
  }
}
