// Every use of WebGLRenderer's private parts. The browser tests show whether they still hold on a new three.
import {
  MeshStandardMaterial,
  ShaderLib,
  ShaderMaterial,
  Texture,
  UniformsLib,
  UniformsUtils,
  Vector4,
  type Camera,
  type IUniform,
  type Material,
  type Object3D,
  type WebGLRenderer,
} from 'three'
import type { StateSaver } from '../materials/fullScreenPass.js'

/** Gives a class of `ShaderMaterial` the plain fields from which the renderer fills the uniforms of a stock one. */
export function addStandardDefaults(prototype: ShaderMaterial): void {
  const own = new ShaderMaterial()
  for (const [field, value] of Object.entries(new MeshStandardMaterial())) {
    const isPlain = value === null || typeof value !== 'object'
    if (isPlain && !(field in own)) Object.assign(prototype, { [field]: value })
  }
}

/** The renderer fills these just before each upload, so all materials can share their colours and matrices. */
let stockUniforms: [string, IUniform][] | undefined

/** The renderer goes by these flags, and hands `scene.environment` only to what calls itself a standard material. */
export function poseAsStockMaterial(material: ShaderMaterial, lit: boolean): void {
  Object.assign(material, { lights: lit, isMeshStandardMaterial: lit, isMeshBasicMaterial: !lit })
  stockUniforms ??= Object.entries(UniformsUtils.clone(ShaderLib.standard.uniforms))
  for (const [name, { value }] of stockUniforms) {
    if (lit || !(name in UniformsLib.lights)) material.uniforms[name] ??= { value }
  }
}

/**
 * No hook can change the material of a draw under `scene.overrideMaterial`, so this wraps the draw itself, for good.
 * It holds no state between hooks, so a hook that throws leaves nothing to undo.
 */
export function swapOverrideMaterials(
  renderer: WebGLRenderer,
  choose: (renderer: WebGLRenderer, camera: Camera, object: Object3D, override: Material) => Material,
): void {
  const draw = renderer.renderBufferDirect
  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    // Shadows are drawn with no scene.
    const drawn = material === scene?.overrideMaterial ? choose(renderer, camera, object, material) : material
    draw.call(renderer, camera, scene, geometry, drawn, object, group)
  }
}

/** The viewport of an XR eye or other sub-camera is kept apart from the render target's. */
export function createViewportSaver(): StateSaver<WebGLRenderer> {
  const viewport = new Vector4()
  return {
    save: (renderer) => void renderer.getCurrentViewport(viewport),
    restore: (renderer) => renderer.state.viewport(viewport),
  }
}

/** three 0.170 copies into whichever texture unit is active, if `texture` is still bound from the last frame. */
export function copyCanvasToTexture(renderer: WebGLRenderer, texture: Texture): void {
  renderer.state.activeTexture(renderer.getContext().TEXTURE0)
  renderer.copyFramebufferToTexture(texture)
}

/** The renderer uploads a material's uniforms again whenever it has to switch programs. */
export function refreshUniforms(renderer: WebGLRenderer): void {
  renderer.state.useProgram(null as never)
}

export const isOnGpu = (renderer: WebGLRenderer, texture: Texture): boolean =>
  renderer.properties.has(texture)

interface TextureProperties {
  __webglTexture?: WebGLTexture
}

export function shareTexture(renderer: WebGLRenderer, view: Texture, shared: Texture): void {
  // three uploads one source once, however many textures show it.
  if (view.source !== shared.source) {
    Texture.prototype.dispose.call(view)
    view.source = shared.source
  }
  const writable: { version: number; isRenderTargetTexture: boolean } = view
  writable.version = shared.version
  writable.isRenderTargetTexture = shared.isRenderTargetTexture
  if (shared.isRenderTargetTexture) {
    // There is no public way for two textures to show one render target.
    const viewProperties = renderer.properties.get(view) as TextureProperties
    viewProperties.__webglTexture = (renderer.properties.get(shared) as TextureProperties).__webglTexture
  }
}
