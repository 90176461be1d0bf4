import { LinearSRGBColorSpace, NoColorSpace, SRGBColorSpace, type ColorSpace } from 'three'
import type { OptionSchema } from '../options/OptionStore.js'
import {
  anyNumber,
  oneOf,
  oneOrPairOf,
  type NumberOrPair,
  type NumberOrVector2,
  type OptionType,
} from '../options/optionTypes.js'
import { picture, type PictureValue } from '../options/pictureOptions.js'
import { liquidDefaults, liquidOptionTypes, type LiquidOptions, type LiquidValues } from './waterOptions.js'

export interface QuakeWaterTextureOptions extends LiquidOptions {
  /**
   * Source tiles for each UV unit: a number or `[x, y]`.
   * @default 1
   */
  repeat?: NumberOrVector2
  /**
   * In source tiles: a number or `[x, y]`.
   * @default 0
   */
  offset?: NumberOrVector2
  /**
   * `NoColorSpace` for a data slot such as `alphaMap` or `normalMap`.
   * @default SRGBColorSpace
   */
  colorSpace?: ColorSpace
}

export interface WaterTextureValues extends LiquidValues {
  repeat: NumberOrPair
  offset: NumberOrPair
  colorSpace: ColorSpace | undefined
}

interface LiquidTexture {
  isQuakeWaterTexture?: true
  options: { values: LiquidValues }
}

/**
 * With `material.map = useQuakeWaterTexture({ map: material.map })`, the next render passes the liquid as its own
 * source. So a liquid stands for the picture that it was given.
 */
const sourcePicture: OptionType<PictureValue> = {
  allowed: picture.allowed,
  parse: (value) =>
    (value as LiquidTexture).isQuakeWaterTexture
      ? ((value as LiquidTexture).options.values.map ?? false)
      : picture.parse(value),
}

export const waterTextureSchema: OptionSchema<WaterTextureValues> = {
  owner: 'useQuakeWaterTexture',
  types: {
    ...liquidOptionTypes,
    map: sourcePicture,
    repeat: oneOrPairOf(anyNumber),
    offset: oneOrPairOf(anyNumber),
    colorSpace: oneOf([SRGBColorSpace, LinearSRGBColorSpace, NoColorSpace]),
  },
  defaults: { ...liquidDefaults, repeat: 1, offset: 0, colorSpace: undefined },
}
