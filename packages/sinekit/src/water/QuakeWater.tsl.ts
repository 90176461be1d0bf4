// The twin of `QuakeWater.glsl.ts`, whose comments explain it.
import { float, If, positionLocal, positionPrevious, uv, vec3 } from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { needsPreviousPosition } from '../webgpu/internals.js'
import { hasAttribute, surfaceUniformsOf, optionalTextureNode, uniformNodes } from '../webgpu/nodes.js'
import type { NodeShader } from '../webgpu/NodeShader.js'
import { tslSurface } from '../webgpu/webgpuAdapter.js'
import { addWorldAlignment } from './materials/worldMaps.tsl.js'
import { addRelief } from './relief/relief.tsl.js'
import { warpPassTsl } from './warp/pass.tsl.js'
import type { WaterShaders } from './materials/WaterShaders.js'
import { WaterUniforms } from './materials/WaterUniforms.js'
import { liquidUv } from './materials/worldUv.tsl.js'

const { planeSize, liquidTransform } = uniformNodes(new WaterUniforms(), surfaceUniformsOf<WaterUniforms>)

function sizePlane(builder: NodeBuilder): void {
  if (!hasAttribute(builder, 'uv')) return
  const onPlane = vec3(uv().sub(0.5).mul(planeSize), 0).toVar()
  If(planeSize.x.greaterThan(0), () => {
    positionLocal.assign(onPlane)
    if (needsPreviousPosition(builder)) positionPrevious.assign(onPlane)
  })
}

const surface: NodeShader = {
  name: 'QuakeWater',
  vertex: sizePlane,
  picture: {
    shown: () => float(1),
    color(builder) {
      const map = optionalTextureNode((frame) => surfaceUniformsOf<WaterUniforms>(frame).liquidMap)
      return map.sample(liquidTransform.mul(vec3(liquidUv(builder), 1)).xy)
    },
  },
}

export const tslWaterShaders: WaterShaders = {
  warpPass: warpPassTsl,
  surface: tslSurface(surface),
  givenMaterial: tslSurface({ name: 'QuakeWaterMaps', vertex: sizePlane }),
  addWorldAlignment,
  addRelief,
}
