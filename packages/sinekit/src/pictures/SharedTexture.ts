import { MathUtils, NoColorSpace, Texture, type ColorSpace } from 'three'
import type { AlphaMode } from './alpha.js'
import { bleed } from './bleed.js'
import { drawOnCanvas, scalableWithAlpha } from './canvas.js'
import { isBitmap, isTexels, widthOf } from './imageKinds.js'
import type { Picture } from './Picture.js'
import type { PictureContext } from './PictureContext.js'
import { probeAlpha, probeAlphaOnGpu } from './probeAlpha.js'
import { resample } from './resample.js'
import { sizeWithin, sizeWithSide, type Size } from './texels.js'
import {
  createDataTexture,
  createVideoTexture,
  isSrgb,
  needsSrgbDecode,
  setSmoothSampling,
} from './textures.js'

/** A picture that keeps changing is searched for alpha no more often than this. */
const PROBE_INTERVAL_MS = 250
const MIN_VECTOR_SIDE = 128
const MAX_VECTOR_SIDE = 2048
/** Texels to a pixel. Filtering blurs a picture that has only one. */
const VECTOR_OVERSAMPLING = 1.5
/** An SVG is drawn smaller again once it has been far too large for this long. */
const SHRINK_AFTER_MS = 2000

const vectorSideFor = (pixels: number): number =>
  MathUtils.ceilPowerOfTwo(MathUtils.clamp(pixels * VECTOR_OVERSAMPLING, MIN_VECTOR_SIDE, MAX_VECTOR_SIDE))

const cache = /* @__PURE__ */ new WeakMap<PictureContext, WeakMap<Picture, SharedTexture>>()

/** The texture that shows a picture as it is, for all the flags of one renderer that show it. */
export class SharedTexture {
  texture!: Texture
  alphaMode: AlphaMode = 'opaque'
  premultiplied = false
  /** Whether v must be flipped to sample it. Renderers differ in which images they can flip themselves. */
  isUpsideDown = false
  private users = 0
  /** Absent where the user's texture serves. */
  private own?: Texture
  /** The picture's bitmap, from when a texture is made of it until that is uploaded. */
  private awaitingUpload?: ImageBitmap
  /** What the texture was made for. */
  private version?: number
  private width = 0
  private height = 0
  private isVector = false
  private colorSpace: ColorSpace = NoColorSpace
  private probedAt = -Infinity
  private probeTimer?: ReturnType<typeof setTimeout>
  private hasAskedGpu = false
  private vectorSide = MIN_VECTOR_SIDE
  private largestRequest = 0
  private requestsSince = 0

  private constructor(
    readonly picture: Picture,
    readonly context: PictureContext,
  ) {}

