import { LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace, type Texture } from 'three'
import { bleed } from './bleed.js'
import type { Picture } from './Picture.js'
import { hasAlpha, readTexels } from './readTexels.js'
import { sizeWithSide, type Texels } from './texels.js'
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

/** The texture that shows a picture as it is, shared by all who show it. */
export class PictureTexture {
  translucent?: boolean
  /** Absent where the user's texture serves. */
  private own?: Texture
  users = 0
  private readSize?: string
  private version?: number

  constructor(readonly picture: Picture) {}

  release(): void {
    if (--this.users) return
    this.own?.dispose()
    this.picture.shownBy = undefined
  }

  /** Follows the picture's content. Throws if that cannot be read. */
  sync(maxSide: number): Texture {
    const { picture } = this
    const { texture, width, height, version } = picture
    const size = `${width} ${height}`
    if (version !== this.version || size !== this.readSize) {
      const side = Math.max(width, height)
      const read = (limit: number): Texels =>
        readTexels(picture, ...sizeWithSide(picture, Math.min(side, limit)))
      let own: Texture | undefined
      if (picture.video) {
        own = size === this.readSize ? this.own : createVideoTexture(picture)
        this.translucent = true
      } else if (texture && !picture.vector && (side <= maxSide || !picture.isReadable)) {
        this.translucent ||= picture.live || hasAlpha(read(PROBE_SIDE))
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
      this.readSize = size
      this.version = version
    }
    return this.own ?? texture!
  }
}

/** Call `release` on the result when done. */
export function acquireTexture(picture: Picture): PictureTexture {
  const held = (picture.shownBy ??= new PictureTexture(picture))
  held.users++
  return held
}
