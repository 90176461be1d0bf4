import { Vector3, type Matrix4 } from 'three'
import { lengthOf, TAU } from '../../math.js'

/** Seconds in which the cloth makes up about two thirds of a change. */
const RISE_SECONDS = 0.2
const FALL_SECONDS = 0.45
const TURN_SECONDS = 0.18
/** A velocity that changes within one frame by this many full winds is a teleport. */
const TELEPORT = 4
const SETTLED = 1e-3

const velocity = new Vector3()
const air = new Vector3()

const approach = (seconds: number, timeConstant: number): number => 1 - Math.exp(-seconds / timeConstant)

/** The wind that a moving pole feels: the true wind less its own motion, smoothed as cloth has weight. */
export class Trail {
  /** From 0 to 1. */
  level = NaN
  /** Radians about the world's +y. */
  direction = 0
  private readonly position = new Vector3()
  private readonly lastVelocity = new Vector3()
  private readonly trustedVelocity = new Vector3()

  /**
   * Returns true while it has yet to settle.
   *
   * @param windDirection Left out, the wind blows along the mast's own +x.
   * @param fullSpeed The speed that counts as full wind.
   */
  update(
    mastToWorld: Matrix4,
    seconds: number,
    windLevel: number,
    windDirection: number | undefined,
    fullSpeed: number,
  ): boolean {
    const { elements } = mastToWorld
    const direction = windDirection ?? Math.atan2(-elements[2], elements[0])
    // Also after a placement that was not finite.
    if (Number.isNaN(this.level + this.direction)) this.start(mastToWorld, windLevel, direction)
    if (!(seconds > 0)) return false

    velocity
      .setFromMatrixPosition(mastToWorld)
      .sub(this.position)
      .divideScalar(seconds * fullSpeed)
    if (velocity.distanceTo(this.lastVelocity) < TELEPORT) this.trustedVelocity.copy(velocity)
    this.position.setFromMatrixPosition(mastToWorld)
    this.lastVelocity.copy(velocity)

    air.set(Math.cos(direction), 0, -Math.sin(direction)).multiplyScalar(windLevel).sub(this.trustedVelocity)
    const rise = Math.min(1, air.length()) - this.level
    this.level += rise * approach(seconds, rise > 0 ? RISE_SECONDS : FALL_SECONDS)

    // Still air turns nothing, so a flag that drops stays on the side where it flew.
    const grip = Math.min(1, 3 * lengthOf(air.x, air.z))
    const turn = Math.atan2(-air.z, air.x) - this.direction
    const shortestTurn = turn - TAU * Math.round(turn / TAU)
    this.direction += shortestTurn * approach(seconds * grip, TURN_SECONDS)
    return Math.abs(rise) + Math.abs(shortestTurn) * grip + velocity.length() > SETTLED
  }

  private start(mastToWorld: Matrix4, level: number, direction: number): void {
    this.level = level
    this.direction = direction
    this.position.setFromMatrixPosition(mastToWorld)
    this.lastVelocity.setScalar(0)
    this.trustedVelocity.setScalar(0)
  }
}
