import { LinearSRGBColorSpace, NoColorSpace, SRGBColorSpace, type ColorSpace } from 'three'
import { finite, oneOf, oneOrPairOf, type NumberOrPair, type Rules } from '../shared/rules.js'
import { liquidRules, type LiquidOptions } from './options.js'

export interface QuakeWaterTextureOptions extends LiquidOptions {
  /**
   * Source tiles for each UV unit: a number or `[x, y]`.
   * @default 1
   */
  repeat?: NumberOrPair
  /**
   * In source tiles: a number or `[x, y]`.
   * @default 0
   */
  offset?: NumberOrPair
  /**
   * `NoColorSpace` for a data slot such as `alphaMap` or `normalMap`.
   * @default SRGBColorSpace
   */
  colorSpace?: ColorSpace
}

export const waterTextureRules: Rules<QuakeWaterTextureOptions> = {
  ...liquidRules,
  repeat: oneOrPairOf(finite),
  offset: oneOrPairOf(finite),
  colorSpace: oneOf([SRGBColorSpace, LinearSRGBColorSpace, NoColorSpace]),
}
