import { dFdx, dFdy, mix, positionWorld, vec2 } from 'three/tsl'
import type { Vec2 } from '../webgpu/nodes.js'

/** The twin of `liquidWorldUv` in `QuakeWater.glsl.ts`. It has no branches, as derivatives must not be taken in one. */
export function worldUv(): Vec2 {
  const { x, y, z } = positionWorld
  const facing = dFdx(positionWorld).cross(dFdy(positionWorld)).abs()
  const facesZ = facing.z.mul(1.01).greaterThan(facing.x).toFloat()
  const isFloor = facing.y.mul(1.01).greaterThan(facing.x.max(facing.z)).toFloat()
  return mix(mix(vec2(z.negate(), y), vec2(x, y), facesZ), vec2(x, z.negate()), isFloor)
}
