import { dFdx, dFdy, mix, positionWorld, uv, vec2 } from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { hasAttribute, surfaceUniformsOf, uniformNodes, type Vec2 } from '../../webgpu/nodes.js'
import { WaterUniforms } from './WaterUniforms.js'

const { alignsToWorld } = uniformNodes(new WaterUniforms(), surfaceUniformsOf<WaterUniforms>)

/** The twin of `liquidWorldUv` in `QuakeWater.glsl.ts`. It has no branches, as derivatives must not be taken in one. */
export function worldUv(): Vec2 {
  const { x, y, z } = positionWorld
  const facing = dFdx(positionWorld).cross(dFdy(positionWorld)).abs()
  const facesZ = facing.z.mul(1.01).greaterThan(facing.x).toFloat()
  const isFloor = facing.y.mul(1.01).greaterThan(facing.x.max(facing.z)).toFloat()
  return mix(mix(vec2(z.negate(), y), vec2(x, y), facesZ), vec2(x, z.negate()), isFloor)
}

/** Where the fragment lies on the liquid: by its UV, or by its place in the world. */
export const liquidUv = (builder: NodeBuilder): Vec2 =>
  mix(hasAttribute(builder, 'uv') ? uv() : vec2(0), worldUv(), alignsToWorld)
