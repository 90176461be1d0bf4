import type { AlphaMode } from '../alpha.js'
import { Picture, type Load } from '../Picture.js'
import { getPicture } from '../pictureCache.js'
import type { PictureSource } from '../PictureSource.js'

export const NO_INDEX = -1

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
  /** Decodes a URL's file again, so that a large image need not be kept for a change of resolution. */
  private reload: Load | undefined = undefined

  constructor(
    readonly source: PictureSource,
    private readonly onPictureChange: () => void,
  ) {}

  get hasUrl(): boolean {
    return typeof this.source === 'string'
  }

  hold(): void {
    this.picture ??= this.reload ? new Picture(this.source, this.reload) : getPicture(this.source)
    this.picture.subscribe(this.onPictureChange)
  }

  release(): void {
    this.picture?.unsubscribe(this.onPictureChange)
    if (this.hasUrl) this.reload ??= this.picture?.loaded?.reload
    // An object may change while nobody follows it.
    else this.version = undefined
    this.picture = undefined
  }
}
