// The twin of `QuakeWater.glsl.ts`, whose comments explain it.
import {
  dFdx,
  dFdy,
  float,
  If,
  max,
  positionLocal,
  positionPrevious,
  positionWorld,
  select,
  uv,
  vec2,
  vec3,
} from 'three/tsl'
import { needsPreviousPosition } from '../webgpu/internals.js'
import {
  createBlankTexture,
  hasAttribute,
  surfaceUniformsOf,
  textureNode,
  uniformNodes,
  type Vec2,
  type Vec3,
} from '../webgpu/nodes.js'
import type { NodeShader } from '../webgpu/NodeShader.js'
import { WaterUniforms } from './WaterUniforms.js'

const { planeSize, alignsToWorld, liquidTransform } = uniformNodes(
  new WaterUniforms(),
  surfaceUniformsOf<WaterUniforms>,
)

function worldUv(place: Vec3): Vec2 {
  const facing = dFdx(place).cross(dFdy(place)).abs().toVar()
  const onWall = select(facing.z.mul(1.01).greaterThan(facing.x), place.xy, vec2(place.z.negate(), place.y))
  return select(
    facing.y.mul(1.01).greaterThan(max(facing.x, facing.z)),
    vec2(place.x, place.z.negate()),
    onWall,
  )
}

export const quakeWaterTsl: NodeShader = {
  name: 'QuakeWater',
  vertex(builder) {
    if (!hasAttribute(builder, 'uv')) return
    const onPlane = vec3(uv().sub(0.5).mul(planeSize), 0).toVar()
    If(planeSize.x.greaterThan(0), () => {
      positionLocal.assign(onPlane)
      if (needsPreviousPosition(builder)) positionPrevious.assign(onPlane)
    })
  },
  picture: {
    shown: () => float(1),
    color(builder) {
      const inWorld = worldUv(positionWorld.toVar()).toVar()
      const at = (hasAttribute(builder, 'uv') ? uv() : vec2(0)).toVar()
      If(alignsToWorld.greaterThan(0), () => void at.assign(inWorld))
      const map = textureNode(
        createBlankTexture(),
        (frame) => surfaceUniformsOf<WaterUniforms>(frame).liquidMap,
      )
      return map.sample(liquidTransform.mul(vec3(at, 1)).xy)
    },
  },
}
