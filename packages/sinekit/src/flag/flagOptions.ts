import type { Color } from 'three'
import type { PictureSource } from '../pictures/PictureSource.js'
import { errorOptionTypes, type ErrorOptions, type OptionSchema } from '../options/OptionStore.js'
import {
  anyNumber,
  color,
  fraction,
  nonNegative,
  oneOf,
  oneOrPairOf,
  wholeNumber,
  type ColorLike,
  type NumberOrPair,
  type NumberOrVector2,
  type Pair,
} from '../options/optionTypes.js'
import { picture, type PictureOptions, type PictureValue } from '../options/pictureOptions.js'
import {
  surfaceDefaults,
  surfaceOptionTypes,
  type SurfaceOptions,
  type SurfaceProperties,
  type SurfaceValues,
} from '../materials/surfaceOptions.js'
import { timeOptionTypes, type Time, type TimeOptions, type TimeProperties } from '../time/timeOptions.js'
import { poleGravities, type PoleGravity } from './pole/poleOptions.js'
import type { Weather } from './wind/Weather.js'

export const flagModes = ['x', 'diagonal', 'xy'] as const
export const flagFits = ['stretch', 'contain', 'cover'] as const
export const flagPins = ['none', 'left', 'right', 'top', 'bottom'] as const
export const flagAnchors = ['center', 'pin'] as const
export const flagShadings = ['folds', 'flat', 'lit'] as const
export const flagBacks = ['mirror', 'readable'] as const

export type FlagMode = (typeof flagModes)[number]
export type FlagPin = (typeof flagPins)[number]
export type FlagFit = (typeof flagFits)[number]
export type FlagAnchor = (typeof flagAnchors)[number]
export type FlagShading = (typeof flagShadings)[number]
export type FlagBack = (typeof flagBacks)[number]

export const MAX_SEGMENTS = 1024
/** The width of the book's flag. */
export const FLAG_WIDTH = 3.3
/** The book's amplitude of 0.1, for each unit of its width. */
export const AMPLITUDE_PER_WIDTH = 1 / 33
/** The aspect of a flag with no picture. */
export const FLAG_ASPECT = 4 / 3

export interface WavingFlagOptions extends PictureOptions, TimeOptions, SurfaceOptions, ErrorOptions {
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
  fit?: FlagFit
  /** A cloth colour under the picture, for a transparent logo. */
  background?: ColorLike
  /**
   * `'pin'` puts the origin on the pinned edge: at its top end, or its middle for a top or bottom pin.
   * @default 'center'
   */
  anchor?: FlagAnchor
  /**
   * The height of a crest, in world units. In wind, how strongly the cloth moves.
   * @default width / 33
   */
  amplitude?: number
  /**
   * Waves across the flag: a number or `[alongX, alongY]`. On a pinned flag, `[fromPin, alongPin]`.
   * @default 2
   */
  waves?: NumberOrVector2
  /**
   * Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump.
   * @default 0.625
   */
  speed?: number
  /** Grid cells: a number or `[x, y]`, up to 1024. By default, enough for `waves` to look smooth. */
  segments?: NumberOrVector2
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
  shading?: FlagShading
  /**
   * The picture from behind: mirrored as on real cloth, or readable.
   * @default 'mirror'
   */
  back?: FlagBack
  /** Another picture for the back, in any form that `map` takes. It reads correctly from behind. */
  backMap?: PictureSource | null
  /**
   * From 0 (hangs) to 1 (flies straight out): steady wind, in place of any `<Wind>`. It implies `pin="left"`.
   * With no wind at all, the shape is exactly the book's.
   */
  wind?: number
  /**
   * In wind and with no pole, cloth hangs along the flag's own −y, or with `'world'` against its `up` however it is turned.
   * @default 'local'
   */
  gravity?: PoleGravity
  /**
   * When lit, how much of the direct light from behind shows through, from 0 to 1.
   * @default 0
   */
  translucency?: number
  /**
   * From 0 to 1: the share of the cloth that is rolled up toward the pinned edge, or the top if there is none.
   * @default 0
   */
  furl?: number
  /**
   * Seconds of the canvas's clock over which a new `map` takes the old one's place, once it has arrived.
   * @default 0
   */
  fade?: number
  /** A gusting wind, for use without React. In React, `<Wind>` supplies it. */
  weather?: Weather
}

