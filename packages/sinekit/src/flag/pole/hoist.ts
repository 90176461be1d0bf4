// Where a flag sits on its pole. `hoist.glsl.ts` and `hoist.tsl.ts` are its twins, for many flags.
import type { Matrix4 } from 'three'
import { lengthOf } from '../../math.js'

// As shares of the mast's height.
export const MAST_RADIUS = 0.008
export const CROSSBAR_RADIUS = 0.0055
/** From the mast's axis to a crossbar's. */
export const CROSSBAR_OFFSET = 0.0155
export const LOWEST_HEM = 0.06
export const HIGHEST_HOIST = 0.985

/** A crossbar's length, for each unit of its banner's width. */
export const CROSSBAR_LENGTH = 1.1

/** A mast on which the flag clears the ground even when it hangs. */
export const mastHeightFor = (flagWidth: number, flagHeight: number): number =>
  Math.max(2.4 * flagHeight, 1.35 * lengthOf(flagWidth, flagHeight))

/** The height of the flag's top above the mast's foot. */
export function hoistHeightFor(mastHeight: number, flagHeight: number, hoist: number): number {
  const highest = mastHeight * HIGHEST_HOIST
  const lowest = Math.min(highest, mastHeight * LOWEST_HEM + flagHeight)
  return lowest + (highest - lowest) * hoist
}

/** From the flag's origin, which is at the top of its pinned edge, to the mast's foot. */
export function getHoistMatrix(
  mastHeight: number,
  hoistHeight: number,
  yaw: number,
  onCrossbar: boolean,
  target: Matrix4,
): Matrix4 {
  const x = onCrossbar ? 0 : mastHeight * MAST_RADIUS
  const z = onCrossbar ? mastHeight * CROSSBAR_OFFSET : 0
  const cos = Math.cos(yaw)
  const sin = Math.sin(yaw)
  return target.makeRotationY(yaw).setPosition(x * cos + z * sin, hoistHeight, z * cos - x * sin)
}
