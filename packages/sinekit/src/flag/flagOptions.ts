import type { Color } from 'three'
import { surfaceOptions, type SurfaceProperties } from '../materials/surfaceOptions.js'
import {
  createSchema,
  errorOptions,
  pictureOptions,
  withDefault,
  type Extended,
  type OptionsOf,
  type OrDefault,
  type ValuesOf,
} from '../options/optionTable.js'
import {
  anyNumber,
  color,
  fraction,
  nonNegative,
  numberBetween,
  oneOf,
  oneOrPairOf,
  picture,
  truthy,
  wholeNumber,
  type ColorLike,
  type NumberOrPair,
  type NumberOrVector2,
  type OptionType,
  type Pair,
} from '../options/optionTypes.js'
import { timeOptions, type TimeProperty } from '../time/timeOptions.js'
import type { Weather } from './wind/Weather.js'

export const flagModes = ['x', 'diagonal', 'xy'] as const
export const flagFits = ['stretch', 'contain', 'cover'] as const
export const flagPins = ['none', 'left', 'right', 'top', 'bottom'] as const
export const flagAnchors = ['center', 'pin'] as const
export const flagShadings = ['folds', 'flat', 'lit'] as const
export const flagBacks = ['mirror', 'readable'] as const
export const gravities = ['world', 'local'] as const

export type FlagMode = (typeof flagModes)[number]
export type FlagPin = (typeof flagPins)[number]
export type FlagGravity = (typeof gravities)[number]

export const MAX_SEGMENTS = 1024
/** At a half, no room would be left for the picture. */
const MAX_PADDING = 0.49
/** The width of the book's flag. */
export const FLAG_WIDTH = 3.3
/** The book's amplitude of 0.1, for each unit of its width. */
export const AMPLITUDE_PER_WIDTH = 1 / 33
/** The aspect of a flag with no picture. */
export const FLAG_ASPECT = 4 / 3

const weather: OptionType<Weather> = {
  allowed: 'a Weather',
  parse: (value) =>
    (value as Weather).isWeather && (value as Weather).options ? (value as Weather) : undefined,
}

