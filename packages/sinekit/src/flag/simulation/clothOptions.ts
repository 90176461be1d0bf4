import type { Plane, Sphere, Vector3 } from 'three'
import type { OptionSchema } from '../../options/OptionStore.js'
import {
  fraction,
  numberBetween,
  oneOf,
  oneOrPairOf,
  pairOf,
  truthy,
  wholeNumber,
  type NumberOrVector2,
  type OptionType,
  type OptionTypes,
  type Pair,
} from '../../options/optionTypes.js'
import type { Time } from '../../time/timeOptions.js'
import { flagSchema, type FlagProperties, type FlagValues, type WavingFlagOptions } from '../flagOptions.js'
import { FLAG_STIFFNESS } from './Links.js'

export const clothEdges = ['left', 'right', 'top', 'bottom'] as const
export type ClothEdge = (typeof clothEdges)[number]
/** An edge, or `[u, v]` points from `[0, 0]` at the bottom left to `[1, 1]` at the top right. */
export type ClothPin = ClothEdge | readonly (readonly number[])[]
/** The `Capsule` of `three/addons`, or anything of its shape. */
export interface CapsuleLike {
  start: Vector3
  end: Vector3
  radius: number
}
export type Collider = Sphere | CapsuleLike | Plane

export const MAX_CLOTH_SEGMENTS = 128
export const MAX_PINS = 256

/** What only a formula has. */
const formulaOptions = ['mode', 'amplitude', 'waves', 'speed', 'phase'] as const
type NotShared = (typeof formulaOptions)[number] | 'pin'

export interface ClothFlagOptions extends Omit<WavingFlagOptions, NotShared> {
  /**
   * The edge that is held, or a list of `[u, v]` points, as for a banner tied by its corners.
   * @default 'left'
   */
  pin?: ClothPin
  /** The cells that are simulated: a number or `[x, y]`, from 2 to 128. By default about 384 at most. */
  segments?: NumberOrVector2
  /** From 0 to 1: steady wind, in place of any `<Wind>`. With neither, it is 0.8. */
  wind?: number
  /**
   * The pointer brushes the cloth, and can drag it.
   * @default false
   */
  interactive?: boolean
  /** Seconds, or a function that returns them. The cloth advances by as much, and holds while they stand or run back. */
  time?: Time
  /**
   * Cloth hangs against its `up` however it is turned, or with `'local'` along its own −y. A pole's comes first.
   * @default 'world'
   */
  gravity?: WavingFlagOptions['gravity']
  /**
   * A multiple of a flag's weight for its area, from 0.1 to 100. 4 is a cape.
   * @default 1
   */
  weight?: number
  /**
   * From 0 for silk to 1 for canvas.
   * @default 0.2
   */
  stiffness?: number
  /** `Sphere`s, `Capsule`s and `Plane`s in world space, read each frame. The cloth stays in front of a plane. */
  colliders?: readonly Collider[]
}

/** Those options as properties. */
export interface ClothProperties extends Omit<
  FlagProperties,
  NotShared | 'width' | 'height' | 'segments' | 'wind'
> {
  weight: number
  stiffness: number
  interactive: boolean
  colliders: readonly Collider[]
  pin: ClothPin
  width: number
  height: number
  wind: number
  segments: NumberOrVector2
}

export interface ClothValues extends FlagValues {
  weight: number
  stiffness: number
  interactive: boolean
  colliders: readonly Collider[]
}

const edge = oneOf(clothEdges)
const point = pairOf(fraction)

const pin: OptionType<ClothEdge | readonly Pair[]> = {
  allowed: `${edge.allowed}, or a list of 1 to ${MAX_PINS} [u, v] points`,
  parse(value) {
    if (!Array.isArray(value)) return edge.parse(value)
    if (value.length === 0 || value.length > MAX_PINS) return undefined
    const points = Array.from(value, (each) => (each ? point.parse(each) : undefined))
    return points.includes(undefined) ? undefined : (points as Pair[])
  },
}

export const isSphere = (collider: unknown): collider is Sphere =>
  (collider as Sphere | undefined)?.center?.isVector3 === true
export const isCapsule = (collider: unknown): collider is CapsuleLike =>
  (collider as CapsuleLike | undefined)?.start?.isVector3 === true &&
  (collider as CapsuleLike).end?.isVector3 === true
export const isPlane = (collider: unknown): collider is Plane =>
  (collider as Plane | undefined)?.normal?.isVector3 === true

const colliders: OptionType<readonly Collider[]> = {
  allowed: 'a list of Spheres, Capsules and Planes',
  parse: (value) =>
    Array.isArray(value) && value.every((each) => !each || isSphere(each) || isCapsule(each) || isPlane(each))
      ? value
      : undefined,
}

const sharedTypes = Object.entries(flagSchema.types).filter(
  ([name]) => !formulaOptions.includes(name as never),
)

export const clothSchema: OptionSchema<ClothValues> = {
  owner: 'ClothFlag',
  // The formula's options have no type here, so they keep their defaults.
  types: {
    ...(Object.fromEntries(sharedTypes) as OptionTypes<FlagValues>),
    pin,
    segments: oneOrPairOf(wholeNumber(2, MAX_CLOTH_SEGMENTS)),
    weight: numberBetween(0.1, 100, 'a number from 0.1 to 100'),
    stiffness: fraction,
    interactive: truthy,
    colliders,
  },
  defaults: {
    ...flagSchema.defaults,
    speed: 0,
    gravity: 'world',
    pin: 'left',
    weight: 1,
    stiffness: FLAG_STIFFNESS,
    interactive: false,
    colliders: [],
  },
}
