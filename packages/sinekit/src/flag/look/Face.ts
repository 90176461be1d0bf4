import { Matrix3 } from 'three'
import type { SnapshotPicture } from '../../materials/snapshots.js'
import { lengthOf } from '../../math.js'
import type { AlphaMode } from '../../pictures/alpha.js'
import type { Picture } from '../../pictures/Picture.js'
import { pictureOfTexels } from '../../pictures/pictureCache.js'
import type { PictureContext, PictureListener } from '../../pictures/PictureContext.js'
import { PictureSlot } from '../../pictures/PictureSlot.js'
import { mayNeedDecoding, SharedTexture } from '../../pictures/SharedTexture.js'
import type { Texels } from '../../pictures/texels.js'
import { FLAG_ASPECT } from '../flagOptions.js'
import { bakeFace, readFace } from './bakeFace.js'
import { type FaceUniforms, type FlagUniforms, PictureKind } from './FlagUniforms.js'

const flipV = /* @__PURE__ */ new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1)

/** What the layout and the shader's features need to know of a flag's pictures. */
export interface PictureFacts {
  readonly aspect: number
  readonly alphaMode: AlphaMode
  readonly needsDecoding: boolean
}

/** The front or the back of a flag: from its `map` option to a texture and uniforms. */
export class Face implements PictureFacts {
  readonly slot: PictureSlot
  /** Set by `sync`. */
  alphaMode: AlphaMode = 'opaque'
  needsDecoding = false
  shared: SharedTexture | undefined = undefined
  /** What the picture's longer side spanned in the last draw. */
  pixels = 0
  private readonly uniforms: FaceUniforms
  private readonly textureField: 'frontTexture' | 'backTexture'

  /** @param getFallback Gives what is shown while there is no picture. */
  constructor(
    private readonly flagUniforms: FlagUniforms,
    side: 'front' | 'back',
    listener: PictureListener,
    private readonly getFallback: () => Texels,
  ) {
    this.slot = new PictureSlot(listener)
    this.uniforms = flagUniforms[side]
    this.textureField = `${side}Texture`
  }

  get aspect(): number {
    const { picture } = this.slot
    return picture ? picture.width / picture.height : FLAG_ASPECT
  }

  private get kind(): number {
    const { picture, hasSource } = this.slot
    if (!picture) return hasSource ? PictureKind.Missing : PictureKind.Fallback
    return picture.texture ? PictureKind.Texture : PictureKind.Upright
  }

  /** What `sync` will show. */
  get picture(): Picture {
    return this.slot.picture ?? pictureOfTexels(this.getFallback())
  }

  /** Follows a picture that changes with no event. Returns true if that calls for a new layout. */
  update(context: PictureContext): boolean {
    const { slot, shared, alphaMode, needsDecoding } = this
    if (!slot.needsUpdate) return false
    const { aspect } = this.uniforms
    slot.update()
    this.sync(context)
    return (
      shared !== this.shared ||
      aspect !== this.aspect ||
      alphaMode !== this.alphaMode ||
      needsDecoding !== this.needsDecoding
    )
  }

  /** With no `context`, as before the first frame, it makes no texture. */
  sync(context: PictureContext | undefined): void {
    const { picture } = this.slot
    try {
      this.alphaMode = picture?.getAlpha().mode ?? 'opaque'
      this.needsDecoding = picture !== undefined && mayNeedDecoding(picture)
      if (context) this.show(this.picture, context)
    } catch (cause) {
      this.slot.refuse(cause)
      this.sync(context)
    }
  }

  /** Has an SVG drawn as large as it is seen, in a draw in which the cloth's sides span these pixels. */
  sharpen(width: number, height: number): void {
    if (!this.shared?.picture.isVector || !this.shared.picture.isReady) return
    const { aspect, transform } = this.uniforms
    const [xx, xy, , yx, yy] = transform.elements
    // A `repeat` below 1 magnifies the picture.
    const repeat = Math.min(lengthOf(xx, xy), lengthOf(yx, yy))
    // The picture's longer side, where it covers the cloth.
    this.pixels = (Math.max(width, height * aspect) * Math.max(1, 1 / aspect)) / repeat
    this.flagUniforms[this.textureField] = this.shared.getTexture(this.pixels)
  }

  /** What it shows, as a plain texture over the cloth's UVs. */
  bake(clothAspect: number, mirrored: boolean): SnapshotPicture {
    const { picture } = this
    if (!picture.isReadable) return { map: picture.texture!, alphaMode: picture.getAlpha().mode }
    return bakeFace(
      readFace(picture, this.kind, this.shared?.context),
      this.flagUniforms,
      clothAspect,
      mirrored,
    )
  }

  dispose(): void {
    this.slot.dispose()
    this.shared?.users.delete(this)
    this.shared = undefined
  }

  private show(picture: Picture, context: PictureContext): void {
    if (this.shared?.picture !== picture || this.shared.context !== context) {
      this.shared?.users.delete(this)
      this.shared = SharedTexture.of(picture, context)
      this.shared.users.add(this)
    }
    const { shared, uniforms } = this
    shared.update()
    this.flagUniforms[this.textureField] = shared.texture
    uniforms.isOpaque = Number(this.alphaMode === 'opaque')
    uniforms.aspect = this.aspect
    uniforms.kind = this.kind
    uniforms.premultiplied = Number(shared.premultiplied)
    uniforms.needsDecode = Number(shared.needsDecode)
    shared.picture.getUvTransform(uniforms.transform)
    if (shared.isUpsideDown) uniforms.transform.premultiply(flipV)
  }
}
