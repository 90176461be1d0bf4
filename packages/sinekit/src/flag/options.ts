import type { ColorRepresentation } from 'three'
import type { PictureSource } from '../image/Picture.js'
import { pictureRules, type PictureOptions } from '../image/PictureSlot.js'
import { timeRules, type TimeOptions } from '../shared/Playhead.js'
import {
  color,
  fraction,
  nonNegative,
  oneOf,
  oneOrPairOf,
  positive,
  resolveOptions,
  unchecked,
  wholeNumber,
  type NumberOrPair,
  type Rules,
} from '../shared/rules.js'
import { surfaceDefaults, surfaceRules, type SurfaceOptions } from '../shared/surface.js'
import type { Weather } from './Weather.js'

export const flagModes = ['x', 'diagonal', 'xy'] as const
export const flagFits = ['stretch', 'contain', 'cover'] as const
export const flagPins = ['none', 'left', 'right', 'top', 'bottom'] as const
export const flagAnchors = ['center', 'pin'] as const
export const flagShadings = ['folds', 'flat', 'lit'] as const
export const flagBacks = ['mirror', 'readable'] as const

export type FlagMode = (typeof flagModes)[number]
export type FlagPin = (typeof flagPins)[number]

export const MAX_SEGMENTS = 1024
/** The width of the book's flag. */
export const FLAG_WIDTH = 3.3
/** The book's amplitude of 0.1, for each unit of its width. */
export const AMPLITUDE_PER_WIDTH = 1 / 33
/** The aspect of a flag with no picture. */
export const FLAG_ASPECT = 4 / 3

export interface WavingFlagOptions extends PictureOptions, TimeOptions, SurfaceOptions {
  /**
   * Which of the book's three waves: along x, diagonal, or the sum of one along x and one along y.
   * @default 'x'
   */
  mode?: FlagMode
  /**
   * World units. Left out, it follows `height` and the picture's aspect.
   * @default 3.3
   */
  width?: number
  /** World units. Left out, it follows `width` and the picture's aspect, or 4:3 with no picture. */
  height?: number
  /**
   * How the picture lies on a cloth of another aspect.
   * @default 'stretch'
   */
  fit?: (typeof flagFits)[number]
  /** A cloth colour under the picture, for a transparent logo. */
  background?: ColorRepresentation
  /**
   * `'pin'` puts the origin on the pinned edge: at its top end, or its middle for a top or bottom pin.
   * @default 'center'
   */
  anchor?: (typeof flagAnchors)[number]
  /**
   * The height of a crest, in world units.
   * @default width / 33
   */
  amplitude?: number
  /**
   * Waves across the flag: a number or `[alongX, alongY]`. On a pinned flag, `[fromPin, alongPin]`.
   * @default 2
   */
  waves?: NumberOrPair
  /**
   * Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump.
   * @default 0.625
   */
  speed?: number
  /** Grid cells: a number or `[x, y]`, up to 1024. By default, enough for `waves` to look smooth. */
  segments?: NumberOrPair
  /**
   * The edge that stays still. Crests travel away from it.
   * @default 'none'
   */
  pin?: FlagPin
  /**
   * `'folds'` shades by slope and needs no lights, `'flat'` is the plain picture, and `'lit'` is as
   * `MeshStandardMaterial`.
   * @default 'folds'
   */
  shading?: (typeof flagShadings)[number]
  /**
   * The picture from behind: mirrored as on real cloth, or readable.
   * @default 'mirror'
   */
  back?: (typeof flagBacks)[number]
  /** Another picture for the back, in any form that `map` takes. It reads correctly from behind. */
  backMap?: PictureSource | null
  /**
   * From 0 (hangs) to 1 (flies straight out): steady wind, in place of any `<Wind>`. It implies `pin="left"`.
   * With no wind at all, the shape is exactly the book's.
   */
  wind?: number
  /** A gusting wind, for use without React. In React, `<Wind>` supplies it. */
  weather?: Weather
}

export const flagDefaults = {
  ...surfaceDefaults,
  mode: 'x',
  fit: 'stretch',
  anchor: 'center',
  waves: 2,
  speed: 0.625,
  pin: 'none',
  shading: 'folds',
  back: 'mirror',
} satisfies WavingFlagOptions

export type ResolvedFlagOptions = WavingFlagOptions &
  Required<Pick<WavingFlagOptions, keyof typeof flagDefaults>>

export const flagRules: Rules<WavingFlagOptions> = {
  ...pictureRules,
  ...timeRules,
  ...surfaceRules,
  mode: oneOf(flagModes),
  width: positive,
  height: positive,
  fit: oneOf(flagFits),
  background: color,
  anchor: oneOf(flagAnchors),
  amplitude: nonNegative,
  waves: oneOrPairOf(nonNegative),
  segments: oneOrPairOf(wholeNumber(1, MAX_SEGMENTS)),
  pin: oneOf(flagPins),
  shading: oneOf(flagShadings),
  back: oneOf(flagBacks),
  backMap: unchecked,
  wind: fraction,
  weather: [(value) => !!(value as Weather).blowOn, 'a Weather'],
}

/** Checks a flag's options and fills in its defaults. `wind` pins the left edge unless a pin is given. */
export function resolveFlagOptions(owner: string, given: WavingFlagOptions): ResolvedFlagOptions {
  const options = resolveOptions(owner, given, flagRules, flagDefaults)
  if (options.wind !== undefined) options.pin = given.pin ?? 'left'
  return options
}
