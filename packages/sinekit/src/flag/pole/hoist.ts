// Where a flag sits on its pole. `hoist.glsl.ts` and `hoist.tsl.ts` are its twins, for many flags.
import { Vector3, type Matrix4 } from 'three'

// As shares of the mast's height.
export const MAST_RADIUS = 0.008
export const LOWEST_HEM = 0.06
export const HIGHEST_HOIST = 0.985

/** A mast on which the flag clears the ground even when it hangs. */
export const mastHeightFor = (flagWidth: number, flagHeight: number): number =>
  Math.max(2.4 * flagHeight, 1.35 * Math.hypot(flagWidth, flagHeight))

/** The way that a wind of this `direction` blows, in the world. */
export const getDownwind = (direction: number, target: Vector3): Vector3 =>
  target.set(Math.cos(direction), 0, -Math.sin(direction))

const axis = new Vector3()

/** The turn about a mast's own y that comes closest to `downwind`. */
export function yawFor(mastToWorld: Matrix4, downwind: Vector3): number {
  const alongX = downwind.dot(axis.setFromMatrixColumn(mastToWorld, 0)) / axis.lengthSq()
  const alongZ = downwind.dot(axis.setFromMatrixColumn(mastToWorld, 2)) / axis.lengthSq()
  return Math.atan2(-alongZ, alongX) || 0
}

/** From the flag's top hoist corner to the mast's foot. */
export function getHoistMatrix(
  mastHeight: number,
  flagHeight: number,
  hoist: number,
  yaw: number,
  target: Matrix4,
): Matrix4 {
  const highest = mastHeight * HIGHEST_HOIST
  const lowest = Math.min(highest, mastHeight * LOWEST_HEM + flagHeight)
  const gap = mastHeight * MAST_RADIUS
  return target
    .makeRotationY(yaw)
    .setPosition(gap * Math.cos(yaw), lowest + (highest - lowest) * hoist, -gap * Math.sin(yaw))
}
