import { Color, Vector2, Vector3 } from 'three'
import { FlagUniforms } from '../FlagUniforms.js'
import { NoCell } from './FlagInstances.js'

/** The uniforms of many flags. `frontTexture` is the array texture, and the spans are those of a 4:3 flag. */
export class FlagsUniforms extends FlagUniforms {
  /** 1 for the side that follows each flag's own aspect. */
  followsAspect = new Vector2()
  cellColumns = 1
  cellSide = 1
  /** A `NoCell`. With `Waiting`, flags whose pictures have not arrived are drawn as plain cloth. */
  lowestDrawnCell: number = NoCell.PlainCloth
  sharedColor = new Color()
  onPole = 0
  /** The way that the wind blows in the world, or zero where there is none to turn the flags. */
  downwind = new Vector3()
}
