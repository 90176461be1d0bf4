import type { Picture } from './Picture.js'
import { getPicture } from './pictureCache.js'
import type { PictureListener } from './PictureContext.js'
import type { PictureSource } from './PictureSource.js'

/** When `map` changes faster than it loads, this many downloads stay open. Browsers allow six to a host. */
const MAX_PENDING = 4

const isNone = (source: unknown): boolean =>
  source === undefined || source === null || source === false || source === ''

/** Follows one `map` option: shows the newest picture that has arrived, and reports each failure once. */
export class PictureSlot {
  /** The picture to show now. */
  picture: Picture | undefined = undefined
  private currentSource: PictureSource | undefined = undefined
  /** Pictures on their way, oldest first. The last is that of `source`. */
  private pending: Picture[] = []
  /** A failure waits here for `update`, since `onError` may be assigned after `map`. */
  private failed?: Picture
  private isSubscribed = false

  constructor(private readonly listener: PictureListener) {}

  get source(): PictureSource | undefined {
    return this.currentSource
  }

  set source(source: PictureSource | undefined) {
    if (!Object.is(source, this.currentSource)) {
      this.currentSource = source
      this.failed = undefined
      if (isNone(source)) this.hold(undefined, [])
      else this.request(getPicture(source))
    }
    this.subscribe()
    this.advance()
  }

  /** Whether a picture is on its way. */
  get loading(): boolean {
    return this.pending.length > 0
  }

  /** Whether the picture is a video, which needs frames even when nothing else moves. */
  get playing(): boolean {
    return this.picture?.isVideo ?? false
  }

  /** Call once a frame. */
  update(): void {
    this.subscribe()
    this.advance()
    const { failed } = this
    if (!failed) return
    this.failed = undefined
    failed.markReported()
    this.listener.onError(failed.error!)
  }

  /** Drops the picture being shown, which turned out to be unusable. */
  reject(cause: unknown): void {
    const { picture, loading } = this
    if (!picture) return
    this.hold(undefined, this.pending)
    if (!loading) this.listener.onError(picture.explain(cause))
  }

  /** Stops waiting, which cancels downloads that nobody else wants. `update` takes them up again. */
  dispose(): void {
    for (const picture of this.held()) picture.unsubscribe(this.onPictureChange)
    this.isSubscribed = false
  }

  private readonly onPictureChange = (): void => {
    this.update()
    this.listener.onChange()
  }

  private held(): Picture[] {
    return this.picture ? [this.picture, ...this.pending] : this.pending
  }

  private subscribe(): void {
    if (this.isSubscribed) return
    this.isSubscribed = true
    for (const picture of this.held()) picture.subscribe(this.onPictureChange)
  }

  private hold(picture: Picture | undefined, pending: Picture[]): void {
    const before = this.held()
    this.picture = picture
    this.pending = pending
    if (!this.isSubscribed) return
    const now = this.held()
    for (const held of now) held.subscribe(this.onPictureChange)
    for (const held of before) if (!now.includes(held)) held.unsubscribe(this.onPictureChange)
  }

  private request(wanted: Picture): void {
    const pending = [...this.pending.filter((picture) => picture !== wanted), wanted]
    // The oldest is the nearest to arriving. If it were dropped each time, nothing would ever show.
    if (pending.length > MAX_PENDING) pending.splice(1, 1)
    this.hold(this.picture, pending)
  }

  /** Moves on to the newest picture that is ready, and drops those before it. */
  private advance(): void {
    const { pending } = this
    for (let i = pending.length - 1; i >= 0; i--) {
      const picture = pending[i]
      picture.update()
      if (picture.isReady || (picture.error && i === pending.length - 1)) {
        this.hold(picture, pending.slice(i + 1))
        break
      }
    }
    const { picture } = this
    picture?.update()
    if (picture?.error) {
      if (!this.loading) this.failed = picture
      this.hold(undefined, this.pending)
    }
  }
}
