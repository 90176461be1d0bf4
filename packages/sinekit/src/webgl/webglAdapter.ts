import {
  InstancedBufferAttribute,
  Matrix4,
  ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { createFullScreenPass } from '../materials/fullScreenPass.js'
import { getWebGLLimits, pictureContextOf, type TextureLimits } from '../materials/pictureContexts.js'
import { getWebGLRowStart, type TextureReader } from '../materials/readTexture.js'
import type { Pass, PassShader, RendererAdapter, SurfaceShader } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { deriveMaterial, explainUnderivable } from './deriveMaterial.js'
import { uniformsOf, type GlslShader } from './GlslShader.js'
import { createViewportSaver, isOnGpu, refreshUniforms, shareTexture } from './internals.js'
import { SurfaceShaderMaterial } from './SurfaceShaderMaterial.js'
import { WebGLMeshPasses } from './WebGLMeshPasses.js'

const passVertexShader = /* glsl */ `void main() { gl_Position = vec4(position, 1); }`

const asWebGL = (renderer: AnyRenderer): WebGLRenderer => renderer as WebGLRenderer

const getLimits = (renderer: AnyRenderer): TextureLimits =>
  getWebGLLimits(asWebGL(renderer).getContext() as WebGL2RenderingContext)

const antialiasedCanvases = new WeakMap<AnyRenderer, boolean>()

function isMultisampled(renderer: AnyRenderer): boolean {
  const target = asWebGL(renderer).getRenderTarget()
  if (target) return target.samples > 0
  if (!antialiasedCanvases.has(renderer)) {
    antialiasedCanvases.set(renderer, asWebGL(renderer).getContextAttributes()?.antialias === true)
  }
  return antialiasedCanvases.get(renderer)!
}

function readPixelsNow(renderer: AnyRenderer, target: WebGLRenderTarget): Uint8Array {
  const { width, height } = target
  const bytes = new Uint8Array(width * height * 4)
  asWebGL(renderer).readRenderTargetPixels(target, 0, 0, width, height, bytes)
  return bytes
}

const textureReader: TextureReader = {
  flipsBitmaps: false,
  getRowStart: (_renderer, row, side) => getWebGLRowStart(row, side),
  createPass: (material) => createFullScreenPass(material, createViewportSaver()),
  readPixels: async (renderer, target) => readPixelsNow(renderer, target),
}

function createPass(fragmentShader: string, uniforms: object): Pass {
  const pass = createFullScreenPass(
    new ShaderMaterial({ vertexShader: passVertexShader, fragmentShader, uniforms: uniformsOf(uniforms) }),
    createViewportSaver(),
  )
  return {
    ...pass,
    render(renderer, target) {
      // The mock context of a test renderer answers nothing, and three throws on setting a render target there.
      if (asWebGL(renderer).getContext().isContextLost() !== undefined) pass.render(renderer, target)
    },
  }
}

/** The seam for `WebGLRenderer`. */
export const webglAdapter: RendererAdapter = {
  isWebGPU: false,
  viewportStartsAtTop: false,
  getPictureContext: (renderer) => pictureContextOf(renderer, getLimits, textureReader),
  isMultisampled,

  explainUnderivable,
  createInstanceMatrix: () => new InstancedBufferAttribute(Float32Array.from(new Matrix4().elements), 16),
  refreshUniforms: (renderer) => refreshUniforms(asWebGL(renderer)),

  readPixelsNow,
  hasLostContent: (renderer, texture) => !isOnGpu(asWebGL(renderer), texture),
  shareTexture: (renderer, view, shared) => shareTexture(asWebGL(renderer), view, shared),
}

export const glslSurface = (shader: GlslShader): SurfaceShader => ({
  adapter: webglAdapter,
  createMaterial: (source) => new SurfaceShaderMaterial(shader, source),
  deriveMaterial: (base, source) => deriveMaterial(base, shader, source, 'color'),
  createMeshPasses: (mesh, source) => new WebGLMeshPasses(mesh, shader, source),
})

export const glslPass = <Uniforms extends object>(fragmentShader: string): PassShader<Uniforms> => ({
  adapter: webglAdapter,
  createPass: (uniforms) => createPass(fragmentShader, uniforms),
})
