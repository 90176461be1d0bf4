import { RGBAFormat, UnsignedByteType, type Matrix3, type Texture } from 'three'
import { Users } from '../Users.js'
import {
  isBitmap,
  isCanvas,
  isClosedBitmap,
  isDrawable,
  isDrawnOnGpu,
  isImageElement,
  isTexels,
  isTexture,
  isVideoElement,
  sizeOf,
  urlOf,
} from './imageKinds.js'
import type { LoadedImage } from './loading/decode.js'
import { loadElement, showsSvg } from './loading/loadFile.js'
import type { PictureContext } from './PictureContext.js'
import type { PictureContent, PictureImage } from './PictureSource.js'
import { type Alpha, probeAlpha, quarterSecondOf } from './probeAlpha.js'
import { checkSize, checkTexels, type Size } from './texels.js'
import { hasLoaded, watchElement } from './watchElement.js'

/** A remount, as in StrictMode, comes back within this time and finds its download still running. */
const CANCEL_DELAY_MS = 250
/** A data URL can be megabytes long. */
const MAX_URL_IN_MESSAGE = 300

/** For a texture that has no image to measure. */
const UNKNOWN_SIZE = { width: 512, height: 512 }

export type Load = (signal: AbortSignal) => Promise<LoadedImage>

/**
 * One `map`, of any form. It follows its source while it has subscribers. Each change makes a new `version`, and
 * errors and alpha belong to that version alone.
 */
export class Picture implements PictureContent {
  /** The user's own texture, if that is the source. */
  readonly texture: Texture | undefined
  version = 0
  image: PictureImage | undefined = undefined
  /** 0 while there is nothing to show. */
  width = 0
  height = 0
  error: Error | undefined = undefined
  /** Present if the kit decoded `image` itself. */
  loaded: LoadedImage | undefined = undefined
  /** Called when the last subscriber has left. */
  onUnused: (() => void) | undefined = undefined
  private readonly subscribers = new Users<() => void>(() => this.stop())
  private alpha: Alpha | undefined = undefined
  /** The source, or the image of a texture, and that texture's version when they were last read. */
  private given: unknown = undefined
  private textureVersion: number | undefined = undefined
  /** A canvas or a render target, which is resized with no event. */
  private resizable: Size | undefined = undefined
  private stopWatching: (() => void) | undefined = undefined
  private download: AbortController | undefined = undefined
  private cancelTimer: ReturnType<typeof setTimeout> | undefined = undefined

  /**
   * @param source Any value at all. One that is no picture sets `error`.
   * @param loadUrl How to load a source that is a URL.
   */
  constructor(
    private readonly source: unknown,
    private readonly loadUrl?: Load,
  ) {
    this.texture = isTexture(source) ? source : undefined
  }

  get isReady(): boolean {
    return this.width > 0 && !this.error
  }

  /** An SVG, which can be drawn at any size. */
  get isVector(): boolean {
    return this.loaded?.isVector === true
  }

  get isVideo(): boolean {
    return isVideoElement(this.image)
  }

  /** Whether it may change on any frame, which makes it cheaper to sample than to read. */
  get isLive(): boolean {
    return this.isVideo || !this.isReadable || (!!this.texture && isCanvas(this.image))
  }

  /** Whether it can change with no event, so that `update` must look in every frame. */
  get needsPolling(): boolean {
    return this.texture !== undefined || this.resizable !== undefined || this.isVideo
  }

  /** Whether its texels can be had on the CPU. Those of a compressed or float texture cannot, nor those that only the GPU holds. */
  get isReadable(): boolean {
    const { texture, image } = this
    if (!texture) return true
    const hasContent = isTexels(image) ? image.data !== null : isDrawable(image) && !isClosedBitmap(image)
    return hasContent && texture.format === RGBAFormat && texture.type === UnsignedByteType
  }

  /**
   * Throws if the browser forbids reading the picture.
   *
   * @param image A copy to read in place of its own.
   */
  getAlpha(image = this.image): Alpha {
    return (this.alpha ??= probeAlpha(this, image))
  }

  /** Whether its first row lies at v = 1, as a stock material has it. With no `context`, under `WebGLRenderer`. */
  flipsIn(context?: PictureContext): boolean {
    const { texture, image } = this
    if (!texture) return true
    if (isBitmap(image) && !context?.flipsBitmaps) return false
    return texture.flipY && (isDrawable(image) || (isTexels(image) && image.data !== null))
  }

  /** The UV transform of the user's texture, brought up to date as a stock material would. */
  getUvTransform(target: Matrix3): Matrix3 {
    const { texture } = this
    if (!texture) return target.identity()
    if (texture.matrixAutoUpdate) texture.updateMatrix()
    return target.copy(texture.matrix)
  }

  /** Whether a canvas on demand must go on: a video plays, or a texture or a canvas will fill with no event. */
  needsFrames(paused: boolean): boolean {
    if (this.stopWatching) return !paused && isVideoElement(this.image) && !this.image.paused
    return !this.isReady && !this.error && !this.download
  }

