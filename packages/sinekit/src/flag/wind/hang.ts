// Which way gravity and the wind pull cloth. `hang.glsl.ts` and `hang.tsl.ts` are its twins, for many flags.
import { MathUtils, Matrix4, Vector2, Vector3, type Vector3Like } from 'three'
import { lengthOf } from '../../math.js'
import type { PoleGravity, PoleMount } from '../pole/poleOptions.js'
import type { FlagPose } from '../pose/FlagPose.js'
import { getDownwind } from './levelSpace.js'

/** A banner lifts by this share of a flag's angle, so that it stays readable. */
export const BANNER_LIFT = 0.5
/** With less than this share of the wind across the mast, its direction there is rounding error, and +x is taken. */
export const LEAST_CROSSWIND = 0.01

/** A banner swings to its back as this share of the wind blows that way, so that a wind along its edge has one side. */
export const BACKWIND = { from: 0.05, to: 0.3 }

/** The parts of a pose that follow from the pull, and the turn about a mast that goes with them. */
export interface Hang extends Pick<FlagPose, 'sag' | 'turn'> {
  yaw: number
}

/** What holds a flag, and what blows on it. Directions are in radians about up. */
export interface Rigging {
  mount: PoleMount | undefined
  gravity: PoleGravity
  /** The way that a pole's flag is turned, if anything turns it. */
  poleDirection: number | undefined
  weatherDirection: number | undefined
}

/** The angle between straight down and the pull, in a wind of this level. */
export const liftOf = (windLevel: number): number => 1.41 * (1 - (1 - windLevel) ** 1.6)

/** From 1 for a wind toward the +z of `toLevel`, along it or of no direction, to −1 for one against it. */
export function windSideOf(toLevel: Matrix4, direction: number | undefined): number {
  if (direction === undefined) return 1
  const backwind = -getDownwind(direction, pull).dot(axis.setFromMatrixColumn(toLevel, 2).normalize())
  return 1 - 2 * MathUtils.smoothstep(backwind, BACKWIND.from, BACKWIND.to)
}

/**
 * Sets `target` to the hang of any flag.
 *
 * @param toLevel From the space of its pole, or with none from its mesh's, to level space.
 */
export function getHang(
  pose: FlagPose,
  toLevel: Matrix4,
  windLevel: number | undefined,
  rigging: Rigging,
  target: Hang,
): Hang {
  const { mount, gravity, poleDirection, weatherDirection } = rigging
  if (!mount) {
    clothToLevel.setFromMatrix3(pose.clothAxes).premultiply(toLevel)
    const { down } = forces
    if (gravity === 'world')
      for (let i = 0; i < 3; i++)
        down.setComponent(i, -axis.setFromMatrixColumn(clothToLevel, i).normalize().y)
    else down.set(0, -1, 0)
    hangFromEdge(pose.outward, windLevel ?? 0, down, windSideOf(clothToLevel, weatherDirection), target)
    return target
  }
  forces.set(toLevel, gravity === 'world', poleDirection)
  if (mount === 'crossbar') hangFromCrossbar(forces, windLevel, windSideOf(toLevel, weatherDirection), target)
  else hangFromMast(forces, windLevel, target)
  return target
}

/**
 * With no pole, the wind blows away from a side pin, and through a banner toward `windSide`.
 *
 * @param down In cloth space.
 */
export function hangFromEdge(
  outward: Vector2,
  windLevel: number,
  down: Vector3Like,
  windSide: number,
  target: Hang,
): void {
  const isSidePin = outward.x !== 0
  const isStanding = outward.y > 0
  // In the edge's own axes: x away from it, y along it, and z toward the front.
  pull.set(down.x * outward.x + down.y * outward.y, isSidePin ? -down.y : down.x, down.z)
  breeze
    .set(isSidePin ? 1 : 0, 0, isSidePin ? 0 : 1)
    .projectOnPlane(pull)
    .normalize()
  const lift = isStanding
    ? 0.01 * (windSide < 0 ? -1 : 1)
    : liftOf(windLevel) * (isSidePin ? 1 : BANNER_LIFT * windSide)
  pull.multiplyScalar(Math.cos(lift)).addScaledVector(breeze, Math.sin(lift))
  // Cloth that is pinned at its bottom falls over as far as the wind lets it.
  const share = isStanding ? 1 - windLevel : 1
  target.yaw = 0
  target.sag = share * Math.atan2(pull.y, lengthOf(pull.x, pull.z) + 1e-9)
  target.turn = share * Math.atan2(pull.z, pull.x + 0.05 * pull.y * pull.y)
}

/** What acts on a pole, in the mast's own space. */
class PoleForces {
  readonly down = new Vector3()
  readonly downwind = new Vector3()
  /** Whether the wind has a direction of its own. If not, it blows along the mast's +x, made level. */
  isDirected = false

  /** @param hasWorldGravity If not, cloth hangs along the pole. */
  set(mastToLevel: Matrix4, hasWorldGravity: boolean, direction: number | undefined): void {
    const { down, downwind } = this
    if (hasWorldGravity) toMastSpace(mastToLevel, down.set(0, -1, 0))
    if (!hasWorldGravity || down.lengthSq() === 0) down.set(0, -1, 0)

    this.isDirected = direction !== undefined
    if (direction === undefined) {
      // +x, turned by the least rotation that takes the mast's axis to the true vertical.
      const share = -down.x / Math.max(1 - down.y, 1e-4)
      downwind.set(1 + share * down.x, share * (down.y - 1), share * down.z)
    } else {
      toMastSpace(mastToLevel, getDownwind(direction, downwind))
      if (hasWorldGravity) return
      if (downwind.setY(0).length() < LEAST_CROSSWIND) downwind.set(1, 0, 0)
      downwind.normalize()
    }
  }
}

const forces = new PoleForces()
const clothToLevel = new Matrix4()
const breeze = new Vector3()

const axis = new Vector3()

function toMastSpace(mastToLevel: Matrix4, direction: Vector3): void {
  const along = (column: number): number =>
    direction.dot(axis.setFromMatrixColumn(mastToLevel, column)) / axis.lengthSq() || 0
  direction.set(along(0), along(1), along(2)).normalize()
}

const pull = new Vector3()
const across = new Vector2()
const lean = new Vector2()

const angleOf = (x: number, z: number): number => Math.atan2(-z, x + 1e-9)

/** A flag swivels about its mast, toward where it is pulled. With no `windLevel`, the book's sheet only points downwind. */
function hangFromMast(forces: PoleForces, windLevel: number | undefined, target: Hang): void {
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
function hangFromCrossbar(
  forces: PoleForces,
  windLevel: number | undefined,
  windSide: number,
  target: Hang,
): void {
  const { down, downwind } = forces
  target.yaw = forces.isDirected ? angleOf(downwind.x, downwind.z) + Math.PI / 2 : 0

  // A wind from the front presses it against the mast.
  const lift = BANNER_LIFT * liftOf(windLevel ?? 0) * (forces.isDirected ? 1 : Math.max(0, windSide))
  const cos = Math.cos(target.yaw)
  const sin = Math.sin(target.yaw)
  pull.set(down.x * cos - down.z * sin, down.y, down.x * sin + down.z * cos).multiplyScalar(Math.cos(lift))
  pull.z += Math.sin(lift)
  target.sag = Math.atan2(pull.x, lengthOf(pull.y, pull.z) + 1e-9)
  // It cannot swing back, where the mast is.
  target.turn = Math.atan2(Math.max(0, pull.z), 0.02 - pull.y)
}
