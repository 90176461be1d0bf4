import type { ColorRepresentation, Euler, EulerTuple, Vector3 } from 'three'
import type { PictureSource } from '../../image/Picture.js'
import { boolean, type Rules } from '../../shared/rules.js'
import type { WavingFlagOptions } from '../options.js'

export const MAX_FLAGS = 1_000_000

/** One of many flags. */
export interface FlagEntry {
  /** Its picture, in place of the shared `map`. */
  map?: PictureSource | null
  /** Where its origin is, or with `pole` the foot of its mast. */
  position?: readonly number[] | Vector3
  /** Euler angles, in radians. */
  rotation?: readonly number[] | Readonly<EulerTuple> | Euler
  /** A number or `[x, y, z]`. */
  scale?: number | readonly number[] | Vector3
  /** Cycles added to the shared `phase`. Left out, it gets a stable offset of its own. */
  phase?: number
  /** Multiplies its picture, in place of the shared `color`. */
  color?: ColorRepresentation
}

export interface ManyOptions {
  /**
   * Up to 1,000,000 entries with up to 2,048 different pictures. Pass a new array to change them.
   * @default []
   */
  flags?: readonly FlagEntry[]
  /**
   * Stands each flag on a mast, for one more draw call.
   * @default false
   */
  pole?: boolean
  /**
   * Texels along each side of each picture: a power of two from 8 to 2048. By default the most, up to 512,
   * that keeps all pictures within 100 MB.
   */
  resolution?: number
}

export interface WavingFlagsOptions extends WavingFlagOptions, ManyOptions {}

export const manyDefaults = { flags: [] as readonly FlagEntry[], pole: false }

export const manyRules: Rules<ManyOptions> = {
  flags: [Array.isArray, 'an array of entries'],
  pole: boolean,
  resolution: [
    (value) => [8, 16, 32, 64, 128, 256, 512, 1024, 2048].includes(value as number),
    'a power of two from 8 to 2048',
  ],
}
