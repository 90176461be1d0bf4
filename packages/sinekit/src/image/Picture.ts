import { RGBAFormat, UnsignedByteType, type Texture } from 'three'
import { fetchImage, toBitmap } from './fetchImage.js'
import type { PictureTexture } from './PictureTexture.js'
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

const urlOf = (element: AnyImage): string => element.currentSrc || element.src!
const isSvg = (element: AnyImage): boolean => /^data:image\/svg|^[^?#]*\.svg($|[?#])/i.test(urlOf(element))

/** The file tells what an element cannot: an SVG's true size, or why it is broken. */
function decodeElement(element: HTMLImageElement): Promise<PictureImage> {
  const refetch = (): Promise<PictureImage> => fetchImage(urlOf(element as AnyImage))
  if (isSvg(element as AnyImage)) return refetch()
  return (
    element
      .decode()
      .then(() => toBitmap(element))
      // Firefox gives this size to an SVG that states none.
      .then(
        (bitmap) => (bitmap.width === 300 && bitmap.height === 150 ? refetch().catch(() => bitmap) : bitmap),
        refetch,
      )
  )
}

/** One `map`, from the moment it is named. */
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
  vector?: boolean
  /** Settles, never rejecting, once it is decoded or has failed. */
  loading?: Promise<void>
  error?: Error
  /** Set once its failure has been told, so that the next user of its source tries again. */
  givenUp?: boolean
  /** While any flag shows it. */
  shownBy?: PictureTexture
  private svgElement?: AnyImage

  constructor(
    private readonly source: PictureSource,
    turn?: () => Promise<void>,
  ) {
    if (typeof source === 'string') this.follow(fetchImage(source, turn))
    else if ((source as Texture).isTexture) this.texture = source as Texture
    else if ((source as AnyImage).tagName === 'IMG') this.follow(decodeElement(source as HTMLImageElement))
    else this.image = source as PictureImage
    this.sync()
  }

  get video(): boolean {
    return (this.image as AnyImage | undefined)?.videoWidth !== undefined
  }

  /** Whether its texels can be had on the CPU. */
  get isReadable(): boolean {
    const { texture, image } = this
    // Compressed, render-target and framebuffer textures have a plain object with no data for an image.
    return (
      !texture ||
      (texture.format === RGBAFormat &&
        texture.type === UnsignedByteType &&
        ('data' in image! || image!.constructor !== Object))
    )
  }

  /** Whether it may change on any frame, which makes it cheaper to sample than to read. */
  get live(): boolean {
    return this.video || !this.isReadable || (!!this.texture && 'getContext' in this.image!)
  }

  /** Whether its first row lies at v = 1. `WebGLRenderer` flips neither bitmaps nor what is already on the GPU. */
  get flipY(): boolean {
    return !this.texture || (this.texture.flipY && this.isReadable && !('close' in this.image!))
  }

  /** Catches up with a source that changes: a texture, a canvas or a video. */
  sync(): void {
    const { texture } = this
    if (texture) {
      const image = texture.image as AnyImage | undefined
      if (image !== this.svgElement && image?.tagName === 'IMG' && isSvg(image)) {
        this.svgElement = image
        this.follow(fetchImage(urlOf(image)))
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
      if (image.data && this.isReadable) checkTexels(image as Texels)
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
    const { name, message } = cause as Error
    const reason = name === 'SecurityError' ? 'the server sends no CORS header' : message
    // A data URL can be megabytes long.
    return Error(`sinekit cannot use the picture${url ? ` "${url.slice(0, 300)}"` : ''}: ${reason}.`, {
      cause,
    })
  }

  private follow(decoding: Promise<PictureImage>): void {
    this.loading = decoding
      .then(
        (image) => {
          this.image = image
          this.vector = 'src' in image
          this.sync()
        },
        (cause) => void (this.error = this.explain(cause)),
      )
      .then(() => (this.loading = undefined))
  }
}
