import { LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace, type Texture } from 'three'
import { bleed } from './bleed.js'
import type { Picture } from './Picture.js'
import { hasAlpha, readTexels, sizeWithSide } from './readTexels.js'
import type { Texels } from './texels.js'
import { createVideoTexture, dataTextureOf } from './textures.js'

/** A user's texture is searched for alpha at no more than this size. */
const PROBE_SIDE = 1024

export const smoothSampling = {
  magFilter: LinearFilter,
  minFilter: LinearMipmapLinearFilter,
  generateMipmaps: true,
  anisotropy: 8,
  colorSpace: SRGBColorSpace,
}

const shared = /* @__PURE__ */ new WeakMap<Picture, PictureTexture>()

/** The texture that shows a picture as it is, shared by all who show it. */
export class PictureTexture {
  texture!: Texture
  translucent = false
  private users = 0
  private own?: Texture
  private size = ''
  private version?: number

  private constructor(readonly picture: Picture) {}

  static acquire(picture: Picture): PictureTexture {
    const held = shared.get(picture) ?? new PictureTexture(picture)
    shared.set(picture, held)
    held.users++
    return held
  }

  release(): void {
    if (--this.users) return
    this.own?.dispose()
    shared.delete(this.picture)
  }

  /** Follows the picture's content. Throws if that cannot be read. */
  sync(maxSide: number): void {
    const { picture } = this
    const { texture, width, height, version, live } = picture
    const size = `${width} ${height}`
    if (version === this.version && size === this.size) return

    const side = Math.max(width, height)
    const read = (limit: number): Texels =>
      readTexels(picture, ...sizeWithSide(picture, Math.min(side, limit)))
    let own: Texture | undefined
    if (picture.video) {
      own = size === this.size ? this.own : createVideoTexture(picture)
      this.translucent = true
    } else if (texture && !picture.vector && (side <= maxSide || !picture.readable)) {
      this.translucent ||= live || hasAlpha(read(PROBE_SIDE))
    } else {
      const texels = read(maxSide)
      this.translucent = hasAlpha(texels)
      own = dataTextureOf(this.translucent ? bleed(texels) : texels)
      Object.assign(own, smoothSampling, { flipY: picture.flipY })
    }
    if (own) {
      if (texture) Object.assign(own, { wrapS: texture.wrapS, wrapT: texture.wrapT })
      own.needsUpdate = true
    }
    if (own !== this.own) this.own?.dispose()
    this.own = own
    this.texture = own ?? texture!
    this.size = size
    this.version = version
  }
}
