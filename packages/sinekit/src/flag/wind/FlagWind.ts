import { Vector3 } from 'three'
import type { FlagMotion } from './FlagMotion.js'
import { NO_FLOOR, type FlagPose } from '../pose/FlagPose.js'
import { SECONDS_TO_FLY } from './gusts.js'
import type { Hang } from './hang.js'
import { setWind } from '../pose/setPose.js'

/** The wind on one flag: where it stands in the gusts, and what its pole adds. */
export class FlagWind {
  /** Where in the world it feels the gusts. */
  readonly place = new Vector3()
  private sag = 0
  private turn = 0
  private floorDepth = NO_FLOOR
  /** What a moving pole feels, in place of the true wind. */
  private feltLevel: number | undefined = undefined
  private isOnPole = false

  constructor(private readonly motion: FlagMotion) {}

  /** Returns true if that changes anything. */
  setPole({ sag, turn }: Hang, floorDepth: number, foot: Vector3, feltLevel: number | undefined): boolean {
    const isSame =
      this.isOnPole &&
      sag === this.sag &&
      turn === this.turn &&
      floorDepth === this.floorDepth &&
      foot.equals(this.place) &&
      feltLevel === this.feltLevel
    this.isOnPole = true
    this.sag = sag
    this.turn = turn
    this.floorDepth = floorDepth
    this.place.copy(foot)
    this.feltLevel = feltLevel
    return !isSame
  }

  leavePole(): void {
    this.isOnPole = false
    this.feltLevel = undefined
  }

  applyTo(pose: FlagPose): void {
    const { motion, place, feltLevel } = this
    setWind(
      pose,
      feltLevel ?? motion.getWindLevel(place),
      feltLevel ?? motion.getWindLevel(place, SECONDS_TO_FLY),
    )
    if (!this.isOnPole) return
    pose.sag = this.sag
    pose.turn = this.turn
    pose.floorDepth = this.floorDepth
  }
}
