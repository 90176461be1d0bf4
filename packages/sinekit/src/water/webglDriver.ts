import { NoBlending, ShaderMaterial, type WebGLRenderer } from 'three'
import { PatchedMaterial, uniformsOf } from '../shared/PatchedMaterial.js'
import type { WaterDriver } from './driver.js'
import { passGlsl } from './pass.glsl.js'
import { surfacePatch } from './surface.glsl.js'

export const webglDriver: WaterDriver = {
  createMaterial: (state) => new PatchedMaterial(surfacePatch, state),
  createPassMaterial: (state) =>
    new ShaderMaterial({ ...passGlsl, uniforms: uniformsOf(state), blending: NoBlending }),
  hasLost: (renderer, texture) => !(renderer as WebGLRenderer).properties.has(texture),
}
