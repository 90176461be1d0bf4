import type { Texture, WebGLRenderer } from 'three'
import type { AnyRenderer } from '../shared/frame.js'
import type { QuakeWaterTextureOptions } from './textureOptions.js'
import { WaterTexture } from './WaterTexture.js'
import { webglDriver } from './webglDriver.js'

/** @external */
interface TextureProperties {
  __webglTexture?: WebGLTexture
}

/** A live liquid for any slot of any material, under `WebGLRenderer`. */
export class QuakeWaterTexture extends WaterTexture {
  constructor(options: QuakeWaterTextureOptions = {}) {
    super(webglDriver, options)
  }

  protected mirror(shared: Texture, renderer: AnyRenderer): void {
    // three uploads one source once, however many textures show it.
    if (this.source !== shared.source) {
      this.freeUpload()
      this.source = shared.source as this['source']
    }
    const { version, isRenderTargetTexture } = shared
    Object.assign(this, { version, isRenderTargetTexture })
    if (isRenderTargetTexture) {
      // three has no public way for two textures to show one render target.
      const { properties } = renderer as WebGLRenderer
      const [own, theirs] = [this, shared].map((texture) => properties.get(texture) as TextureProperties)
      own.__webglTexture = theirs.__webglTexture
    }
  }
}
