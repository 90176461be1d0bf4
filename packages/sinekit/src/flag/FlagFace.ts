import { openPicture } from '../image/openPicture.js'
import { PictureSlot } from '../image/PictureSlot.js'
import { PictureTexture } from '../image/PictureTexture.js'
import type { Texels } from '../image/texels.js'
import { samplesSrgb, uvTransformOf } from '../image/textures.js'
import type { FlagState } from './FlagState.js'

/** Puts a `map` on one face of a flag. */
export class FlagFace extends PictureSlot {
  private held?: PictureTexture

  get translucent(): boolean {
    return !!this.held?.translucent
  }

  /** Writes the face's uniforms, with the texels that `standIn` gives where there is no picture. */
  print(state: FlagState, face: 'front' | 'back', maxSide: number, standIn: () => Texels): void {
    this.sync()
    const picture = this.picture ?? openPicture(standIn())
    if (this.held?.picture !== picture) {
      this.held?.release()
      this.held = PictureTexture.acquire(picture)
    }
    try {
      this.held.sync(maxSide)
    } catch (cause) {
      this.reject(cause)
      return this.print(state, face, maxSide, standIn)
    }
    state[`${face}Map`] = this.held.texture
    state[`${face}Encoded`] = +samplesSrgb(this.held.texture)
    state[`${face}Aspect`] = picture.width / picture.height
    uvTransformOf(picture, state[`${face}Transform`])
  }

  override dispose(): void {
    super.dispose()
    this.held?.release()
    this.held = undefined
  }
}
