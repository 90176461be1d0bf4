import { RGBAFormat, UnsignedByteType, type Matrix3, type Texture } from 'three'
import { isBitmap } from './imageKinds.js'
import type { PictureContext } from './PictureContext.js'
import type { PictureImage } from './PictureSource.js'

/** A data URL can be megabytes long. */
const MAX_URL_IN_MESSAGE = 300

/** One `map`, from the moment it is named. All who show the same source share one. */
export abstract class Picture {
  /** The user's own texture, if that is the source. */
  texture?: Texture
  image?: PictureImage
  /** The same picture, where the browser has rounded the translucent texels of `image`. */
  exactImage?: HTMLImageElement
  /** 0 until the picture is ready. */
  width = 0
  height = 0
  /** Changes whenever the content does. */
  version = 0
  /** An SVG, which can be drawn at any size. */
  isVector = false
  isVideo = false
  /** Whether it may change on any frame, which makes it cheaper to sample than to read. */
  isLive = false
  error?: Error
  /** Set once its failure is old news, so that the next user of its source tries again. */
  isStale = false
  protected url?: string
  /** Whether the image is one that a canvas can draw, or bytes. */
  protected hasContent = true
  private readonly subscribers = new Set<() => void>()

  get isReady(): boolean {
    return this.width > 0 && !this.error
  }

  /** Whether its texels can be had on the CPU. */
  get isReadable(): boolean {
    const { texture } = this
    return !texture || (this.hasContent && texture.format === RGBAFormat && texture.type === UnsignedByteType)
  }

  /** A compressed or float texture. A render target is left out, since nothing tells when it is drawn to. */
  get isReadableOnGpu(): boolean {
    return !this.isReadable && !this.texture!.isRenderTargetTexture
  }

  /** Whether its first row lies at v = 1 under `WebGLRenderer`. */
  get flipY(): boolean {
    return this.flipsIn(undefined)
  }

  protected get isWanted(): boolean {
    return this.subscribers.size > 0
  }

  /** Whether its first row lies at v = 1, as a stock material would have it under that renderer. */
  flipsIn(context: PictureContext | undefined): boolean {
    const { texture } = this
    if (!texture) return true
    if (isBitmap(this.image) && !context?.flipsBitmaps) return false
    return texture.flipY && this.hasContent
  }

  /** The UV transform of the user's texture, brought up to date as a stock material would. */
  getUvTransform(target: Matrix3): Matrix3 {
    const { texture } = this
    if (!texture) return target.identity()
    if (texture.matrixAutoUpdate) texture.updateMatrix()
    return target.copy(texture.matrix)
  }

  /** `onChange` is called when the picture arrives, fails or changes between frames. It loads while it has any. */
  subscribe(onChange: () => void): void {
    const wasWanted = this.isWanted
    this.subscribers.add(onChange)
    if (!wasWanted) this.start()
  }

  unsubscribe(onChange: () => void): void {
    if (this.subscribers.delete(onChange) && !this.isWanted) this.stop()
  }

  /** Catches up with a source that changes without an event. */
  update(): void {}

  /** Lets go of a very large image that has been used. `image` becomes a smaller copy, which this resolves to. */
  async shrinkImage(): Promise<ImageBitmap | undefined> {
    return undefined
  }

  /** Undoes `shrinkImage`. `version` changes when the whole image is back. */
  restoreImage(): void {}

  /** An error that names this picture and the cause. */
  explain(cause: unknown): Error {
    const { name, message = 'it cannot be read' } = Object(cause) as Partial<Error>
    const reason =
      name === 'SecurityError' ? 'it is from another origin, and was loaded without CORS' : message
    const label = this.url ? ` "${this.url.slice(0, MAX_URL_IN_MESSAGE)}"` : ''
    return new Error(`sinekit cannot use the picture${label}: ${reason.replace(/\.$/, '')}.`, { cause })
  }

  /** Call when its error has been told. */
  markReported(): void {
    // Later, so that all who mount along with this user see the same failure.
    setTimeout(() => (this.isStale = true))
  }

  notify(): void {
    for (const onChange of [...this.subscribers]) onChange()
  }

  /** Called for the first subscriber. */
  protected abstract start(): void

  /** Called when the last subscriber has left. */
  protected abstract stop(): void
}
