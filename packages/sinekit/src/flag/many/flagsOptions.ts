import type { Euler, EulerTuple, Vector3Like } from 'three'
import { MAX_PICTURES, MAX_SIDE as MAX_RESOLUTION } from '../../pictures/array/arrayLayout.js'
import type { PictureSource } from '../../pictures/PictureSource.js'
import {
  createSchema,
  omit,
  withDefault,
  type Extended,
  type OptionsOf,
  type OrDefault,
  type ValuesOf,
} from '../../options/optionTable.js'
import { type ColorLike, isFiniteNumber, oneOf, type OptionType, truthy } from '../../options/optionTypes.js'
import {
  flagOptions,
  flagSchema,
  gravities,
  type FlagGravity,
  type FormulaValuesInUse,
} from '../flagOptions.js'
import { mountOptions, type MountValuesInUse } from '../pole/poleOptions.js'

export const MAX_FLAGS = 1_000_000
const MIN_RESOLUTION = 8

/** One of many flags. */
export interface FlagEntry {
  /** Its picture, in place of the shared `map`. */
  map?: PictureSource | null
  /** Where its origin is, or with `pole` the foot of its mast. */
  position?: number | readonly number[] | Vector3Like
  /** Euler angles, in radians. */
  rotation?: readonly number[] | Readonly<EulerTuple> | Euler
  /** A number or `[x, y, z]`. */
  scale?: number | readonly number[] | Vector3Like
  /** Cycles added to the shared `phase`. Left out, it gets a stable offset of its own. */
  phase?: number
  /** Multiplies its picture, in place of the shared `color`. */
  color?: ColorLike
  /** A steady strength from 0 to 1, in place of the shared wind. */
  wind?: number
  /** With `pole`, in place of the shared `hoist`. */
  hoist?: number
  /** With `pole`, in place of the shared `direction`. */
  direction?: number
}

/** A falsy entry is skipped, and keeps its index. */
export type FlagList = readonly (FlagEntry | false | null | undefined)[]

const flagList: OptionType<FlagList> = {
  allowed: `an array of up to ${MAX_FLAGS} entries with up to ${MAX_PICTURES} different pictures`,
  parse(value) {
    if (!Array.isArray(value) || value.length > MAX_FLAGS) return undefined
    const maps = new Set<unknown>()
    for (const entry of value as FlagList) if (entry && entry.map) maps.add(entry.map)
    return maps.size <= MAX_PICTURES ? (value as FlagList) : undefined
  },
}

const resolution: OptionType<number> = {
  allowed: `a power of two from ${MIN_RESOLUTION} to ${MAX_RESOLUTION}`,
  parse: (value) =>
    isFiniteNumber(value) && Math.round(value) <= MAX_RESOLUTION
      ? 2 ** Math.round(Math.log2(Math.max(MIN_RESOLUTION, value)))
      : undefined,
}

const ownOptions = {
  /**
   * Up to 1,000,000 entries with up to 2,048 different pictures. Pass a new array to change them: only
   * fields whose values differ are uploaded.
   * @default []
   */
  flags: withDefault(flagList, Object.freeze([])),
  /**
   * Stands each flag on a mast, for one more draw call.
   * @default false
   */
  pole: withDefault(truthy, false),
  /**
   * Texels along each side of each picture: a power of two from 8 to 2048. By default it is as high as
   * fits in 48 MB for all, up to 512.
   */
  resolution,
  /** Cloth hangs against the list's `up`, or with `'local'` along each entry's own −y. By default `'world'` with `pole`. */
  gravity: oneOf(gravities),
}

const flagsOptions: Extended<
  Omit<typeof flagOptions, 'fade' | 'gravity'> & typeof mountOptions,
  typeof ownOptions
> = {
  ...omit(flagOptions, 'fade'),
  ...mountOptions,
  ...ownOptions,
}

export interface WavingFlagsOptions extends OptionsOf<typeof flagsOptions> {}
export type FlagsValues = ValuesOf<typeof flagsOptions> & { fade: number }

export const flagsSchema = createSchema<FlagsValues>('WavingFlags', flagsOptions, {
  fade: flagSchema.defaults.fade,
})

export interface FlagsProperties
  extends
    Omit<FlagsValues, 'fade' | keyof FormulaValuesInUse | keyof MountValuesInUse>,
    FormulaValuesInUse,
    MountValuesInUse {
  get resolution(): number
  set resolution(value: OrDefault<number>)
}

export const gravityOf = ({ gravity, pole }: FlagsValues): FlagGravity =>
  gravity ?? (pole ? 'world' : 'local')
