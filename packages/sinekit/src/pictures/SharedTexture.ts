import { Matrix3, NoColorSpace, Texture, type ColorSpace } from 'three'
import { Users } from '../Users.js'
import { alphaModeOf } from './alpha.js'
import { bleed } from './bleed.js'
import { isBitmap, isCanvas, isDrawnOnGpu, isTexels } from './imageKinds.js'
import type { Picture } from './Picture.js'
import type { PictureContext } from './PictureContext.js'
import { PROBE_SIDE } from './probeAlpha.js'
import { drawOnCanvas, readTexels } from './readTexels.js'
import { MIN_SVG_SIDE, SvgDrawings, svgSideFor } from './SvgDrawings.js'
import { type Size, sizeWithin, sizeWithSide } from './texels.js'
import {
  createDataTexture,
  createVideoTexture,
  isSrgb,
  needsSrgbDecode,
  setSmoothSampling,
} from './textures.js'

/** Older iOS refuses a larger 2D canvas. */
const MAX_CANVAS_SIDE = 4096

const cache = /* @__PURE__ */ new WeakMap<Picture, Map<PictureContext, SharedTexture>>()

/** Replaces the guess for a compressed or float texture, once the GPU has drawn it. */
async function probeAlphaOnGpu(picture: Picture, context: PictureContext): Promise<void> {
  const { texture, version } = picture
  // A render target changes unseen, and a cropped texture, such as an atlas, may show another part next.
  if (isDrawnOnGpu(texture) || !picture.getUvTransform(new Matrix3()).equals(new Matrix3())) return
  const side = Math.min(PROBE_SIDE, picture.width, picture.height)
  const sample = await context.readTexture?.(texture!, side, false).catch(() => undefined)
  if (!sample || picture.version !== version) return
  picture.getAlpha().mode = alphaModeOf(sample)
  picture.notify()
}

/** Whether its texture may be premultiplied, or hold sRGB that the sampler leaves as it is. Throws if it cannot be read. */
export function mayNeedDecoding(picture: Picture): boolean {
  const { mode, isFull } = picture.getAlpha()
  return (
    mode !== 'opaque' ||
    (isBitmap(picture.image) && !isFull) ||
    picture.isVideo ||
    picture.texture?.colorSpace === NoColorSpace
  )
}

/** The texture that shows a picture as it is, for all the flags of one renderer that show it. */
export class SharedTexture {
  texture!: Texture
  /** Whether the shader must divide by alpha, which comes before any decoding. */
  premultiplied = false
  /** Whether v must be flipped to sample it. Renderers differ in which images they can flip themselves. */
  isUpsideDown = false
  readonly users = new Users(() => this.dispose())
  /** Those that are larger than `texture`. */
  private readonly svgDrawings = new SvgDrawings(
    (side) => this.finish(this.createCopy(true, side)) as Texture<Size>,
  )
  /** Absent where the user's texture serves. */
  private own: Texture | undefined = undefined
  /** What the texture was made for. */
  private version = -1
  private texelCount = 0
  private colorSpace: ColorSpace = NoColorSpace

  private constructor(
    readonly picture: Picture,
    readonly context: PictureContext,
  ) {}

  /** Add yourself to the `users` of the result. */
  static of(picture: Picture, context: PictureContext): SharedTexture {
    const byContext = cache.get(picture) ?? new Map<PictureContext, SharedTexture>()
    const shared = byContext.get(context) ?? new SharedTexture(picture, context)
    cache.set(picture, byContext.set(context, shared))
    return shared
  }

  /** Whether the shader must decode sRGB. */
  get needsDecode(): boolean {
    return this.premultiplied
      ? isSrgb(this.pictureColorSpace)
      : needsSrgbDecode(this.texture, this.colorSpace)
  }

  private get pictureColorSpace(): string {
    return this.picture.texture?.colorSpace || this.colorSpace
  }

