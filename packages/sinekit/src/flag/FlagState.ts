import { Matrix3, Vector4, type Texture } from 'three'
import { FlagPose } from './pose.js'

/** Every uniform of a flag's material: its pose, and what is printed on it. */
export class FlagState extends FlagPose {
  frontTexture: Texture | null = null
  frontTransform = new Matrix3()
  frontAspect = 1
  /** 1 if the map holds sRGB that the sampler does not decode. */
  frontEncoded = 0
  backTexture: Texture | null = null
  backTransform = new Matrix3()
  backAspect = 1
  backEncoded = 0
  /** 0: mirrored, 1: readable, 2: `backMap`. */
  backIndex = 0
  /** An index into `flagFits`. */
  fitIndex = 0
  /** Linear RGB, and 1 if there is one. */
  clothColor = new Vector4()
  /** 1 for `shading="folds"`. */
  shadesFolds = 0
}
