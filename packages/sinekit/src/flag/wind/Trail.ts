import { Vector3, type Matrix4 } from 'three'
import { lengthOf, TAU } from '../../math.js'
import { Carrier } from './Carrier.js'
import type { FlagClock } from '../FlagClock.js'
import { getDownwind } from './horizontalSpace.js'

/** Seconds in which the cloth makes up about two thirds of a change. */
const RISE_SECONDS = 0.2
const FALL_SECONDS = 0.45
const TURN_SECONDS = 0.18
/** A velocity that changes within one move by this many full winds is a teleport. */
const TELEPORT = 4
const SETTLED = 1e-3

const air = new Vector3()

const approach = (seconds: number, timeConstant: number): number => 1 - Math.exp(-seconds / timeConstant)

/** The wind that a moving pole feels: the true wind less its own motion, smoothed as cloth has weight. */
export class Trail {
  /** From 0 to 1. */
  strength = NaN
  /** Radians about up. */
  direction = 0
  private readonly carrier = new Carrier()
  /** The air that it felt in the last frame. */
  private readonly lastAir = new Vector3()

  /**
   * Returns true while it has yet to settle.
   *
   * @param windDirection Left out, the wind blows along the mast's own +x.
   * @param fullSpeed The speed that counts as full wind.
   */
  update(
    mastToHorizontal: Matrix4,
    { step, isStill }: FlagClock,
    windStrength: number,
    windDirection: number | undefined,
    fullSpeed: number,
  ): boolean {
    const { carrier } = this
    const { elements } = mastToHorizontal
    const direction = windDirection ?? Math.atan2(-elements[2], elements[0])
    if (isStill) carrier.skipTo(mastToHorizontal)
    else carrier.update(mastToHorizontal, step, TELEPORT * fullSpeed)
    getDownwind(direction, air)
      .multiplyScalar(windStrength)
      .addScaledVector(carrier.velocity, -1 / fullSpeed)

    // While time stands there is nothing to smooth over, so a new wind shows at once.
    const isNew = Number.isNaN(this.strength + this.direction)
    const jumps = isNew || (step === 0 && !air.equals(this.lastAir))
    this.lastAir.copy(air)
    if (isNew) Object.assign(this, { strength: 0, direction })

    const rise = Math.min(1, air.length()) - this.strength
    this.strength += rise * (jumps ? 1 : approach(step, rise > 0 ? RISE_SECONDS : FALL_SECONDS))
    // Still air turns nothing, so a flag that drops stays on the side where it flew.
    const grip = Math.min(1, 3 * lengthOf(air.x, air.z))
    const turn = Math.atan2(-air.z, air.x) - this.direction
    const shortestTurn = turn - TAU * Math.round(turn / TAU)
    this.direction += shortestTurn * (jumps ? Math.sign(grip) : approach(step * grip, TURN_SECONDS))
    return carrier.isMoving || Math.abs(rise) + Math.abs(shortestTurn) * grip > SETTLED
  }
}
