import { fraction, oneOf, oneOrPairOf, wholeNumber } from '../shared/rules.js'
import type { NumberOrPair, Rules } from '../shared/rules.js'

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
  amplitude?: NumberOrPair
  /**
   * Whole waves per tile, from 0 to 1024. A number or `[alongX, alongY]`. Mode `"quake"` ignores it.
   * @default 1
   */
  waves?: NumberOrPair
}

export const warpDefaults: { readonly mode: WaterMode; readonly waves: NumberOrPair } = {
  mode: 'xy',
  waves: 1,
}

export type ResolvedWarpOptions = WarpOptions & typeof warpDefaults

/** Source tiles along each side of the output. */
export const tilesOf = ({ mode }: WarpOptions): number => (mode === 'quake' ? 2 : 1)

export const defaultAmplitude = (mode: WaterMode): number => (mode === 'quake' ? 1 / 8 : 1 / 16)

export const warpRules: Rules<WarpOptions> = {
  mode: /* @__PURE__ */ oneOf(waterModes),
  amplitude: /* @__PURE__ */ oneOrPairOf(fraction),
  waves: /* @__PURE__ */ oneOrPairOf(/* @__PURE__ */ wholeNumber(0, 1024)),
}
