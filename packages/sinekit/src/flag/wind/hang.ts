// Which way gravity and the wind pull cloth. `hang.glsl.ts` and `hang.tsl.ts` are its twins, for many flags.
import { Vector2, Vector3, type Matrix4 } from 'three'
import { lengthOf } from '../../math.js'
import type { FlagPose } from '../pose/FlagPose.js'

/** A banner lifts by this share of a flag's angle, so that it stays readable. */
export const BANNER_LIFT = 0.5
/** With less than this share of the wind across the mast, its direction there is rounding error, and +x is taken. */
export const LEAST_CROSSWIND = 0.01

/** The parts of a pose that follow from the pull. */
export type Hang = Pick<FlagPose, 'sag' | 'turn'>

/** A hang, and the turn about the mast that goes with it. */
export interface PoleHang extends Hang {
  yaw: number
}

/** The angle between straight down and the pull, in a wind of this level. */
export const liftOf = (windLevel: number): number => 1.41 * (1 - (1 - windLevel) ** 1.6)

/** With no pole, down is the flag's own −y, and the wind blows outward or toward +z. */
export function hangFromEdge(outward: Vector2, windLevel: number, target: Hang): void {
  target.sag = outward.x === 0 ? 0 : Math.PI / 2 - liftOf(windLevel)
  if (outward.y < 0) target.turn = BANNER_LIFT * liftOf(windLevel)
  else if (outward.y > 0) target.turn = Math.PI * (1 - windLevel)
  else target.turn = 0
}

/** What acts on a pole, in the mast's own space. */
export class PoleForces {
  readonly down = new Vector3()
  readonly downwind = new Vector3()
  /** Whether the wind has a direction of its own. If not, it blows along the mast's +x, made level. */
  isDirected = false

  /**
   * @param up The world's, or none where cloth hangs along the pole.
   * @param direction The wind's, in radians about the world's +y.
   */
  set(mastToWorld: Matrix4, up: Vector3 | undefined, direction: number | undefined): this {
    const { down, downwind } = this
    if (up) toMastSpace(mastToWorld, down.copy(up).negate())
    if (!up || down.lengthSq() === 0) down.set(0, -1, 0)

    this.isDirected = direction !== undefined
    if (direction === undefined) {
      // +x, turned by the least rotation that takes the mast's axis to the true vertical.
      const share = -down.x / Math.max(1 - down.y, 1e-4)
      downwind.set(1 + share * down.x, share * (down.y - 1), share * down.z)
    } else {
      toMastSpace(mastToWorld, downwind.set(Math.cos(direction), 0, -Math.sin(direction)))
      if (up) return this
      if (downwind.setY(0).length() < LEAST_CROSSWIND) downwind.set(1, 0, 0)
      downwind.normalize()
    }
    return this
  }
}

const axis = new Vector3()

function toMastSpace(mastToWorld: Matrix4, direction: Vector3): void {
  const along = (column: number): number =>
    direction.dot(axis.setFromMatrixColumn(mastToWorld, column)) / axis.lengthSq() || 0
  direction.set(along(0), along(1), along(2)).normalize()
}

const pull = new Vector3()
const across = new Vector2()
const lean = new Vector2()

const angleOf = (x: number, z: number): number => Math.atan2(-z, x + 1e-9)

/** A flag swivels about its mast, toward where it is pulled. With no `windLevel`, the book's sheet only points downwind. */
export function hangFromMast(forces: PoleForces, windLevel: number | undefined, target: PoleHang): void {
  const { down, downwind } = forces
  target.sag = target.turn = 0
  target.yaw = forces.isDirected ? angleOf(downwind.x, downwind.z) : 0
  if (windLevel === undefined) return

  const lift = liftOf(windLevel)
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
export function hangFromCrossbar(forces: PoleForces, windLevel: number | undefined, target: PoleHang): void {
  const { down, downwind } = forces
  target.yaw = forces.isDirected ? angleOf(downwind.x, downwind.z) + Math.PI / 2 : 0

  const lift = BANNER_LIFT * liftOf(windLevel ?? 0)
  const cos = Math.cos(target.yaw)
  const sin = Math.sin(target.yaw)
  pull.set(down.x * cos - down.z * sin, down.y, down.x * sin + down.z * cos).multiplyScalar(Math.cos(lift))
  pull.z += Math.sin(lift)
  target.sag = Math.atan2(pull.x, lengthOf(pull.y, pull.z) + 1e-9)
  // It cannot swing back, where the mast is.
  target.turn = Math.atan2(Math.max(0, pull.z), 0.02 - pull.y)
}
