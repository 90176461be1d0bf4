import { Matrix3, type Texture } from 'three'
import type { SnapshotPicture } from '../../materials/snapshots.js'
import { lengthOf } from '../../math.js'
import type { AlphaMode } from '../../pictures/alpha.js'
import type { Picture } from '../../pictures/Picture.js'
import { pictureOfTexels } from '../../pictures/pictureCache.js'
import type { PictureContext, PictureListener } from '../../pictures/PictureContext.js'
import { PictureSlot } from '../../pictures/PictureSlot.js'
import { SharedTexture } from '../../pictures/SharedTexture.js'
import type { Texels } from '../../pictures/texels.js'
import { FLAG_ASPECT } from '../flagOptions.js'
import { bakeFace, readFace } from './bakeFace.js'
import { type FaceUniforms, type FlagUniforms, PictureKind } from './FlagUniforms.js'

const flipV = /* @__PURE__ */ new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1)

/** The front or the back of a flag: from its `map` option to a texture and uniforms. */
export class Face {
  readonly slot: PictureSlot
  /** Set by `update`. */
  texture: Texture | null = null
  alphaMode: AlphaMode = 'opaque'
  shared: SharedTexture | undefined = undefined
  /** What the picture's longer side spanned in the last draw. */
  pixels = 0

  /** @param getFallback Gives what is shown while there is no picture. */
  constructor(
    private readonly uniforms: FaceUniforms,
    listener: PictureListener,
    private readonly getFallback: () => Texels,
  ) {
    this.slot = new PictureSlot(listener)
  }

  get aspect(): number {
    const { picture } = this.slot
    return picture ? picture.width / picture.height : FLAG_ASPECT
  }

  private get kind(): number {
    const { picture } = this.slot
    return !picture ? PictureKind.Fallback : picture.texture ? PictureKind.Texture : PictureKind.Upright
  }

  /** What `update` will show. */
  get picture(): Picture {
    return this.slot.picture ?? pictureOfTexels(this.getFallback())
  }

  /** Call once a frame. */
  update(context: PictureContext): void {
    this.slot.update()
    this.show(context)
  }

  /** The texture for a draw in which the cloth's sides span these pixels. An SVG is drawn as large as it is seen. */
  getTexture(width: number, height: number): Texture | null {
    if (!this.shared?.picture.isVector || !this.shared.picture.isReady) return this.texture
    const { aspect, transform } = this.uniforms
    const [xx, xy, , yx, yy] = transform.elements
    // A `repeat` below 1 magnifies the picture.
    const repeat = Math.min(lengthOf(xx, xy), lengthOf(yx, yy))
    // The picture's longer side, where it covers the cloth.
    this.pixels = (Math.max(width, height * aspect) * Math.max(1, 1 / aspect)) / repeat
    return this.shared.getTexture(this.pixels)
  }

  /** What it shows, as a plain texture over the cloth's UVs. */
  bake(look: FlagUniforms, clothAspect: number, mirrored: boolean): SnapshotPicture {
    const { picture } = this
    if (!picture.isReadable) return { map: picture.texture!, alphaMode: picture.getAlpha().mode }
    return bakeFace(readFace(picture, this.kind, this.shared?.context), look, clothAspect, mirrored)
  }

  dispose(): void {
    this.slot.dispose()
    this.shared?.users.delete(this)
    this.shared = undefined
  }

  private show(context: PictureContext): void {
    const { picture } = this
    if (this.shared?.picture !== picture || this.shared.context !== context) {
      this.shared?.users.delete(this)
      this.shared = SharedTexture.of(picture, context)
      this.shared.users.add(this)
    }
    try {
      this.alphaMode = picture.getAlpha().mode
      this.shared.update()
    } catch (cause) {
      this.slot.reject(cause)
      return this.show(context)
    }
    this.uniforms.isOpaque = Number(this.alphaMode === 'opaque')
    // Only a user's texture can change its transform or colour space and stay the same object.
    if (this.shared.texture !== this.texture || picture.texture) this.setUniforms(this.shared)
  }

  private setUniforms(shared: SharedTexture): void {
    const { uniforms } = this
    this.texture = shared.texture
    uniforms.aspect = this.aspect
    uniforms.kind = this.kind
    uniforms.premultiplied = Number(shared.premultiplied)
    uniforms.needsDecode = Number(shared.needsDecode)
    shared.picture.getUvTransform(uniforms.transform)
    if (shared.isUpsideDown) uniforms.transform.premultiply(flipV)
  }
}