  /** Follows the picture's content. Throws if that cannot be read. */
  update(): void {
    const { picture, context, own } = this
    const isSameColorSpace = context.colorSpace === this.colorSpace
    if (picture.version === this.version && isSameColorSpace) return

    // A texture that changes would flip between the guess and the answer, so only its first content is read.
    if (!this.texture && !picture.isReadable && !picture.getAlpha().isFull)
      void probeAlphaOnGpu(picture, context)
    const isNextFrame =
      picture.isVideo && own?.image === picture.image && picture.width * picture.height === this.texelCount
    this.colorSpace = context.colorSpace
    if (own && isNextFrame && isSameColorSpace) own.needsUpdate = true
    else this.rebuild()
    this.version = picture.version
    this.texelCount = picture.width * picture.height
  }

  /** The texture for a draw in which the picture's longer side spans `pixels`. Only an SVG has more than one. */
  getTexture(pixels: number): Texture {
    const side = this.picture.isVector ? svgSideFor(pixels) : MIN_SVG_SIDE
    return side > MIN_SVG_SIDE ? this.svgDrawings.get(side) : this.texture
  }

  private dispose(): void {
    this.own?.dispose()
    this.svgDrawings.dispose()
    cache.get(this.picture)!.delete(this.context)
  }

  private rebuild(): void {
    const { picture, context, own: old } = this
    const { texture, width, height } = picture
    const fits = Math.max(width, height) <= context.maxTextureSize
    if (!fits && !picture.isReadable) {
      throw new RangeError(
        `it is too large: its size is ${width} × ${height}, but this GPU allows ${context.maxTextureSize}`,
      )
    }
    this.premultiplied = this.isUpsideDown = false
    if (picture.isVideo && fits) this.own = createVideoTexture(picture, this.colorSpace)
    else this.own = texture && fits && !picture.isVector ? undefined : this.createCopy(fits)

    this.texture = this.own ? this.finish(this.own) : texture!
    old?.dispose()
    this.svgDrawings.dispose()
  }

  /** Readies a texture of the kit's own, which wraps and magnifies as the user's does. */
  private finish(own: Texture): Texture {
    const { wrapS, wrapT, magFilter } = this.picture.texture ?? own
    return Object.assign(own, { wrapS, wrapT, magFilter, needsUpdate: true })
  }

  private createCopy(fits: boolean, svgSide = MIN_SVG_SIDE): Texture {
    const { picture, context } = this
    const texture = isTexels(picture.image)
      ? this.copyTexels()
      : this.copyImage(picture.image!, fits, svgSide)
    setSmoothSampling(texture)
    texture.flipY = false
    texture.premultiplyAlpha = this.premultiplied
    // The sampler would decode colours that are still multiplied by alpha.
    texture.colorSpace = this.premultiplied ? NoColorSpace : this.pictureColorSpace
    this.isUpsideDown = picture.flipsIn(context)
    return texture
  }

  private copyTexels(): Texture {
    const { picture, context } = this
    const texels = readTexels(picture, sizeWithin(picture, context.maxTextureSize))
    return createDataTexture(picture.getAlpha().mode === 'opaque' ? texels : bleed(texels))
  }

  /** Premultiplied, the black of clear texels does not filter into a cut-out's edge. */
  private copyImage(image: CanvasImageSource, fits: boolean, svgSide: number): Texture {
    const { picture, context } = this
    const { mode, isFull } = picture.getAlpha()
    // The kit's own bitmaps are premultiplied. Nothing tells whether the user's is.
    if (isBitmap(image) && fits && (picture.loaded || isFull)) {
      this.premultiplied = !isFull
      return new Texture(image)
    }
    this.premultiplied = mode !== 'opaque'
    const isTooLarge = !isCanvas(image) && picture.width * picture.height > MAX_CANVAS_SIDE ** 2
    const limit = Math.min(context.maxTextureSize, isTooLarge ? MAX_CANVAS_SIDE : Infinity)
    const size = picture.isVector
      ? sizeWithSide(picture, Math.min(svgSide, limit))
      : sizeWithin(picture, limit)
    return new Texture(drawOnCanvas(image, size).canvas)
  }
}
