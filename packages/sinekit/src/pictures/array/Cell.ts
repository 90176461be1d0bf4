import type { AlphaMode } from '../alpha.js'
import { isBitmap, isCanvas, isTexels } from '../imageKinds.js'
import type { LoadedImage } from '../loading/decode.js'
import { inTurn } from '../loading/queue.js'
import { Picture } from '../Picture.js'
import { findReadyPicture, getPicture } from '../pictureCache.js'
import type { PictureImage, PictureSource } from '../PictureSource.js'
import { drawOnCanvas } from '../readTexels.js'
import { MAX_SIDE } from './arrayLayout.js'

export const NO_INDEX = -1

/** Absent for a source that is not the user's to close or to reuse. */
function copyOf(source: PictureSource): PictureImage | undefined {
  if (isTexels(source)) return { data: source.data.slice(), width: source.width, height: source.height }
  if (!isCanvas(source) && !isBitmap(source)) return undefined
  const [width, height] = [Math.min(source.width, MAX_SIDE), Math.min(source.height, MAX_SIDE)]
  return drawOnCanvas(source, { width, height }).canvas
}

/** One picture's place in a `PictureArray`. */
export class Cell {
  /** Its place in the texture. */
  index = NO_INDEX
  /** The place of the picture that it replaces. Taking that one leaves others theirs for as long as they need them. */
  preferredIndex = NO_INDEX
  aspect = 1
  alphaMode: AlphaMode = 'opaque'
  /** Whether the GPU has it. */
  shown = false
  /** The message that was reported, while the picture cannot be used. */
  failure: string | undefined = undefined
  /** Held while it loads or can still change. */
  picture: Picture | undefined = undefined
  /** The `cellVersion` of its texels. Absent while they must be drawn again. */
  version: number | string | undefined = undefined
  isReadingOnGpu = false
  /** Whether its picture was still on its way when it was asked for. Any other must show in the next frame. */
  isAwaited = false
  /** A canvas, a bitmap or texels as they were given. The cell is drawn from it at any later resolution too. */
  copy: PictureImage | undefined = undefined
  private copyVersion = 0
  /** Why this version of the picture cannot be drawn into a cell. Other users may still show it. */
  refusal: Error | undefined = undefined
  /** Decodes a URL's file again, so that a large image need not be kept for a change of resolution. */
  private reload: LoadedImage['reload'] = undefined

  constructor(
    readonly source: PictureSource,
    private readonly onPictureChange: () => void,
  ) {}

  get hasUrl(): boolean {
    return typeof this.source === 'string'
  }

  hold(): void {
    const { source, reload } = this
    if (this.picture) return
    this.picture =
      reload && !findReadyPicture(source as string)
        ? new Picture(source, (signal) => inTurn(signal, reload))
        : getPicture(source)
    this.picture.subscribe(this.onPictureChange)
    this.isAwaited = !this.picture.isReady
  }

  /** Catches up with the picture that it holds. */
  update(): void {
    const picture = this.picture!
    picture.update()
    if (!picture.isReady || picture.version === this.copyVersion) return
    this.copyVersion = picture.version
    this.refusal = undefined
    try {
      this.copy = copyOf(this.source)
    } catch (cause) {
      this.refusal = picture.errorFor(cause)
    }
  }

  release(): void {
    this.picture?.unsubscribe(this.onPictureChange)
    if (this.hasUrl) this.reload ??= this.picture?.loaded?.reload
    // An object may change while nobody follows it.
    else this.version = undefined
    this.picture = this.copy = this.refusal = undefined
    this.copyVersion = 0
  }
}
