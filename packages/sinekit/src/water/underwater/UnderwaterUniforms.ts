import { Color, Vector2, type Texture } from 'three'

/** What the shaders read. */
export class UnderwaterUniforms {
  table: Texture | null = null
  /** In pixels. */
  readonly frameSize = new Vector2(1, 1)
  /** Where the frame starts on the canvas, in pixels. They count as the renderer's viewport does. */
  readonly frameOrigin = new Vector2()
  /** 1 or 0. */
  wobbles = 0
  /** In the working colour space. */
  readonly tint = new Color()
  /** In the colour space in which it is mixed with the frame. */
  readonly encodedTint = new Color()
  /** 0 while the effect is not acting. */
  tintOpacity = 0
}
