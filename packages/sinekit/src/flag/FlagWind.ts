import type { FlagMotion } from './FlagMotion.js'
import { NO_FLOOR, type FlagPose } from './FlagPose.js'
import { SECONDS_TO_FLY } from './gusts.js'
import type { Hang } from './hang.js'
import { setWind } from './setPose.js'

/** The wind on one flag: where it stands in the gusts, and what its pole adds. */
export class FlagWind {
  /** How many seconds late gusts reach it. */
  gustDelay = 0
  private sag = 0
  private turn = 0
  private floorDepth = NO_FLOOR
  /** What a moving pole feels, in place of the true wind. */
  private feltLevel: number | undefined = undefined
  private isOnPole = false

  constructor(private readonly motion: FlagMotion) {}

  /** Returns true if that changes anything. */
  setPole(
    { sag, turn }: Hang,
    floorDepth: number,
    gustDelay: number,
    feltLevel: number | undefined,
  ): boolean {
    const isSame =
      this.isOnPole &&
      sag === this.sag &&
      turn === this.turn &&
      floorDepth === this.floorDepth &&
      gustDelay === this.gustDelay &&
      feltLevel === this.feltLevel
    this.isOnPole = true
    this.sag = sag
    this.turn = turn
    this.floorDepth = floorDepth
    this.gustDelay = gustDelay
    this.feltLevel = feltLevel
    return !isSame
  }

  leavePole(): void {
    this.isOnPole = false
    this.feltLevel = undefined
  }

  applyTo(pose: FlagPose): void {
    const { motion, gustDelay, feltLevel } = this
    setWind(
      pose,
      feltLevel ?? motion.getWindLevel(gustDelay),
      feltLevel ?? motion.getWindLevel(gustDelay + SECONDS_TO_FLY),
    )
    if (!this.isOnPole) return
    pose.sag = this.sag
    pose.turn = this.turn
    pose.floorDepth = this.floorDepth
  }
}