const ownOptions = {
  /**
   * Which of the book's three waves: along x, diagonal, or the sum of one along x and one along y.
   * @default 'x'
   */
  mode: withDefault(oneOf(flagModes), 'x'),
  /**
   * World units. Left out, it follows `height` and the picture's aspect.
   * @default 3.3
   */
  width: anyNumber,
  /** World units. Left out, it follows `width` and the picture's aspect, or 4:3 with no picture. */
  height: anyNumber,
  /**
   * How the picture lies on a cloth of another aspect.
   * @default 'stretch'
   */
  fit: withDefault(oneOf(flagFits), 'stretch'),
  /** A cloth colour under the picture, for a transparent logo. */
  background: color,
  /**
   * Cloth that is kept clear round the picture, as a share of the cloth's shorter side, up to 0.49.
   * @default 0
   */
  padding: numberBetween(0, MAX_PADDING, `a number from 0 to ${MAX_PADDING}`),
  /**
   * `'pin'` puts the origin on the pinned edge: at its top end, or its middle for a top or bottom pin.
   * @default 'center'
   */
  anchor: withDefault(oneOf(flagAnchors), 'center'),
  /**
   * The height of a crest, in world units. In wind, how strongly the cloth moves.
   * @default width / 33
   */
  amplitude: nonNegative,
  /**
   * Waves across the flag: a number or `[alongX, alongY]`. On a pinned flag, `[fromPin, alongPin]`.
   * @default 2
   */
  waves: withDefault(oneOrPairOf(nonNegative), 2),
  /**
   * Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump.
   * @default 0.625
   */
  speed: withDefault(anyNumber, 0.625),
  /** Grid cells: a number or `[x, y]`, up to 1024. By default, enough for `waves` to look smooth. */
  segments: oneOrPairOf(wholeNumber(1, MAX_SEGMENTS)),
  /**
   * The edge that stays still. Crests travel away from it.
   * @default 'none'
   */
  pin: oneOf(flagPins),
  /**
   * `'folds'` shades by slope and needs no lights, `'flat'` is the plain picture, and `'lit'` is as
   * `MeshStandardMaterial`.
   * @default 'folds'
   */
  shading: withDefault(oneOf(flagShadings), 'folds'),
  /**
   * The picture from behind: mirrored as on real cloth, or readable.
   * @default 'mirror'
   */
  back: withDefault(oneOf(flagBacks), 'mirror'),
  /** Another picture for the back, in any form that `map` takes. It reads correctly from behind. */
  backMap: picture,
  /**
   * From 0 (hangs) to 1 (flies straight out): steady wind, in place of any `<Wind>`. It implies `pin="left"`.
   * With no wind at all, the shape is exactly the book's.
   */
  wind: fraction,
  /**
   * In wind and with no pole, cloth hangs along the flag's own −y, or with `'world'` against its `up` however it is turned.
   * @default 'local'
   */
  gravity: oneOf(gravities),
  /**
   * A wall stands just behind a flag with no pole. The cloth never passes the plane of its pin, and a wind from the front
   * presses it there.
   * @default false
   */
  wall: withDefault(truthy, false),
  /**
   * When lit, how much of the direct light from behind shows through, from 0 to 1.
   * @default 0
   */
  translucency: withDefault(fraction, 0),
  /**
   * From 0 to 1: the share of the cloth that is rolled up toward the pinned edge, or the top if there is none.
   * @default 0
   */
  furl: fraction,
  /**
   * Seconds of the canvas's clock over which a new `map` takes the old one's place, once it has arrived.
   * @default 0
   */
  fade: withDefault(nonNegative, 0),
  /** A gusting wind, for use without React. In React, `<Wind>` supplies it. */
  weather,
  /**
   * Offset, in cycles. In a `<Wind>`, a flag with none gets one of its own.
   * @default 0
   */
  phase: anyNumber,
  /**
   * Holds the pose and asks for no more frames. Left out, it is that of `<Wind>`.
   * @default false
   */
  paused: truthy,
}

export const flagOptions: Extended<
  typeof errorOptions & typeof pictureOptions & typeof timeOptions & typeof surfaceOptions,
  typeof ownOptions
> = {
  ...errorOptions,
  ...pictureOptions,
  ...timeOptions,
  ...surfaceOptions,
  ...ownOptions,
}

export interface WavingFlagOptions extends OptionsOf<typeof flagOptions> {}

export interface FlagValues extends Omit<ValuesOf<typeof flagOptions>, 'pin'> {
  /** Only simulated cloth takes points. */
  pin: FlagPin | readonly Pair[] | undefined
}

export const flagSchema = createSchema<FlagValues>('WavingFlag', flagOptions)

/** The options of every kind of flag that read as the value in use when left out, so that a tween can start there. */
export interface ValuesInUse extends SurfaceProperties, TimeProperty {
  gravity: FlagGravity
  furl: number
  padding: number
  paused: boolean
  get width(): number
  set width(value: OrDefault<number>)
  get height(): number
  set height(value: OrDefault<number>)
  get segments(): NumberOrPair
  set segments(value: OrDefault<NumberOrVector2>)
  /** With none of its own, it reads as the weather's strength, or else as 0. */
  get wind(): number
  set wind(value: OrDefault<number>)
  /** A live `Color`, once one is given. */
  get background(): Color | undefined
  set background(value: OrDefault<ColorLike>)
}

/** Those that only a formula has. */
export interface FormulaValuesInUse extends ValuesInUse {
  phase: number
  get amplitude(): number
  set amplitude(value: OrDefault<number>)
  get waves(): NumberOrPair
  set waves(value: OrDefault<NumberOrVector2>)
  get pin(): FlagPin
  set pin(value: OrDefault<FlagPin>)
}

export interface FlagProperties extends Omit<FlagValues, keyof FormulaValuesInUse>, FormulaValuesInUse {}
