// The twin of `hoist.ts`.
import { max, min, mix, vec3 } from 'three/tsl'
import type { Float, Vec2, Vec3 } from '../../webgpu/nodes.js'
import { CROSSBAR_OFFSET, HIGHEST_HOIST, LOWEST_HEM, MAST_RADIUS } from './hoist.js'

export const mastHeightFor = (flagSize: Vec2): Float => max(flagSize.y.mul(2.4), flagSize.length().mul(1.35))

/** The flag's origin, before the yaw. `onCrossbar` is 1 or 0. */
export function hoistOffset(flagSize: Vec2, hoist: Float, onCrossbar: Float): Vec3 {
  const mastHeight = mastHeightFor(flagSize)
  const highest = mastHeight.mul(HIGHEST_HOIST)
  const height = mix(min(highest, mastHeight.mul(LOWEST_HEM).add(flagSize.y)), highest, hoist)
  const beside = mix(vec3(MAST_RADIUS, 0, 0), vec3(0, 0, CROSSBAR_OFFSET), onCrossbar)
  return beside.mul(mastHeight).add(vec3(0, height, 0))
}
