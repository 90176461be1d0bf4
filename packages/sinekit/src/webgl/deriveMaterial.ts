import type { Material, ShaderMaterial } from 'three'
import { createMaterialView } from '../materials/materialView.js'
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
  const onBeforeCompile: Material['onBeforeCompile'] = (parameters, renderer) => {
    // A ShaderMaterial hands over its own object, which must not gain our uniforms.
    parameters.uniforms = { ...parameters.uniforms, ...uniformsOf(source.uniforms) }
    // In this order, the base's own hook may replace the map chunk, and all of its vertex code sees the effect.
    parameters.fragmentShader = patchFragmentShader(parameters.fragmentShader, shader, use, source.features)
    base.onBeforeCompile(parameters, renderer)
    parameters.vertexShader = patchVertexShader(parameters.vertexShader, shader, use)
  }
  const onBeforeRender: Material['onBeforeRender'] = (renderer, scene, camera, geometry, object, group) => {
    source.beforeDraw(renderer, camera, object)
    base.onBeforeRender(renderer, scene, camera, geometry, object, group)
  }

  return createMaterialView(
    base,
    {
      customProgramCacheKey: () =>
        `${base.customProgramCacheKey()} ${shader.name} ${use} ${keyOf(source.features)}`,
      get onBeforeCompile() {
        return onBeforeCompile
      },
      set onBeforeCompile(hook) {
        base.onBeforeCompile = hook
      },
      onBeforeRender,
    },
    () => source.version,
  )
}
