// Which way gravity and the wind pull cloth on a pole. Its twins, for many flags, are in `hang.glsl.ts` and `hang.tsl.ts`.
import { Vector2, Vector3, type Matrix4 } from 'three'
import { lengthOf } from '../../math.js'
import type { FlagGravity } from '../flagOptions.js'
import { BANNER_LIFT, type Hang, liftOf, windSideOf } from '../wind/hang.js'
import { getDownwind } from '../wind/horizontalSpace.js'
import type { PoleMount } from './poleOptions.js'

/** With less than this share of the wind across the mast, its direction there is rounding error, and +x is taken. */
export const LEAST_CROSSWIND = 0.01

/** What holds a flag, and what blows on it. Directions are in radians about up. */
export interface Rigging {
  mount: PoleMount
  gravity: FlagGravity
  /** The way that the flag is turned, if anything turns it. */
  poleDirection: number | undefined
  weatherDirection: number | undefined
}

/** @param windStrength Left out where there is no wind at all. */
export function hangFromPole(
  mastToHorizontal: Matrix4,
  windStrength: number | undefined,
  rigging: Rigging,
  target: Hang,
): void {
  forces.set(mastToHorizontal, rigging.gravity === 'world', rigging.poleDirection)
  if (rigging.mount !== 'crossbar') hangFromMast(forces, windStrength, target)
  else hangFromCrossbar(forces, windStrength, windSideOf(mastToHorizontal, rigging.weatherDirection), target)
}

/** What acts on a pole, in the mast's own space. */
class PoleForces {
  readonly down = new Vector3()
  readonly downwind = new Vector3()
  /** Whether the wind has a direction of its own. If not, it blows along the mast's +x, made horizontal. */
  isDirected = false

  /** @param hasWorldGravity If not, cloth hangs along the pole. */
  set(mastToHorizontal: Matrix4, hasWorldGravity: boolean, direction: number | undefined): void {
    const { down, downwind } = this
    if (hasWorldGravity) toMastSpace(mastToHorizontal, down.set(0, -1, 0))
    if (!hasWorldGravity || down.lengthSq() === 0) down.set(0, -1, 0)

    this.isDirected = direction !== undefined
    if (direction === undefined) {
      // +x, turned by the least rotation that takes the mast's axis to the true vertical.
      const share = -down.x / Math.max(1 - down.y, 1e-4)
      downwind.set(1 + share * down.x, share * (down.y - 1), share * down.z)
    } else {
      toMastSpace(mastToHorizontal, getDownwind(direction, downwind))
      if (hasWorldGravity) return
      if (downwind.setY(0).length() < LEAST_CROSSWIND) downwind.set(1, 0, 0)
      downwind.normalize()
    }
  }
}

const forces = new PoleForces()
const axis = new Vector3()

function toMastSpace(mastToHorizontal: Matrix4, direction: Vector3): void {
  const along = (column: number): number =>
    direction.dot(axis.setFromMatrixColumn(mastToHorizontal, column)) / axis.lengthSq() || 0
  direction.set(along(0), along(1), along(2)).normalize()
}

const pull = new Vector3()
const across = new Vector2()
const lean = new Vector2()

const angleOf = (x: number, z: number): number => Math.atan2(-z, x + 1e-9)

/** A flag swivels about its mast, toward where it is pulled. With no `windStrength`, the book's sheet only points downwind. */
function hangFromMast(forces: PoleForces, windStrength: number | undefined, target: Hang): void {
  const { down, downwind } = forces
  target.sag = target.turn = 0
  target.yaw = forces.isDirected ? angleOf(downwind.x, downwind.z) : 0
  if (windStrength === undefined) return

  const lift = liftOf(windStrength)
  pull.copy(down).multiplyScalar(Math.cos(lift)).addScaledVector(downwind, Math.sin(lift))
  // A calm flag on an upright mast keeps to the lee side.
  const keepsToLee = 0.05 * down.y * down.y
  across.set(pull.x + keepsToLee * downwind.x, pull.z + keepsToLee * downwind.z)

  // On a mast that leans into the wind, a rising wind takes the flag round the side, not through the mast at once.
  lean.set(down.x, down.z)
  const intoWind = Math.max(0, -(lean.x * downwind.x + lean.y * downwind.z) / (lean.length() + 1e-6))
  const detour = 0.8 * intoWind * Math.min(1, 2 * Math.sin(lift)) * Math.max(0, 1 - across.length() / 0.4)
  target.yaw = angleOf(across.x - detour * lean.y, across.y + detour * lean.x)
  target.sag = Math.atan2(-pull.y, lengthOf(pull.x, pull.z) + 1e-9)
}

/** A banner hangs in front of its mast. The bar swivels only for a wind with a direction of its own. */
function hangFromCrossbar(
  forces: PoleForces,
  windStrength: number | undefined,
  windSide: number,
  target: Hang,
): void {
  const { down, downwind } = forces
  target.yaw = forces.isDirected ? angleOf(downwind.x, downwind.z) + Math.PI / 2 : 0

  // A wind from the front presses it against the mast.
  const lift = BANNER_LIFT * liftOf(windStrength ?? 0) * (forces.isDirected ? 1 : Math.max(0, windSide))
  const cos = Math.cos(target.yaw)
  const sin = Math.sin(target.yaw)
  pull.set(down.x * cos - down.z * sin, down.y, down.x * sin + down.z * cos).multiplyScalar(Math.cos(lift))
  pull.z += Math.sin(lift)
  target.sag = Math.atan2(pull.x, lengthOf(pull.y, pull.z) + 1e-9)
  // It cannot swing back, where the mast is.
  target.turn = Math.atan2(Math.max(0, pull.z), 0.02 - pull.y)
}
