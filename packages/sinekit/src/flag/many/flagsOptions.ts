import type { Euler, EulerTuple, Vector3Like } from 'three'
import { MAX_PICTURES, MAX_SIDE as MAX_RESOLUTION } from '../../pictures/array/arrayLayout.js'
import type { PictureSource } from '../../pictures/PictureSource.js'
import type { OptionSchema } from '../../options/OptionStore.js'
import {
  type ColorLike,
  isFiniteNumber,
  type OptionType,
  type OptionTypes,
  truthy,
} from '../../options/optionTypes.js'
import { flagSchema, type FlagProperties, type FlagValues, type WavingFlagOptions } from '../flagOptions.js'
import {
  mountDefaults,
  type MountOptions,
  mountOptionTypes,
  type MountProperties,
  type MountValues,
  type PoleGravity,
} from '../pole/poleOptions.js'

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

export interface WavingFlagsOptions extends Omit<WavingFlagOptions, 'fade'>, MountOptions {
  /**
   * Up to 1,000,000 entries with up to 2,048 different pictures. Pass a new array to change them: only
   * fields whose values differ are uploaded.
   * @default []
   */
  flags?: FlagList
  /**
   * Stands each flag on a mast, for one more draw call.
   * @default false
   */
  pole?: boolean
  /**
   * Texels along each side of each picture: a power of two from 8 to 2048. By default it is as high as
   * fits in 48 MB for all, up to 512.
   */
  resolution?: number
}

export interface FlagsProperties extends Omit<FlagProperties, 'fade'>, MountProperties {
  flags: FlagList
  pole: boolean
  get resolution(): number
  set resolution(value: number | null | undefined)
}

export interface FlagsValues extends FlagValues, Omit<MountValues, 'gravity'> {
  flags: FlagList
  pole: boolean
  resolution: number | undefined
}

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

const sharedTypes = Object.entries(flagSchema.types).filter(([name]) => name !== 'fade')

export const flagsSchema: OptionSchema<FlagsValues> = {
  owner: 'WavingFlags',
  types: {
    ...(Object.fromEntries(sharedTypes) as OptionTypes<FlagValues>),
    ...mountOptionTypes,
    flags: flagList,
    pole: truthy,
    resolution,
  },
  defaults: {
    ...flagSchema.defaults,
    ...mountDefaults,
    gravity: undefined,
    flags: Object.freeze([]),
    pole: false,
    resolution: undefined,
  },
}

export const gravityOf = ({ gravity, pole }: FlagsValues): PoleGravity =>
  gravity ?? (pole ? 'world' : 'local')
