import { MathUtils, type Texture } from 'three'
import type { Surface } from '../../materials/Surface.js'
import type { OptionSource } from '../../options/OptionStore.js'
import type { PictureContext } from '../../pictures/PictureContext.js'
import type { SharedTexture } from '../../pictures/SharedTexture.js'
import type { Frame } from '../../time/Frame.js'
import { Playhead } from '../../time/Playhead.js'
import type { FlagValues } from '../flagOptions.js'
import type { Face, PictureFacts } from './Face.js'
import { FaceUniforms, isPicture, type FlagUniforms } from './FlagUniforms.js'

/** A picture that is on its way out. It holds its texture, and a video plays on. */
class OldPicture {
  readonly uniforms = new FaceUniforms()

  /** @param share Of what was shown when the present fade began. */
  constructor(
    private readonly shared: SharedTexture,
    private readonly pixels: number,
    uniforms: FaceUniforms,
    public share: number,
  ) {
    this.uniforms.copy(uniforms)
    shared.users.add(this)
    if (shared.picture.isVideo) shared.picture.subscribe(this.keepPlaying)
  }

  /** Call once a frame. */
  getTexture(): Texture {
    const { picture } = this.shared
    if (picture.isVideo && picture.isReady) this.shared.update()
    return this.shared.getTexture(this.pixels)
  }

  dispose(): void {
    this.shared.picture.unsubscribe(this.keepPlaying)
    this.shared.users.delete(this)
  }

  private readonly keepPlaying = (): void => {}
}

/** The shader mixes this many besides the newest. A further picture waits for the fade to end. */
const MAX_OLD_PICTURES = 2

/** Moves a flag's front on from one picture to the next, over `fade` seconds. */
export class Fade implements PictureFacts {
  // Any picture may come next, and another way of drawing it would compile a program just as the fade starts.
  readonly alphaMode = 'translucent'
  readonly needsDecoding = true
  /** Newest first. */
  private old: OldPicture[] = []
  /** From 0 to 1. */
  private progress = 1
  /** It follows the canvas, whatever the flag's own time does. */
  private readonly playhead: Playhead

  constructor(
    private readonly face: Face,
    private readonly uniforms: FlagUniforms,
    private readonly options: OptionSource<FlagValues>,
    private readonly surface: Pick<Surface, 'givenMaterial'>,
  ) {
    this.playhead = new Playhead(options)
  }

  /** That of what is shown, so that a size that follows the picture changes smoothly too. */
  get aspect(): number {
    const { face, old, uniforms } = this
    if (!face.shared) return face.aspect
    const { fadeShares, front } = uniforms
    return old.reduce(
      (sum, { uniforms }, i) => sum + uniforms.aspect * fadeShares.getComponent(i + 1),
      front.aspect * fadeShares.x,
    )
  }

  get isFading(): boolean {
    return this.old.length > 0
  }

  /** Call once a frame, in place of the face's `update` and `sync`. Returns true if that calls for a new layout. */
  update(frame: Frame, context: PictureContext): boolean {
    const { face, playhead, aspect, isFading } = this
    playhead.advance(frame, false)
    this.progress = Math.min(1, this.progress + Math.max(0, playhead.step) / this.options.values.fade)
    if (this.progress === 1 && isFading) this.finish()

    // A fade must know of a new picture before the face shows it.
    face.slot.update()
    const isNew = face.shared !== undefined && face.picture !== face.shared.picture
    const mustWait = isNew && this.old.length === MAX_OLD_PICTURES
    if (isNew && !mustWait) this.start()
    if (!mustWait) face.sync(context)
    if (this.isFading) {
      this.setUniforms()
      playhead.keepRunning()
    }
    return isNew || isFading || aspect !== this.aspect
  }

  /** Ends the fade, and lets go of the old pictures. */
  finish(): void {
    const { uniforms } = this
    for (const picture of this.old) picture.dispose()
    this.old = []
    this.progress = 1
    uniforms.olderTexture = uniforms.oldestTexture = null
    uniforms.fadeShares.set(1, 0, 0)
  }

  private start(): void {
    const { face, uniforms } = this
    // With no picture, a given material shows its own map, which is not the flag's to mix.
    const lacksPicture = !face.slot.picture || !isPicture(uniforms.front.kind)
    const { map, colorNode } = Object(this.surface.givenMaterial) as Record<string, unknown>
    if (lacksPicture && (map || colorNode)) return this.finish()
    const share = MathUtils.smoothstep(this.progress, 0, 1)
    for (const picture of this.old) picture.share *= 1 - share
    this.old.unshift(new OldPicture(face.shared!, face.pixels, uniforms.front, share))
    this.progress = 0
  }

  private setUniforms(): void {
    const { uniforms } = this
    const [older, oldest] = this.old as [OldPicture, OldPicture?]
    const share = MathUtils.smoothstep(this.progress, 0, 1)
    uniforms.fadeShares.set(share, (1 - share) * older.share, (1 - share) * (oldest?.share ?? 0))
    uniforms.olderTexture = older.getTexture()
    uniforms.older.copy(older.uniforms)
    uniforms.oldestTexture = oldest?.getTexture() ?? null
    if (oldest) uniforms.oldest.copy(oldest.uniforms)
  }
}
