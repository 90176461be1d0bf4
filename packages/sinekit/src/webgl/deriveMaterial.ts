import type { Material, ShaderMaterial } from 'three'
import { blendTranslucentPicture, createMaterialView, extendMethod } from '../materials/materialView.js'
import { keyOf, type MaterialSource } from '../materials/RendererAdapter.js'
import {
  MAIN,
  patchFragmentShader,
  patchVertexShader,
  uniformsOf,
  type GlslShader,
  type ShaderUse,
} from './GlslShader.js'

export function explainUnderivable(material: Material): string | undefined {
  const { type } = material
  if ('isNodeMaterial' in material) return `a ${type} needs WebGPURenderer and "sinekit/webgpu"`
  if ('isRawShaderMaterial' in material)
    return 'a RawShaderMaterial declares its own attributes; use a ShaderMaterial'
  if (/^(Line|Points|Sprite)/.test(type)) return `a ${type} is not for meshes`
  if ('isShaderMaterial' in material && !MAIN.test((material as ShaderMaterial).vertexShader)) {
    return 'its vertex shader has no "void main()" to set the effect into'
  }
  return undefined
}

/** A view of `base` whose shaders also hold the effect. */
export function deriveMaterial(
  base: Material,
  shader: GlslShader,
  source: MaterialSource,
  use: ShaderUse,
): Material {
  const view = createMaterialView(base, source)
  if (use === 'color') blendTranslucentPicture(view, source)
  extendMethod(view, 'onBeforeCompile', (original) => (parameters, renderer) => {
    // A ShaderMaterial hands over its own object, which must not gain our uniforms.
    parameters.uniforms = { ...parameters.uniforms, ...uniformsOf(source.uniforms) }
    // In this order, the base's own hook may replace the map chunk, and all of its vertex code sees the effect.
    parameters.fragmentShader = patchFragmentShader(parameters.fragmentShader, shader, use, source.features)
    original(parameters, renderer)
    parameters.vertexShader = patchVertexShader(parameters.vertexShader, shader, use, source.features)
  })
  extendMethod(view, 'onBeforeRender', (original) => (renderer, scene, camera, geometry, object, group) => {
    source.beforeDraw(renderer, camera, object)
    original(renderer, scene, camera, geometry, object, group)
  })
  extendMethod(
    view,
    'customProgramCacheKey',
    (original) => () => `${original()} ${shader.name} ${use} ${keyOf(source.features)}`,
  )
  return view
}
