import type { Picture } from './Picture.js'
import { forgetFailure, getPicture } from './pictureCache.js'
import type { PictureListener } from './PictureContext.js'
import type { PictureSource } from './PictureSource.js'

/** When `map` changes faster than it loads, this many pictures are held. Browsers allow six downloads to a host. */
const MAX_HELD = 5

/** Follows one `map` option: shows the newest picture that is ready, and reports each failure once. */
export class PictureSlot {
  /** The picture to show now. */
  picture: Picture | undefined = undefined
  /** Whether the last good picture stays when the newest fails. */
  outlastsFailure = false
  /** Whether `update` has anything to do. A picture that has arrived and cannot change needs none. */
  needsUpdate = false
  private source: PictureSource | undefined = undefined
  /** Oldest first: the picture that is shown, and those on their way. The last is that of `source`. */
  private held: Picture[] = []
  private reportedMessage: string | undefined = undefined
  /** A version of a picture that this user alone cannot show. Others may. */
  private refusal: { picture: Picture; version: number; error: Error } | undefined = undefined
  private isDisposed = false

  constructor(private readonly listener: PictureListener) {}

  /** Whether a picture is on its way. */
  get hasSource(): boolean {
    return Boolean(this.source)
  }

  get loading(): boolean {
    const newest = this.held.at(-1)
    return newest !== undefined && !newest.isReady && !newest.error
  }

  /** A failure is not reported before `update`, since `onError` may be assigned after `map`. */
  setSource(source: PictureSource | undefined): void {
    if (Object.is(source, this.source)) return
    this.source = source
    this.reportedMessage = this.refusal = undefined
    this.request()
    this.advance()
  }

  needsFrames(paused: boolean): boolean {
    return this.needsUpdate && this.held.at(-1)?.needsFrames(paused) === true
  }

  /** Call once a frame. */
  update(): void {
    if (this.isDisposed) this.request()
    this.advance()
    const error = this.held.length > 0 && this.errorOf(this.held.at(-1)!)
    if (!error || error.message === this.reportedMessage) return
    this.reportedMessage = error.message
    forgetFailure(this.source)
    this.listener.onError(error)
  }

  /** Drops the picture being shown, which this user cannot show, until it changes. It asks for a frame, whose `update` reports that. */
  refuse(cause: unknown): void {
    const { picture } = this
    if (!picture) throw cause
    this.refusal = { picture, version: picture.version, error: picture.errorFor(cause) }
    this.advance()
    this.listener.onChange()
  }

  /** Tries a refused picture again, as its user has other options now. */
  forgive(): void {
    if (!this.refusal) return
    this.reportedMessage = this.refusal = undefined
    this.advance()
  }

  /** Lets go of its pictures, which cancels downloads that nobody else wants. `update` takes them up again. */
  dispose(): void {
    for (const picture of this.held) picture.unsubscribe(this.onPictureChange)
    this.isDisposed = this.needsUpdate = true
  }

  private readonly onPictureChange = (): void => {
    this.update()
    this.listener.onChange()
  }

  private errorOf(picture: Picture): Error | undefined {
    const { refusal } = this
    return (
      picture.error ??
      (refusal?.picture === picture && refusal.version === picture.version ? refusal.error : undefined)
    )
  }

  private request(): void {
    this.isDisposed = false
    if (!this.source) return this.hold([])
    const wanted = getPicture(this.source)
    const held = [...this.held.filter((picture) => picture !== wanted), wanted]
    // The oldest download is the nearest to arriving. If it were dropped each time, nothing would ever show.
    if (held.length > MAX_HELD) held.splice(2, 1)
    this.hold(held)
  }

  private hold(pictures: Picture[]): void {
    const before = this.held
    this.held = pictures
    for (const picture of pictures) picture.subscribe(this.onPictureChange)
    for (const picture of before) if (!pictures.includes(picture)) picture.unsubscribe(this.onPictureChange)
  }

  /** Moves on to the newest picture that is ready, or to the last if it has failed, and drops those before it. */
  private advance(): void {
    const { held } = this
    let index = held.length - 1
    for (; index >= 0; index--) {
      held[index].update()
      const hasFailed = this.errorOf(held[index]) !== undefined
      if (hasFailed ? index === held.length - 1 && !this.outlastsFailure : held[index].isReady) break
    }
    if (index > 0) this.hold(held.slice(index))
    this.picture = index >= 0 && held[index].isReady && !this.errorOf(held[index]) ? held[index] : undefined
    this.needsUpdate =
      this.isDisposed || this.held.some((picture) => picture.needsPolling || this.errorOf(picture))
  }
}
