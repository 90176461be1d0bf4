// The twin of `hoist.ts`.
import { max, select, vec2, vec3, vec4 } from 'three/tsl'
import type { Float, Mat4, Vec2, Vec3 } from '../../webgpu/nodes.js'
import { HIGHEST_HOIST, MAST_RADIUS } from './hoist.js'

export const mastHeightFor = (flagSize: Vec2): Float => max(flagSize.y.mul(2.4), flagSize.length().mul(1.35))

/** Returns what turns a vector by the yaw. Call it inside an `Fn`. */
export function yawFor(mastToWorld: Mat4, downwind: Vec3): (vector: Vec3) => Vec3 {
  const alongAxis = (axis: Vec3): Float => {
    const inWorld = mastToWorld.mul(vec4(axis, 0)).xyz
    return downwind.dot(inWorld).div(inWorld.lengthSq())
  }
  const along = vec2(alongAxis(vec3(1, 0, 0)), alongAxis(vec3(0, 0, 1))).toVar()
  const heading = select(along.dot(along).equal(0), vec2(1, 0), along.normalize()).toVar()
  return ({ x, y, z }) =>
    vec3(heading.x.mul(x).sub(heading.y.mul(z)), y, heading.y.mul(x).add(heading.x.mul(z)))
}

/** The flag's top hoist corner, before the yaw. */
export const hoistOffset = (mastHeight: Float): Vec3 => vec3(MAST_RADIUS, HIGHEST_HOIST, 0).mul(mastHeight)
