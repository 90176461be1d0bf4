import type { Box3 } from 'three'
import type { FlagPose } from '../pose/FlagPose.js'

/** The distance from the pinned edge, from 0 to 1. */
export const awayFromPin = ({ outward }: FlagPose, u: number, v: number): number =>
  0.5 + outward.x * (u - 0.5) + outward.y * (v - 0.5)

/** The place along the pinned edge, from 0 at its top or left end to 1. */
export const alongPin = ({ outward }: FlagPose, u: number, v: number): number => (outward.x !== 0 ? 1 - v : u)

/** The box of the flat cloth. */
export function getFlatBounds({ originUv, widthSpan, heightSpan }: FlagPose, target: Box3): Box3 {
  target.min.set(-originUv.x * widthSpan, -originUv.y * heightSpan, 0)
  target.max.set(target.min.x + widthSpan, target.min.y + heightSpan, 0)
  return target
}
