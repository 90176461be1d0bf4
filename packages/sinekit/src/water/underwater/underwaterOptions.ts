import { Color, type Box3, type Camera, type Mesh } from 'three'
import {
  createSchema,
  errorOptions,
  withDefault,
  type OptionsOf,
  type OrDefault,
  type ValuesOf,
} from '../../options/optionTable.js'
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
import { timeOptions, type TimeProperty } from '../../time/timeOptions.js'
import { within } from './within/Within.js'

export const MAX_AMPLITUDE = 100
export const DEFAULT_TINT = '#1a6690'

/** `source` is the mesh or the box of `within` that the camera is in, or has just left. */
export type UnderwaterListener = (submerged: boolean, source: Mesh | Box3 | undefined) => void

const camera: OptionType<Camera> = {
  allowed: 'a Camera',
  parse: (value) => ((value as Camera).isCamera ? (value as Camera) : undefined),
}

const ownOptions = {
  /**
   * What `useLiquids` returns, a mesh, a `Box3`, a ref to one, a function of the camera's world position, or a list.
   * It acts only while the camera is in one of them: inside a box or a closed mesh, or below an open surface.
   */
  within,
  /** Called when the camera goes under, comes out, or passes from one mesh or box to another. For sound and fog. */
  onChange: callback<UnderwaterListener>(),
  /** A world height, along `Object3D.DEFAULT_UP`. It acts only while the camera is lower. Left out, it acts at any height. */
  below: anyNumber,
  /**
   * `false` switches it off, wherever the camera is.
   * @default true
   */
  active: withDefault(truthy, true),
  /**
   * How far pixels move to either side, in 200ths of the frame's height, up to 100.
   * @default 3
   */
  amplitude: withDefault(numberBetween(0, MAX_AMPLITUDE, `a number from 0 to ${MAX_AMPLITUDE}`), 3),
  /**
   * The colour that is mixed over the frame. With `within`, it is by default the mean colour of the liquid's picture.
   * @default '#1a6690'
   */
  tint: withDefault(color, new Color(DEFAULT_TINT)),
  /**
   * From 0 (no tint) to 1 (nothing but tint).
   * @default 0.3
   */
  tintOpacity: withDefault(fraction, 0.3),
  /** The camera that `within` and `below` go by. By default, the canvas's. */
  camera,
}

const underwaterOptions: typeof errorOptions & typeof timeOptions & typeof ownOptions = {
  ...errorOptions,
  ...timeOptions,
  ...ownOptions,
}

export interface UnderwaterOptions extends OptionsOf<typeof underwaterOptions> {}
export type UnderwaterValues = ValuesOf<typeof underwaterOptions>

export const underwaterSchema = createSchema<UnderwaterValues>('Underwater', underwaterOptions)

export interface UnderwaterProperties extends Omit<UnderwaterValues, 'time'>, TimeProperty {
  /** A live `Color`: changing its channels shows in the next frame. */
  get tint(): Color
  set tint(value: OrDefault<ColorLike>)
}
