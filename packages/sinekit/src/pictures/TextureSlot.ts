import { Matrix3, type Texture } from 'three'
import type { AlphaMode } from './alpha.js'
import type { Picture } from './Picture.js'
import { pictureOfTexels } from './pictureCache.js'
import type { PictureContext, PictureListener } from './PictureContext.js'
import { PictureSlot } from './PictureSlot.js'
import type { PictureSource } from './PictureSource.js'
import { SharedTexture } from './SharedTexture.js'
import type { Texels } from './texels.js'

const flipV = /* @__PURE__ */ new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1)

/** Turns one `map` option into a texture, and what a shader must know to sample it. `update` sets the fields. */
export class TextureSlot {
  texture!: Texture
  /** Takes a UV whose v = 1 is the picture's top to the texture's own. */
  readonly uvTransform = new Matrix3()
  alphaMode: AlphaMode = 'opaque'
  /** Whether the shader must divide by alpha, which comes before any decoding. */
  premultiplied = false
  /** Whether the shader must decode sRGB. */
  needsDecode = false
  private readonly slot: PictureSlot
  private shared?: SharedTexture

  constructor(listener: PictureListener) {
    this.slot = new PictureSlot(listener)
  }

  get source(): PictureSource | undefined {
    return this.slot.source
  }

  set source(source: PictureSource | undefined) {
    this.slot.source = source
  }

  get picture(): Picture | undefined {
    return this.slot.picture
  }

  get loading(): boolean {
    return this.slot.loading
  }

  get playing(): boolean {
    return this.slot.playing
  }

  /** Call once a frame. `fallback` is shown while there is no picture. */
  update(context: PictureContext, fallback: Texels): void {
    this.slot.update()
    const { picture } = this.slot
    if (picture) {
      try {
        return this.show(picture, context)
      } catch (cause) {
        this.reject(cause)
      }
    }
    this.show(pictureOfTexels(fallback), context)
  }

  /** Tells how many pixels long an SVG's longer side is about to be drawn. That may replace `texture`. */
  requestSize(pixels: number): void {
    if (!this.shared) return
    try {
      this.shared.requestSize(pixels)
      this.read(this.shared)
    } catch (cause) {
      this.reject(cause)
    }
  }

  reject(cause: unknown): void {
    this.slot.reject(cause)
  }

  dispose(): void {
    this.slot.dispose()
    this.shared?.release()
    this.shared = undefined
  }

  private show(picture: Picture, context: PictureContext): void {
    if (this.shared?.picture !== picture || this.shared.context !== context) {
      this.shared?.release()
      this.shared = SharedTexture.acquire(picture, context)
    }
    this.shared.update()
    this.read(this.shared)
  }

  private read(shared: SharedTexture): void {
    this.alphaMode = shared.alphaMode
    // Only a user's texture can change its transform or colour space and stay the same object.
    if (shared.texture === this.texture && !shared.picture.texture) return
    this.texture = shared.texture
    this.premultiplied = shared.premultiplied
    this.needsDecode = shared.needsDecode
    shared.picture.getUvTransform(this.uvTransform)
    if (shared.isUpsideDown) this.uvTransform.premultiply(flipV)
  }
}
