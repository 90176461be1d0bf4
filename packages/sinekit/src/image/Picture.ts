import { RGBAFormat, UnsignedByteType, type CompressedTexture, type Texture } from 'three'
import { fetchImage, toBitmap } from './fetchImage.js'
import { checkSize, checkTexels, type Texels } from './texels.js'

/** Anything that can be passed as `map`. */
export type PictureSource =
  | string
  | Texture
  | Texels
  | HTMLImageElement
  | HTMLCanvasElement
  | OffscreenCanvas
  | ImageBitmap
  | HTMLVideoElement

type PictureImage = Exclude<PictureSource, string | Texture>

/** Told by shape, not by class, so that elements of other windows count and no DOM is needed. */
type AnyImage = Partial<Texels & HTMLImageElement & HTMLVideoElement & HTMLCanvasElement & VideoFrame>

const isSvgElement = (image?: AnyImage): boolean =>
  /^data:image\/svg|^[^?#]*\.svg($|[?#])/i.test(image?.currentSrc || image?.src || '')

/** One `map`, from the moment it is named. It holds nothing on the GPU. */
export class Picture {
  /** The user's own texture, if that is the source. */
  readonly texture?: Texture
  image?: PictureImage
  /** 0 until the picture is ready. */
  width = 0
  height = 0
  /** Changes whenever the content does. */
  version = 0
  /** An SVG, which can be drawn at any size. */
  vector = false
  /** Settles, never rejecting, once it is decoded or has failed. */
  loading?: Promise<void>
  error?: Error
  private svgElement?: AnyImage

  constructor(
    private readonly source: PictureSource,
    turn?: () => Promise<void>,
  ) {
    const element = source as HTMLImageElement
    if (typeof source === 'string') this.load(fetchImage(source, turn))
    else if ((source as Texture).isTexture) this.texture = source as Texture
    else if (element.tagName === 'IMG') {
      // The file tells what an element cannot: an SVG's true size, or why it is broken.
      const refetch = (): Promise<PictureImage> => fetchImage(element.currentSrc || element.src)
      const decode = async (): Promise<PictureImage> => {
        await element.decode()
        const bitmap = await toBitmap(element)
        // Firefox gives this size to an SVG that states none.
        return bitmap.width === 300 && bitmap.height === 150 ? refetch().catch(() => bitmap) : bitmap
      }
      this.load(isSvgElement(element as AnyImage) ? refetch() : decode().catch(refetch))
    } else this.image = source as PictureImage
    this.sync()
  }

  get video(): boolean {
    return (this.image as AnyImage | undefined)?.videoWidth !== undefined
  }

  /** Whether its texels can be had on the CPU. */
  get readable(): boolean {
    const { texture } = this
    return (
      !texture ||
      (texture.format === RGBAFormat &&
        texture.type === UnsignedByteType &&
        !texture.isRenderTargetTexture &&
        !(texture as CompressedTexture).isCompressedTexture &&
        !('isFramebufferTexture' in texture))
    )
  }

  /** Whether it may change on any frame, which makes it cheaper to sample than to read. */
  get live(): boolean {
    return this.video || !this.readable || (!!this.texture && 'getContext' in this.image!)
  }

  /** Whether its first row lies at v = 1. `WebGLRenderer` flips neither bitmaps nor what is already on the GPU. */
  get flipY(): boolean {
    return !this.texture || (this.texture.flipY && this.readable && !('close' in this.image!))
  }

  /** Catches up with a source that changes: a texture, a canvas or a video. */
  sync(): void {
    const { texture } = this
    if (texture) {
      const image = texture.image as AnyImage | undefined
      if (image !== this.svgElement && image?.tagName === 'IMG' && isSvgElement(image)) {
        this.svgElement = image
        this.load(fetchImage(image.currentSrc || image.src!))
      }
      if (!image || image !== this.svgElement) {
        this.image = image as PictureImage
        this.vector = false
      }
    }
    const image = this.image as AnyImage | undefined
    if (!image || this.error) return
    try {
      if (this.video) {
        if (image.error) throw Error(`the video cannot be played (${image.error.message})`)
        if (image.readyState! < 2 || image.seeking) return
        this.version = image.currentTime!
      } else if (texture) {
        if ((!texture.version && !texture.isRenderTargetTexture) || image.complete === false) return
        this.version = texture.version
      }
      const width = image.videoWidth ?? image.naturalWidth ?? image.displayWidth ?? image.width!
      const height = image.videoHeight ?? image.naturalHeight ?? image.displayHeight ?? image.height!
      if (width === undefined) throw Error('it is not a URL, texture, image, canvas, video or texels')
      if (image.data && this.readable) checkTexels(image as Texels)
      checkSize(width, height)
      this.width = width
      this.height = height
    } catch (cause) {
      this.error = this.explain(cause)
    }
  }

  /** An error that names this picture and the cause. */
  explain(cause: unknown): Error {
    const url = typeof this.source === 'string' ? this.source : (this.source as AnyImage).src
    const name = url === undefined ? '' : ` "${url.startsWith('data:') ? url.slice(0, 40) : url}"`
    const { name: kind, message } = cause as Error
    const reason = kind === 'SecurityError' ? 'it comes from another origin without CORS' : message
    return Error(`sinekit cannot use the picture${name}: ${reason}.`, { cause })
  }

  private load(decoding: Promise<PictureImage>): void {
    this.loading = decoding
      .then(
        (image) => {
          this.image = image
          this.vector = 'src' in image
        },
        (cause) => void (this.error = this.explain(cause)),
      )
      .then(() => {
        this.loading = undefined
        this.sync()
      })
  }
}
