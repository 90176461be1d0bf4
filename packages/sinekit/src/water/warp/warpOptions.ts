import {
  fraction,
  oneOf,
  oneOrPairOf,
  wholeNumber,
  type NumberOrPair,
  type NumberOrVector2,
  type OptionTypes,
} from '../../options/optionTypes.js'

export const waterModes = ['x', 'y', 'xy', 'yx', 'quake'] as const
export type WaterMode = (typeof waterModes)[number]

export const waterEdges = ['wrap', 'clamp'] as const
export type WaterEdges = (typeof waterEdges)[number]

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
  /**
   * `"wrap"` tiles. `"clamp"` is for a picture that does not: it is shown once, and its border texels stretch where
   * the opposite edge would come in.
   * @default "wrap"
   */
  edges?: WaterEdges
}

export interface WarpValues {
  mode: WaterMode
  amplitude: NumberOrPair | undefined
  waves: NumberOrPair
  edges: WaterEdges
}

export const warpDefaults: Readonly<WarpValues> = {
  mode: 'xy',
  amplitude: undefined,
  waves: 1,
  edges: 'wrap',
}

export const warpOptionTypes: OptionTypes<WarpValues> = {
  mode: oneOf(waterModes),
  amplitude: oneOrPairOf(fraction),
  waves: oneOrPairOf(wholeNumber(0, 1024)),
  edges: oneOf(waterEdges),
}

/** Source tiles along each side of the output. Quake's wave needs two to repeat. */
export const tilesOf = (mode: WaterMode, edges: WaterEdges): number =>
  mode === 'quake' && edges === 'wrap' ? 2 : 1

export const defaultAmplitude = (mode: WaterMode): number => (mode === 'quake' ? 1 / 8 : 1 / 16)
