// Every use of WebGPURenderer's private parts. The browser tests show whether they still hold on a new three.
import {
  InstancedInterleavedBuffer,
  Matrix4,
  Texture,
  type InstancedBufferAttribute,
  type Material,
  type VideoTexture,
} from 'three'
import { varyingProperty } from 'three/tsl'
import type { Node, NodeBuilder, NodeFrame, Renderer, TextureNode } from 'three/webgpu'
import { getWebGLLimits, type TextureLimits } from '../materials/pictureContexts.js'

interface Backend {
  device?: { limits: { maxTextureDimension2D: number; maxTextureArrayLayers: number } }
  gl?: WebGL2RenderingContext
  get(texture: Texture): { texture?: object; textureGPU?: object }
}

const backendOf = (renderer: Renderer): Backend => renderer.backend as unknown as Backend

export function getLimits(renderer: Renderer): TextureLimits {
  const { device, gl } = backendOf(renderer)
  if (!device) return getWebGLLimits(gl!)
  const { maxTextureDimension2D, maxTextureArrayLayers } = device.limits
  return { maxTextureSize: maxTextureDimension2D, maxArrayLayers: maxTextureArrayLayers }
}

/** Unlike both WebGL renderers, WebGPU decodes a video's sRGB as it samples. */
export const decodesVideoItself = (renderer: Renderer, texture: Texture | null): boolean =>
  (texture as VideoTexture | null)?.isVideoTexture === true && backendOf(renderer).device !== undefined

/** Two texture nodes that start from identical placeholders would otherwise share one binding. */
export const keepApart = (node: TextureNode): TextureNode => Object.assign(node, { mergeable: false })

/** Whether the pass wants each vertex's place in the frame before. */
export const needsPreviousPosition = (builder: NodeBuilder): boolean =>
  (builder as unknown as { needsPreviousData(): boolean }).needsPreviousData()

/**
 * three places an instance before the position node runs, which is too early for cloth. It leaves that to the node
 * when `instanceMatrix` is no `InstancedBufferAttribute`. An interleaved buffer has all the members that are used.
 */
export const createInstanceMatrix = (): InstancedBufferAttribute =>
  Object.assign(new InstancedInterleavedBuffer(Float32Array.from(new Matrix4().elements), 16), {
    itemSize: 16,
    // It is never uploaded.
    dispose() {},
  }) as unknown as InstancedBufferAttribute

/** This renderer uploads each texture on its own, so the only way to share an upload is as an `ExternalTexture`. */
export function shareTexture(renderer: Renderer, view: Texture, shared: Texture): void {
  // The renderer otherwise looks only at `offset` and `repeat` for a change of the matrix.
  view.matrixAutoUpdate = false
  view.updateMatrix()
  renderer.initTexture(shared)
  const { texture: onWebGPU, textureGPU: onWebGL } = backendOf(renderer).get(shared)
  const sourceTexture = onWebGPU ?? onWebGL
  if ((view as { sourceTexture?: object }).sourceTexture === sourceTexture) return
  Texture.prototype.dispose.call(view)
  Object.assign(view, {
    isExternalTexture: true,
    sourceTexture,
    source: shared.source,
    version: view.version + 1,
    // The WebGL back end stores render targets upside down, and this flag has them sampled so.
    isFramebufferTexture: !onWebGPU && shared.isRenderTargetTexture,
  })
}

/** The varying by which a node material takes each instance's colour. three fills it only where it places the instance. */
export const instanceColorVarying = varyingProperty('vec3', 'vInstanceColor')

/** Of a mesh's several materials, the one whose group is being drawn, even in a shadow pass or under an override. */
export const groupMaterialOf = ({ renderer, material }: NodeFrame): Material =>
  material && 'source' in material
    ? material
    : (renderer as unknown as { _currentSourceMaterial: Material })._currentSourceMaterial

/** Adds to the context of the rest of this build. A material's `contextNode` does not reach its shadow; this can. */
export function extendContext(builder: NodeBuilder, values: object): void {
  Object.assign(builder.context as object, values)
}

/** Has every `uv()` in the rest of this build read `node`. Each call makes a new node, so `overrideNode` cannot. */
export function replaceUv(builder: NodeBuilder, node: Node): void {
  const hashing = builder as unknown as { setHashNode(node: Node, hash: string): void }
  hashing.setHashNode(node, 'uv')
}
