// Which way gravity and the wind pull cloth. `hang.glsl.ts` and `hang.tsl.ts` are its twins, for many flags.
import { MathUtils, Matrix4, Vector3, type Vector2, type Vector3Like } from 'three'
import { lengthOf } from '../../math.js'
import type { FlagGravity } from '../flagOptions.js'
import type { FlagPose } from '../pose/FlagPose.js'
import { getDownwind } from './horizontalSpace.js'

/** The seconds that a gust takes from a flag's pinned edge to its fly. */
export const SECONDS_TO_FLY = 0.6
/** A banner lifts by this share of a flag's angle, so that it stays readable. */
export const BANNER_LIFT = 0.5

/** A banner swings to its back as this share of the wind blows that way, so that a wind along its edge has one side. */
export const BACKWIND = { from: 0.05, to: 0.3 }

/** The parts of a pose that follow from the pull, and the turn about a mast that goes with them. */
export interface Hang extends Pick<FlagPose, 'sag' | 'turn'> {
  yaw: number
}

const pull = new Vector3()
const breeze = new Vector3()
const axis = new Vector3()
const down = new Vector3()
const clothToHorizontal = new Matrix4()

/** The angle between straight down and the pull, in a wind of this strength. */
export const liftOf = (windStrength: number): number => 1.41 * (1 - (1 - windStrength) ** 1.6)

/** From 1 for a wind toward the +z of `toHorizontal`, along it or of no direction, to −1 for one against it. */
export function windSideOf(toHorizontal: Matrix4, direction: number | undefined): number {
  if (direction === undefined) return 1
  const backwind = -getDownwind(direction, pull).dot(axis.setFromMatrixColumn(toHorizontal, 2).normalize())
  return 1 - 2 * MathUtils.smoothstep(backwind, BACKWIND.from, BACKWIND.to)
}

/** Sets `target` to the hang of a flag with no pole. */
export function hangFreely(
  pose: FlagPose,
  meshToHorizontal: Matrix4,
  gravity: FlagGravity,
  weatherDirection: number | undefined,
  target: Hang,
): void {
  clothToHorizontal.setFromMatrix3(pose.clothAxes).premultiply(meshToHorizontal)
  down.set(0, -1, 0)
  if (gravity === 'world')
    for (let i = 0; i < 3; i++)
      down.setComponent(i, -axis.setFromMatrixColumn(clothToHorizontal, i).normalize().y)
  const windSide = windSideOf(clothToHorizontal, weatherDirection)
  hangFromEdge(pose.outward, pose.windStrength, down, pose.hasWall ? Math.max(0, windSide) : windSide, target)
}

/**
 * With no pole, the wind blows away from a side pin, and through a banner toward `windSide`.
 *
 * @param down In cloth space.
 */
export function hangFromEdge(
  outward: Vector2,
  windStrength: number,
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
    : liftOf(windStrength) * (isSidePin ? 1 : BANNER_LIFT * windSide)
  pull.multiplyScalar(Math.cos(lift)).addScaledVector(breeze, Math.sin(lift))
  // Cloth that is pinned at its bottom falls over as far as the wind lets it.
  const share = isStanding ? 1 - windStrength : 1
  target.yaw = 0
  target.sag = share * Math.atan2(pull.y, lengthOf(pull.x, pull.z) + 1e-9)
  target.turn = share * Math.atan2(pull.z, pull.x + 0.05 * pull.y * pull.y)
}
