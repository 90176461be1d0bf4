// The twin of `QuakeWater.glsl.ts`, whose comments explain it.
import { float, vec3 } from 'three/tsl'
import { surfaceUniformsOf, optionalTextureNode, uniformNodes } from '../webgpu/nodes.js'
import type { NodeShader } from '../webgpu/NodeShader.js'
import { tslSurface } from '../webgpu/webgpuAdapter.js'
import { addGlow } from './materials/glow.tsl.js'
import { addWorldAlignment } from './materials/worldMaps.tsl.js'
import { addRelief } from './relief/relief.tsl.js'
import { warpPassTsl } from './warp/pass.tsl.js'
import type { WaterShaders } from './materials/WaterShaders.js'
import { WaterUniforms } from './materials/WaterUniforms.js'
import { liquidUv } from './materials/worldUv.tsl.js'
import type { Object3D } from 'three'
import { Liquids, type LiquidSelector } from './level/Liquids.js'
import { QuakeWaterMesh } from './QuakeWaterMesh.js'
import type { QuakeWaterOptions } from './waterOptions.js'

const { liquidTransform } = uniformNodes(new WaterUniforms(), surfaceUniformsOf<WaterUniforms>)

const surface: NodeShader = {
  name: 'QuakeWater',
  picture: {
    shown: () => float(1),
    color(builder) {
      const map = optionalTextureNode((frame) => surfaceUniformsOf<WaterUniforms>(frame).liquidMap)
      return map.sample(liquidTransform.mul(vec3(liquidUv(builder), 1)).xy)
    },
  },
}

const tslWaterShaders: WaterShaders = {
  warpPass: warpPassTsl,
  surface: tslSurface(surface),
  givenMaterial: tslSurface({ name: 'QuakeWaterMaps' }),
  addWorldAlignment,
  addLighting(material, base) {
    addRelief(material, base)
    addGlow(material, base)
  },
}

/** A liquid surface for `WebGPURenderer`. */
export class QuakeWaterNodeMesh extends QuakeWaterMesh {
  constructor(options: QuakeWaterOptions = {}) {
    super(options, tslWaterShaders)
  }
}

/** The liquids of a level, for `WebGPURenderer`. */
export class NodeLiquids extends Liquids {
  constructor(root?: Object3D | null, select?: LiquidSelector) {
    super(root, select, tslWaterShaders)
  }
}