  /** `onChange` is called when the picture arrives, fails or changes between frames. */
  subscribe(onChange: () => void): void {
    const isFirst = this.subscribers.size === 0
    this.subscribers.add(onChange)
    if (!isFirst) return
    clearTimeout(this.cancelTimer)
    if (!this.loadUrl) this.read(true)
    else if (!this.download && this.version === 0) void this.load(this.loadUrl)
  }

  unsubscribe(onChange: () => void): void {
    this.subscribers.delete(onChange)
  }

  /** Catches up with a source that changes without an event. */
  update(): void {
    const { texture, resizable } = this
    if (texture && texture.image !== this.given) return this.read(true)
    const isResized = resizable && (resizable.width !== this.width || resizable.height !== this.height)
    if (isResized || texture?.version !== this.textureVersion) this.read(false)
  }

  /** The error that a user gets if `cause` keeps it from being shown. */
  errorFor(cause: unknown): Error {
    const { name, message = 'it cannot be read' } = Object(cause) as Partial<Error>
    const reason =
      name === 'SecurityError' ? 'it is from another origin, and was loaded without CORS' : message
    const url = urlOf(this.given ?? this.source)
    const label = url ? ` "${url.slice(0, MAX_URL_IN_MESSAGE)}"` : ''
    return new Error(`sinekit cannot use the picture${label}: ${reason.replace(/\.$/, '')}.`, { cause })
  }

  notify(): void {
    for (const onChange of [...this.subscribers]) onChange()
  }

  private stop(): void {
    this.stopWatching?.()
    this.onUnused?.()
    if (this.download) this.cancelTimer = setTimeout(() => this.cancel(), CANCEL_DELAY_MS)
  }

  private cancel(): void {
    this.download?.abort()
    this.download = undefined
  }

  /** @param isNewImage Whether the image itself is another, and not only its content. */
  private read(isNewImage: boolean): void {
    const { texture } = this
    const given = (this.given = texture ? texture.image : this.source)
    this.textureVersion = texture?.version
    try {
      if (isNewImage) this.watch(given)
      // An <img> is decoded into a copy. One in a texture is used as it is, unless it would be blurred.
      if (!isImageElement(given) || (texture && !showsSvg(given))) this.measure(given as PictureImage)
      else if (isNewImage && given.complete) void this.load((signal) => loadElement(given, signal))
    } catch (cause) {
      this.error = this.errorFor(cause)
    }
  }

  private watch(given: unknown): void {
    this.cancel()
    this.stopWatching?.()
    this.stopWatching = watchElement(given, {
      onContent: () => {
        this.read(isImageElement(given))
        this.notify()
      },
      onVideoFrame: () => this.read(false),
    })
    this.resizable = isCanvas(given) || (given && isDrawnOnGpu(this.texture)) ? (given as Size) : undefined
  }

  private measure(image: PictureImage): void {
    const { texture } = this
    if (!texture && !isDrawable(image) && !isTexels(image)) {
      throw new TypeError('it is not a URL, texture, image, canvas, video or texels')
    }
    // A video that seeks goes on showing its last frame.
    if (!hasLoaded(image) && image === this.image) return
    const isEmpty = !isDrawnOnGpu(texture) && (!image || !hasLoaded(image) || texture?.version === 0)
    this.startVersion(image, isEmpty ? { width: 0, height: 0 } : this.getSize(image))
    if (isEmpty || (this.resizable && this.width * this.height === 0)) this.width = this.height = 0
    else if (isTexels(image) && this.isReadable) checkTexels(image)
    else checkSize(this.width, this.height)
  }

  private getSize(image: PictureImage): Size {
    if (!this.texture || (image && !isClosedBitmap(image))) return sizeOf(image)
    // A `GPUTexture` knows its size, and a bitmap may have been measured before it was closed.
    const known = (Reflect.get(this.texture, 'sourceTexture') as Partial<Size> | undefined) ?? this
    return known.width ? (known as Size) : UNKNOWN_SIZE
  }

  private async load(load: Load): Promise<void> {
    const { signal } = (this.download = new AbortController())
    try {
      const loaded = await load(signal)
      if (signal.aborted) return
      this.startVersion(loaded.image, loaded)
      this.loaded = loaded
      checkSize(this.width, this.height)
    } catch (cause) {
      if (signal.aborted) return
      this.version++
      this.error = this.errorFor(cause)
    }
    this.download = undefined
    this.notify()
  }

  private startVersion(image: PictureImage, { width, height }: Size): void {
    // Reading a video back is slow, so its frames share their alpha for a quarter of a second of its own time.
    if (!isVideoElement(image) || this.alpha?.videoQuarter !== quarterSecondOf(image)) this.alpha = undefined
    this.version++
    this.image = image
    this.width = width
    this.height = height
    this.error = this.loaded = undefined
  }
}
