import type { LoadedImage } from './loading/LoadedImage.js'
import { decodeBitmap } from './loading/decode.js'
import { Picture } from './Picture.js'
import { checkSize, sizeWithSide } from './texels.js'

/** A remount, as in StrictMode, comes back within this time and finds its download still running. */
const CANCEL_DELAY_MS = 250
/** A decoded file of more texels than this is not kept once it has been used. */
const MAX_KEPT_TEXELS = 2 ** 23
const SHRUNK_SIDE = 2048

/** A picture that has to be loaded or decoded: a URL or an `<img>`. */
export class FilePicture extends Picture {
  private download?: AbortController
  private cancelTimer?: ReturnType<typeof setTimeout>
  /** Kept for a very large picture only, to decode it again. */
  private file?: Blob
  private shrinking?: Promise<ImageBitmap | undefined>
  private isRestoring = false

  constructor(
    url: string,
    private readonly load: (signal: AbortSignal) => Promise<LoadedImage>,
  ) {
    super()
    this.url = url
  }

  override shrinkImage(): Promise<ImageBitmap | undefined> {
    if (!this.file) return super.shrinkImage()
    this.shrinking ??= this.shrink()
    return this.shrinking
  }

  override restoreImage(): void {
    if (!this.shrinking || this.isRestoring) return
    this.isRestoring = true
    void this.restore().finally(() => (this.isRestoring = false))
  }

  protected start(): void {
    clearTimeout(this.cancelTimer)
    if (this.download || this.isReady || this.error) return
    this.download = new AbortController()
    void this.follow(this.download.signal)
  }

  protected stop(): void {
    if (!this.download) return
    this.cancelTimer = setTimeout(() => {
      this.download?.abort()
      this.download = undefined
    }, CANCEL_DELAY_MS)
  }

  private async follow(signal: AbortSignal): Promise<void> {
    try {
      const { image, width, height, isVector, file, exactImage } = await this.load(signal)
      if (signal.aborted) return
      checkSize(width, height)
      this.image = image
      this.exactImage = exactImage
      this.width = width
      this.height = height
      this.isVector = isVector
      if (width * height > MAX_KEPT_TEXELS) this.file = file
    } catch (cause) {
      if (signal.aborted) return
      this.error = this.explain(cause)
    }
    this.download = undefined
    this.notify()
  }

  private async shrink(): Promise<ImageBitmap | undefined> {
    // After the frame that is using the image.
    await new Promise((resolve) => setTimeout(resolve))
    const whole = this.image as ImageBitmap
    const { width, height } = sizeWithSide(this, SHRUNK_SIDE)
    const shrunk = await createImageBitmap(whole, {
      resizeWidth: width,
      resizeHeight: height,
      resizeQuality: 'medium',
    }).catch(() => undefined)
    if (!shrunk) return undefined
    this.image = shrunk
    // The garbage collector can take half a minute to get to it.
    whole.close()
    return shrunk
  }

  private async restore(): Promise<void> {
    await this.shrinking
    // If memory has run short, the smaller copy goes on showing.
    const image = await decodeBitmap(this.file!).catch(() => undefined)
    if (!image) return
    this.image = image
    this.shrinking = undefined
    this.version++
    this.notify()
  }
}