  /** Call `release` on the result when done. */
  static acquire(picture: Picture, context: PictureContext): SharedTexture {
    const textures = cache.get(context) ?? new WeakMap<Picture, SharedTexture>()
    const shared = textures.get(picture) ?? new SharedTexture(picture, context)
    cache.set(context, textures.set(picture, shared))
    shared.users++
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

  release(): void {
    if (--this.users > 0) return
    clearTimeout(this.probeTimer)
    this.own?.dispose()
    cache.get(this.context)!.delete(this.picture)
  }

  /** Follows the picture's content. Throws if that cannot be read. */
  update(): void {
    const { picture, context } = this
    const isSameShape =
      picture.width === this.width &&
      picture.height === this.height &&
      picture.isVector === this.isVector &&
      context.colorSpace === this.colorSpace
    if (isSameShape && picture.version === this.version) {
      if (this.vectorSide > MIN_VECTOR_SIDE) this.shrinkIfFar()
      // Another user had the picture shrunk, which closed the bitmap before this texture was uploaded.
      if (this.awaitingUpload?.width === 0 && this.awaitingUpload !== picture.image) this.rebuild()
      return
    }
    this.colorSpace = context.colorSpace
    this.probe(isSameShape && picture.isLive)
    if (isSameShape && picture.isVideo && this.own && this.own.image === picture.image)
      this.own.needsUpdate = true
    else this.rebuild()
    this.version = picture.version
    this.width = picture.width
    this.height = picture.height
    this.isVector = picture.isVector
  }

  /** Draws an SVG again if it is about to be seen larger than it was drawn. */
  requestSize(pixels: number): void {
    if (!this.isVector || !(pixels > this.largestRequest)) return
    this.largestRequest = pixels
    if (vectorSideFor(pixels) <= this.vectorSide) return
    this.vectorSide = vectorSideFor(pixels)
    this.requestsSince = performance.now()
    this.rebuild()
  }

  private shrinkIfFar(): void {
    const now = performance.now()
    if (now - this.requestsSince < SHRINK_AFTER_MS) return
    const side = vectorSideFor(this.largestRequest)
    this.largestRequest = 0
    this.requestsSince = now
    // One step of slack keeps a flag at the boundary from being drawn over and over.
    if (side * 2 >= this.vectorSide) return
    this.vectorSide = side
    this.rebuild()
  }

  private probe(mayWait: boolean): void {
    const wait = this.probedAt + PROBE_INTERVAL_MS - performance.now()
    if (mayWait && wait > 0) {
      this.probeTimer ??= setTimeout(() => this.probeLate(), wait)
      return
    }
    clearTimeout(this.probeTimer)
    this.probeTimer = undefined
    this.alphaMode = probeAlpha(this.picture)
    this.probedAt = performance.now()
    // A texture that changes would flip between the guess and the answer, so only its first content is read.
    if (this.alphaMode !== 'opaque' && !this.hasAskedGpu) void this.probeOnGpu()
  }

  private async probeOnGpu(): Promise<void> {
    const { picture, context } = this
    const { version } = picture
    this.hasAskedGpu = true
    const alphaMode = await probeAlphaOnGpu(picture, context)
    if (!alphaMode || picture.version !== version || this.users === 0) return
    this.alphaMode = alphaMode
    picture.notify()
  }

  /** The last change of a burst must be looked at too, even if no frame follows it. */
  private probeLate(): void {
    const before = this.alphaMode
    try {
      this.probe(false)
      if (this.alphaMode === before) return
    } catch {
      // The next frame meets the same error, and reports it.
    }
    this.version = undefined
    this.picture.notify()
  }

  private rebuild(): void {
    const { picture, context, own: old } = this
    const fits = Math.max(picture.width, picture.height) <= context.maxTextureSize
    this.awaitingUpload = undefined
    this.premultiplied = false
    this.isUpsideDown = false
    if (picture.isVideo && fits) {
      this.own = createVideoTexture(picture, this.colorSpace)
    } else if (picture.texture && !picture.isVector && fits) {
      this.own = undefined
    } else if (picture.isReadable) {
      this.own = this.createCopy()
    } else {
      throw new RangeError(
        `it is too large: its size is ${picture.width} × ${picture.height}, but this GPU allows ${context.maxTextureSize}`,
      )
    }
    if (this.own) {
      if (picture.texture) {
        this.own.wrapS = picture.texture.wrapS
        this.own.wrapT = picture.texture.wrapT
      }
      this.own.needsUpdate = true
    }
    this.texture = this.own ?? picture.texture!
    // A pass that is being recorded may already have drawn with the old one.
    if (old) queueMicrotask(() => old.dispose())
  }

  private createCopy(): Texture {
    const { picture, context } = this
    const size = picture.isVector
      ? sizeWithSide(picture, Math.min(this.vectorSide, context.maxTextureSize))
      : sizeWithin(picture, context.maxTextureSize)
    const image = picture.image!
    let texture: Texture
    if (isTexels(image)) {
      const texels = resample(image, size.width, size.height)
      texture = createDataTexture(this.alphaMode === 'opaque' ? texels : bleed(texels))
    } else {
      texture = this.createImageTexture(image, size)
    }
    setSmoothSampling(texture)
    texture.flipY = false
    // The sampler would decode colours that are still multiplied by alpha.
    texture.colorSpace = this.premultiplied ? NoColorSpace : this.pictureColorSpace
    this.isUpsideDown = picture.flipsIn(context)
    return texture
  }

  private createImageTexture(image: CanvasImageSource & Size, size: Size): Texture {
    const { picture } = this
    // Premultiplied, the black of clear texels does not filter into a cut-out's edge.
    this.premultiplied = this.alphaMode !== 'opaque'
    const isUsable = isBitmap(image) && !this.premultiplied && image.width <= size.width
    const source = this.premultiplied ? scalableWithAlpha(image, size) : image
    const canvas = isUsable ? undefined : drawOnCanvas(source, size).canvas
    const texture = new Texture<unknown>(canvas ?? image)
    texture.premultiplyAlpha = this.premultiplied
    if (isUsable) this.awaitingUpload = image

    let hasShrunk = widthOf(image) < picture.width
    texture.onUpdate = async () => {
      if (texture === this.own) this.awaitingUpload = undefined
      // The copy is uploaded after a remount or a lost context, or by a second renderer.
      if (hasShrunk) return picture.restoreImage()
      const shrunk = await picture.shrinkImage()
      if (!shrunk) return
      texture.image = shrunk
      hasShrunk = true
      // This frees its memory at once.
      if (canvas) canvas.width = 0
    }
    return texture
  }
}
