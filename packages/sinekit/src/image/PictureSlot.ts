import { callback, unchecked, type Rules } from '../shared/rules.js'
import { openPicture } from './openPicture.js'
import type { Picture, PictureSource } from './Picture.js'

export interface PictureOptions {
  /**
   * A URL, `Texture`, image, canvas, `ImageBitmap`, video, or `{ data, width, height }` with RGBA bytes, top
   * row first. It is shown upright; a `Texture` lies as it would in a stock material.
   */
  map?: PictureSource | null
  /** Called when a picture cannot be used. By default the error is logged once. */
  onError?: (error: Error) => void
}

export const pictureRules: Rules<PictureOptions> = { map: unchecked, onError: callback }

/** Textures and videos send no event that holds for all of them when they become ready. */
const POLL_MS = 30

/** Follows one `map` option: keeps the old picture until the next is ready, and reports each failure once. */
export class PictureSlot {
  /** The picture to draw now. */
  picture?: Picture
  private wanted?: Picture
  private given?: PictureOptions
  private timer?: ReturnType<typeof setTimeout>

  /** @param onSettled Called when a picture arrives or fails between frames. */
  constructor(private readonly onSettled: () => void) {}

  /** Whether the picture is a video, which needs frames even when nothing else moves. */
  get playing(): boolean {
    return !!this.picture?.video
  }

  /** Whether a picture is on its way. */
  get waiting(): boolean {
    return this.wanted !== this.picture
  }

  set(options: PictureOptions): void {
    const { map } = options
    if (map !== this.given?.map) this.wanted = map ? openPicture(map) : undefined
    this.given = options
    this.sync()
    this.watch()
  }

  sync(): void {
    const { wanted } = this
    wanted?.sync()
    if (wanted?.error) this.report(wanted.error)
    else if (!wanted || wanted.width) this.picture = wanted
  }

  /** Drops the picture being drawn, which turned out to be unusable. */
  reject(cause: unknown): void {
    if (this.waiting) this.picture = undefined
    else this.report(this.picture!.explain(cause))
  }

  dispose(): void {
    clearTimeout(this.timer)
  }

  private report(error: Error): void {
    const { wanted } = this
    const { onError = console.error } = this.given!
    this.wanted = this.picture = undefined
    // Later, so that all who mount along with this one see the same failure.
    setTimeout(() => (wanted!.givenUp = true))
    onError(error)
  }

  private watch(): void {
    clearTimeout(this.timer)
    if (!this.waiting) return
    this.timer = setTimeout(() => {
      this.sync()
      this.watch()
      if (!this.waiting) this.onSettled()
    }, POLL_MS)
  }
}
