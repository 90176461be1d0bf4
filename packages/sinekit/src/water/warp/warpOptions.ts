import { withDefault, type OptionsOf } from '../../options/optionTable.js'
import { fraction, oneOf, oneOrPairOf, wholeNumber } from '../../options/optionTypes.js'

export const waterModes = ['x', 'y', 'xy', 'yx', 'quake'] as const
export type WaterMode = (typeof waterModes)[number]

export const waterEdges = ['wrap', 'clamp'] as const
export type WaterEdges = (typeof waterEdges)[number]

export const warpOptions = {
  /**
   * `"x"` shifts rows, `"y"` shifts columns, and `"xy"` and `"yx"` do both, in either order.
   * `"quake"` is the 1996 game's turbulence, whose output is two tiles wide and two high.
   * @default "xy"
   */
  mode: withDefault(oneOf(waterModes), 'xy'),
  /**
   * How far texels move, as a fraction of the tile from 0 to 1. A number or `[x, y]`.
   * @default 1/16, or 1/8 in mode "quake"
   */
  amplitude: oneOrPairOf(fraction),
  /**
   * Whole waves per tile, from 0 to 1024. A number or `[alongX, alongY]`. Mode `"quake"` ignores it.
   * @default 1
   */
  waves: withDefault(oneOrPairOf(wholeNumber(0, 1024)), 1),
  /**
   * `"wrap"` tiles. `"clamp"` is for a picture that does not: it is shown once, and its border texels stretch where
   * the opposite edge would come in.
   * @default "wrap"
   */
  edges: withDefault(oneOf(waterEdges), 'wrap'),
}

export interface WarpOptions extends OptionsOf<typeof warpOptions> {}

/** Source tiles along each side of the output. Quake's wave needs two to repeat. */
export const tilesOf = (mode: WaterMode, edges: WaterEdges): number =>
  mode === 'quake' && edges === 'wrap' ? 2 : 1

export const defaultAmplitude = (mode: WaterMode): number => (mode === 'quake' ? 1 / 8 : 1 / 16)
