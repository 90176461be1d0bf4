import {
  fraction,
  oneOf,
  oneOrPairOf,
  wholeNumber,
  type NumberOrPair,
  type NumberOrVector2,
  type OptionTypes,
} from '../../shared/optionTypes.js'

export const waterModes = ['x', 'y', 'xy', 'yx', 'quake'] as const
export type WaterMode = (typeof waterModes)[number]

export interface WarpOptions {
  /**
   * `"x"` shifts rows, `"y"` shifts columns, and `"xy"` and `"yx"` do both, in either order.
   * `"quake"` is the 1996 game's turbulence, whose output is two tiles wide and two high.
   * @default "xy"
   */
  mode?: WaterMode
  /**
   * How far texels move, as a fraction of the tile from 0 to 1. A number or `[x, y]`.
   * @default 1/16, or 1/8 in mode "quake"
   */
  amplitude?: NumberOrVector2
  /**
   * Whole waves per tile, from 0 to 1024. A number or `[alongX, alongY]`. Mode `"quake"` ignores it.
   * @default 1
   */
  waves?: NumberOrVector2
}

export interface WarpValues {
  mode: WaterMode
  amplitude: NumberOrPair | undefined
  waves: NumberOrPair
}

export const warpDefaults: Readonly<WarpValues> = { mode: 'xy', amplitude: undefined, waves: 1 }

export const warpOptionTypes: OptionTypes<WarpValues> = {
  mode: oneOf(waterModes),
  amplitude: oneOrPairOf(fraction),
  waves: oneOrPairOf(wholeNumber(0, 1024)),
}

/** Source tiles along each side of the output. */
export const tilesOf = (mode: WaterMode): number => (mode === 'quake' ? 2 : 1)

export const defaultAmplitude = (mode: WaterMode): number => (mode === 'quake' ? 1 / 8 : 1 / 16)
