import { NoBlending, WebGPUCoordinateSystem } from 'three'
import { Fn, positionGeometry, vec4 } from 'three/tsl'
import { NodeMaterial, type NodeFrame, type Renderer } from 'three/webgpu'
import { createFullScreenPass, type StateSaver } from '../materials/fullScreenPass.js'
import { pictureContextOf, type TextureLimits } from '../materials/pictureContexts.js'
import { getWebGLRowStart, type TextureReader } from '../materials/readTexture.js'
import type { PassShader, RendererAdapter, SurfaceShader } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { followBundle } from './bundles.js'
import { deriveMaterial, explainUnderivable } from './deriveMaterial.js'
import { createInstanceMatrix, getLimits, shareTexture } from './internals.js'
import type { Vec4 } from './nodes.js'
import type { NodeShader } from './NodeShader.js'
import { SurfaceNodeMaterial } from './SurfaceNodeMaterial.js'

class PassMaterial<Uniforms> extends NodeMaterial {
  constructor(readonly passUniforms: Uniforms) {
    super()
    Object.assign(this, { blending: NoBlending, fog: false })
  }
}

const asWebGPU = (renderer: AnyRenderer): Renderer => renderer as Renderer

const getRendererLimits = (renderer: AnyRenderer): TextureLimits => getLimits(asWebGPU(renderer))

/** A pass has one output and draws its own object, whatever the render around it does. */
function createOutputSaver(): StateSaver<Renderer> {
  let mrt: ReturnType<Renderer['getMRT']> | null = null
  let renderObject: ReturnType<Renderer['getRenderObjectFunction']> = null
  return {
    save(renderer) {
      mrt = renderer.getMRT()
      renderObject = renderer.getRenderObjectFunction()
      renderer.setMRT(null).setRenderObjectFunction(null)
    },
    restore: (renderer) => renderer.setMRT(mrt).setRenderObjectFunction(renderObject),
  }
}

const textureReader: TextureReader = {
  flipsBitmaps: true,
  // WebGPU starts at the top, and pads each row to 256 bytes.
  getRowStart: (renderer, row, side) =>
    renderer.coordinateSystem === WebGPUCoordinateSystem
      ? row * Math.ceil(side / 64) * 256
      : getWebGLRowStart(row, side),
  createPass: (material) => createFullScreenPass(material, createOutputSaver()),
  readPixels: (renderer, target) =>
    asWebGPU(renderer).readRenderTargetPixelsAsync(
      target,
      0,
      0,
      target.width,
      target.height,
    ) as Promise<Uint8Array>,
}

/** The seam for `WebGPURenderer`, on either of its back ends. */
export const webgpuAdapter: RendererAdapter = {
  isWebGPU: true,
  viewportStartsAtTop: true,
  getPictureContext: (renderer) => pictureContextOf(renderer, getRendererLimits, textureReader),
  isMultisampled: (renderer) => asWebGPU(renderer).currentSamples > 0,

  explainUnderivable,
  createInstanceMatrix,
  followBundle,

  // This renderer does not come back from a lost device.
  hasLostContent: () => false,
  shareTexture: (renderer, view, shared) => shareTexture(asWebGPU(renderer), view, shared),
}

export const tslSurface = (shader: NodeShader): SurfaceShader => ({
  adapter: webgpuAdapter,
  createMaterial: (source) => new SurfaceNodeMaterial(shader, source),
  deriveMaterial: (base, source) => deriveMaterial(base, shader, source),
})

/** @param colorOf Makes the pass's colour from uniforms that it reads through `uniformsOf`. It is called inside an `Fn`. */
export function tslPass<Uniforms>(
  colorOf: (uniformsOf: (frame: NodeFrame) => Uniforms) => Vec4,
): PassShader<Uniforms> {
  const uniformsOf = ({ material }: NodeFrame): Uniforms => (material as PassMaterial<Uniforms>).passUniforms
  // All passes share these nodes, and so one program.
  const nodes = { vertexNode: vec4(positionGeometry, 1), fragmentNode: Fn(() => colorOf(uniformsOf))() }
  return {
    adapter: webgpuAdapter,
    createPass: (uniforms) =>
      createFullScreenPass(Object.assign(new PassMaterial(uniforms), nodes), createOutputSaver()),
  }
}
