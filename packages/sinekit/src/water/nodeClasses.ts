import type { Texture } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { AnyRenderer } from '../shared/frame.js'
import { nodeDriver } from './nodeDriver.js'
import type { QuakeWaterOptions } from './options.js'
import type { QuakeWaterTextureOptions } from './textureOptions.js'
import { WaterMesh } from './WaterMesh.js'
import { WaterTexture } from './WaterTexture.js'

/** A liquid surface for `WebGPURenderer`. Assign `geometry` to replace its plane. */
export class QuakeWaterNodeMesh extends WaterMesh {
  constructor(options: QuakeWaterOptions = {}) {
    super(nodeDriver, options)
  }
}

/** @external */
interface TextureStore {
  get(texture: Texture): { texture?: object; textureGPU?: object }
}

/** A live liquid for any slot of any material, under `WebGPURenderer`. */
export class QuakeWaterNodeTexture extends WaterTexture {
  // This renderer uploads each texture on its own, so the only way to share an upload is as an ExternalTexture.
  readonly isExternalTexture = true
  sourceTexture: object | null = null
  // Otherwise the renderer looks only at `offset` and `repeat` for a change, and misses the flow.
  override matrixAutoUpdate = false

  constructor(options: QuakeWaterTextureOptions = {}) {
    super(nodeDriver, options)
  }

  protected mirror(shared: Texture, anyRenderer: AnyRenderer): void {
    const renderer = anyRenderer as WebGPURenderer
    this.updateMatrix()
    renderer.initTexture(shared)
    const { texture: onWebGpu, textureGPU: onWebGl } = (renderer.backend as unknown as TextureStore).get(
      shared,
    )
    if (this.sourceTexture === (onWebGpu ?? onWebGl)) return
    this.freeUpload()
    Object.assign(this, {
      sourceTexture: onWebGpu ?? onWebGl,
      source: shared.source,
      version: this.version + 1,
      // The WebGL back end stores render targets upside down, and this flag has them sampled so.
      isFramebufferTexture: !onWebGpu && shared.isRenderTargetTexture,
    })
  }

  // An external texture has nothing to upload, and the renderer throws if asked to.
  override set needsUpdate(_: boolean) {}
}
