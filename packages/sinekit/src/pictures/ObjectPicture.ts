import {
  heightOf,
  isCanvas,
  isDrawable,
  isImageElement,
  isTexels,
  isTexture,
  isVideoElement,
  widthOf,
} from './imageKinds.js'
import { loadFileOfElement, showsSvg } from './loading/loadElement.js'
import { Picture } from './Picture.js'
import type { PictureImage } from './PictureSource.js'
import { checkSize, checkTexels } from './texels.js'

/** A `Texture` sends no event when its image arrives. */
const POLL_MS = 30
const VIDEO_EVENTS = ['loadeddata', 'seeked', 'resize', 'error']
const HAVE_CURRENT_DATA = 2

/** A picture that the user holds in memory: texels, a canvas, a bitmap, a video or a `Texture`. */
export class ObjectPicture extends Picture {
  /** What the source holds. For an SVG in a texture, `image` is a copy of it that draws sharply. */
  private given: unknown
  private isLoadingSvg = false
  private pollTimer?: ReturnType<typeof setTimeout>

  /** @param source Any value at all. One that is no picture sets `error`. */
  constructor(private readonly source: unknown) {
    super()
    this.read()
  }

  override update(): void {
    if (this.texture || this.isVideo) this.read()
  }

  protected start(): void {
    this.update()
    if (this.isVideo) {
      const video = this.image as HTMLVideoElement
      for (const type of VIDEO_EVENTS) video.addEventListener(type, this.onSourceEvent)
    }
    this.pollWhileEmpty()
  }

  protected stop(): void {
    clearTimeout(this.pollTimer)
    if (this.isVideo) {
      const video = this.image as HTMLVideoElement
      for (const type of VIDEO_EVENTS) video.removeEventListener(type, this.onSourceEvent)
    }
  }

  private readonly onSourceEvent = (): void => {
    this.read()
    this.notify()
  }

  private pollWhileEmpty(): void {
    if (!this.texture || this.isVideo || this.isReady || this.error) return
    this.pollTimer = setTimeout(() => {
      this.start()
      if (this.isReady || this.error) this.notify()
    }, POLL_MS)
  }

  private read(): void {
    if (this.error) return
    try {
      const { source } = this
      if (isTexture(source)) this.texture = source
      const given = this.texture ? this.texture.image : source
      if (this.texture && !given) return
      if (given !== this.given || !this.image) this.take(given)
      if (this.hasFrame()) this.measure()
    } catch (cause) {
      this.error = this.explain(cause)
    }
  }

  private take(given: unknown): void {
    const hasContent = isDrawable(given) || (isTexels(given) && given.data !== null)
    if (!hasContent && !this.texture) {
      throw new TypeError('it is not a URL, texture, image, canvas, video or texels')
    }
    this.given = given
    this.image = given as PictureImage
    this.hasContent = hasContent
    this.isVector = false
    this.isVideo = isVideoElement(given)
    this.isLive = this.isVideo || !this.isReadable || (!!this.texture && isCanvas(given))
    this.url = isVideoElement(given) || isImageElement(given) ? given.currentSrc || given.src : undefined
    this.isLoadingSvg = isImageElement(given) && showsSvg(given)
    if (this.isLoadingSvg) void this.loadSvg(given as HTMLImageElement)
  }

  private async loadSvg(element: HTMLImageElement): Promise<void> {
    // Where the file cannot be had again, the element itself serves.
    const loaded = await loadFileOfElement(element).catch(() => undefined)
    if (this.given !== element) return
    this.image = loaded?.image ?? element
    this.isVector = true
    this.isLoadingSvg = false
    this.onSourceEvent()
  }

  private hasFrame(): boolean {
    const { texture, image } = this
    if (isVideoElement(image)) {
      if (image.error) throw new Error(`the video cannot be played (${image.error.message})`)
      return image.readyState >= HAVE_CURRENT_DATA && !image.seeking
    }
    if (this.isLoadingSvg || (isImageElement(image) && !image.complete)) return false
    return !texture || texture.version > 0 || texture.isRenderTargetTexture
  }

  private measure(): void {
    const image = this.image!
    const width = widthOf(image)
    const height = heightOf(image)
    if (isTexels(image) && this.isReadable) checkTexels(image)
    else checkSize(width, height)
    this.width = width
    this.height = height
    this.version = isVideoElement(image) ? image.currentTime : (this.texture?.version ?? 0)
  }
}