/** A flag's options as properties. One that was left out reads as the value in use, so a tween can start there. */
export interface FlagProperties extends TimeProperties, SurfaceProperties, PictureOptions, ErrorOptions {
  mode: FlagMode
  fit: FlagFit
  anchor: FlagAnchor
  shading: FlagShading
  back: FlagBack
  gravity: PoleGravity
  furl: number
  fade: number
  translucency: number
  backMap?: PictureSource | null
  weather?: Weather
  get width(): number
  set width(value: number | null | undefined)
  get height(): number
  set height(value: number | null | undefined)
  get amplitude(): number
  set amplitude(value: number | null | undefined)
  get waves(): NumberOrPair
  set waves(value: NumberOrVector2 | null | undefined)
  get segments(): NumberOrPair
  set segments(value: NumberOrVector2 | null | undefined)
  get pin(): FlagPin
  set pin(value: FlagPin | null | undefined)
  /** With none of its own, it reads as the weather's strength, or else as 0. */
  get wind(): number
  set wind(value: number | null | undefined)
  /** A live `Color`, once one is given. */
  get background(): Color | undefined
  set background(value: ColorLike | null | undefined)
}

/** A flag's options as its store holds them. */
export interface FlagValues extends SurfaceValues, ErrorOptions {
  map: PictureValue
  backMap: PictureValue
  mode: FlagMode
  width: number | undefined
  height: number | undefined
  fit: FlagFit
  background: Color | undefined
  anchor: FlagAnchor
  amplitude: number | undefined
  waves: NumberOrPair
  segments: NumberOrPair | undefined
  /** Only simulated cloth takes points. */
  pin: FlagPin | readonly Pair[] | undefined
  shading: FlagShading
  back: FlagBack
  wind: number | undefined
  gravity: PoleGravity | undefined
  /** Absent, the roll's code and cells are left out. A tween that ends at 0 keeps them. */
  furl: number | undefined
  fade: number
  translucency: number
  weather: Weather | undefined
  speed: number
  phase: number | undefined
  time: Time | undefined
  paused: boolean | undefined
}

export const flagSchema: OptionSchema<FlagValues> = {
  owner: 'WavingFlag',
  types: {
    ...errorOptionTypes,
    ...timeOptionTypes,
    ...surfaceOptionTypes,
    map: picture,
    backMap: picture,
    mode: oneOf(flagModes),
    width: anyNumber,
    height: anyNumber,
    fit: oneOf(flagFits),
    background: color,
    anchor: oneOf(flagAnchors),
    amplitude: nonNegative,
    waves: oneOrPairOf(nonNegative),
    segments: oneOrPairOf(wholeNumber(1, MAX_SEGMENTS)),
    pin: oneOf(flagPins),
    shading: oneOf(flagShadings),
    back: oneOf(flagBacks),
    wind: fraction,
    furl: fraction,
    fade: nonNegative,
    gravity: oneOf(poleGravities),
    translucency: fraction,
    weather: {
      allowed: 'a Weather',
      parse: (value) =>
        (value as Weather).isWeather && (value as Weather).options ? (value as Weather) : undefined,
    },
  },
  defaults: {
    ...surfaceDefaults,
    onError: undefined,
    map: undefined,
    backMap: undefined,
    mode: 'x',
    width: undefined,
    height: undefined,
    fit: 'stretch',
    background: undefined,
    anchor: 'center',
    amplitude: undefined,
    waves: 2,
    segments: undefined,
    pin: undefined,
    shading: 'folds',
    back: 'mirror',
    wind: undefined,
    gravity: undefined,
    furl: undefined,
    fade: 0,
    translucency: 0,
    weather: undefined,
    speed: 0.625,
    phase: undefined,
    time: undefined,
    paused: undefined,
  },
}
