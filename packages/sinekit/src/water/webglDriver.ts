import { ShaderMaterial, Vector4, type WebGLRenderer } from 'three'
import { PatchedMaterial, uniformsOf } from '../shared/PatchedMaterial.js'
import type { WaterDriver } from './driver.js'
import { passFragment, passVertex } from './pass.glsl.js'
import { surfacePatch } from './surface.glsl.js'

export const webglDriver: WaterDriver = {
  createMaterial: (state) => new PatchedMaterial(surfacePatch, state),
  createPassMaterial: (state) =>
    new ShaderMaterial({
      vertexShader: passVertex,
      fragmentShader: passFragment,
      uniforms: uniformsOf(state),
    }),
  maxSide: (renderer) => (renderer as WebGLRenderer).capabilities.maxTextureSize,
  // The viewport of an XR eye or other sub-camera is kept apart from the render target's.
  setAside(renderer) {
    const viewport = (renderer as WebGLRenderer).getCurrentViewport(new Vector4())
    return () => (renderer as WebGLRenderer).state.viewport(viewport)
  },
  hasLost: (renderer, texture) => !(renderer as WebGLRenderer).properties.has(texture),
}
