import type { Matrix3, Texture } from 'three'
import { openPicture } from '../image/openPicture.js'
import { PictureSlot } from '../image/PictureSlot.js'
import { acquireTexture, type PictureTexture } from '../image/PictureTexture.js'
import type { Texels } from '../image/texels.js'
import { samplesSrgb, uvTransformOf } from '../image/textures.js'

/** Puts a `map` on one face of a flag. */
export class FlagFace extends PictureSlot {
  held?: PictureTexture

  /** Gives the face's uniforms, with the texels that `standIn` gives where there is no picture. */
  print(
    transform: Matrix3,
    maxSide: number,
    standIn: () => Texels,
  ): [map: Texture, encoded: number, aspect: number] {
    this.sync()
    const picture = this.picture ?? openPicture(standIn())
    if (this.held?.picture !== picture) {
      this.held?.release()
      this.held = acquireTexture(picture)
    }
    try {
      const map = this.held.sync(maxSide)
      uvTransformOf(picture, transform)
      return [map, +samplesSrgb(map), picture.width / picture.height]
    } catch (cause) {
      this.reject(cause)
      return this.print(transform, maxSide, standIn)
    }
  }

  override dispose(): void {
    super.dispose()
    this.held?.release()
    this.held = undefined
  }
}
