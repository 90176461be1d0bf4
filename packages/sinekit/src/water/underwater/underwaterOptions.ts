import { Color, type Box3, type Camera, type Mesh } from 'three'
import { errorOptionTypes, type ErrorOptions, type OptionSchema } from '../../options/OptionStore.js'
import {
  anyNumber,
  callback,
  color,
  fraction,
  numberBetween,
  truthy,
  type ColorLike,
  type OptionType,
} from '../../options/optionTypes.js'
import { timeOptionTypes, type Time, type TimeOptions, type TimeProperties } from '../../time/timeOptions.js'
import { within, type Within } from './within/Within.js'

export const MAX_AMPLITUDE = 100
export const DEFAULT_TINT = '#1a6690'

/** `source` is the mesh or the box of `within` that the camera is in, or has just left. */
export type UnderwaterListener = (submerged: boolean, source: Mesh | Box3 | undefined) => void

export interface UnderwaterOptions extends TimeOptions, ErrorOptions {
  /**
   * What `useLiquids` returns, a mesh, a `Box3`, a ref to one, or a list. It acts only while the camera is in one of
   * them: inside a box or a closed mesh, or straight below an open surface.
   */
  within?: Within
  /** Called when the camera goes under, comes out, or passes from one mesh or box to another. For sound and fog. */
  onChange?: UnderwaterListener
  /** A world height, along the camera's `up`. It acts only while the camera is lower. Left out, it acts at any height. */
  below?: number
  /**
   * `false` switches it off, wherever the camera is.
   * @default true
   */
  active?: boolean
  /**
   * How far pixels move to either side, in 200ths of the frame's height, up to 100.
   * @default 3
   */
  amplitude?: number
  /**
   * The colour that is mixed over the frame. With `within`, it is by default the mean colour of the liquid's picture.
   * @default '#1a6690'
   */
  tint?: ColorLike
  /**
   * From 0 (no tint) to 1 (nothing but tint).
   * @default 0.3
   */
  tintOpacity?: number
  /**
   * Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump.
   * @default 20 / 128
   */
  speed?: number
  /** The camera that `within` and `below` go by. By default, the canvas's. */
  camera?: Camera
}

/** The options as properties. */
export interface UnderwaterProperties extends TimeProperties, ErrorOptions {
  within: Within | undefined
  onChange: UnderwaterListener | undefined
  below: number | undefined
  active: boolean
  amplitude: number
  /** A live `Color`: changing its channels shows in the next frame. */
  get tint(): Color
  set tint(value: ColorLike | null | undefined)
  tintOpacity: number
  camera: Camera | undefined
}

/** The options as their store holds them. */
export interface UnderwaterValues extends ErrorOptions {
  within: Within | undefined
  onChange: UnderwaterListener | undefined
  below: number | undefined
  active: boolean
  amplitude: number
  tint: Color
  tintOpacity: number
  camera: Camera | undefined
  speed: number
  phase: number
  time: Time | undefined
  paused: boolean
}

const camera: OptionType<Camera> = {
  allowed: 'a Camera',
  parse: (value) => ((value as Camera).isCamera ? (value as Camera) : undefined),
}

export const underwaterSchema: OptionSchema<UnderwaterValues> = {
  owner: 'Underwater',
  types: {
    ...errorOptionTypes,
    ...timeOptionTypes,
    within,
    onChange: callback(),
    below: anyNumber,
    active: truthy,
    amplitude: numberBetween(0, MAX_AMPLITUDE, `a number from 0 to ${MAX_AMPLITUDE}`),
    tint: color,
    tintOpacity: fraction,
    camera,
  },
  defaults: {
    onError: undefined,
    within: undefined,
    onChange: undefined,
    below: undefined,
    active: true,
    amplitude: 3,
    tint: new Color(DEFAULT_TINT),
    tintOpacity: 0.3,
    camera: undefined,
    speed: 20 / 128,
    phase: 0,
    time: undefined,
    paused: false,
  },
}
