import {
  createSchema,
  omit,
  withDefault,
  type Extended,
  type OptionsOf,
  type ValuesOf,
} from '../../options/optionTable.js'
import {
  fraction,
  numberBetween,
  oneOf,
  oneOrPairOf,
  pairOf,
  truthy,
  wholeNumber,
  type OptionType,
  type Pair,
} from '../../options/optionTypes.js'
import { time } from '../../time/timeOptions.js'
import { flagOptions, flagSchema, gravities, type FlagValues, type ValuesInUse } from '../flagOptions.js'
import { colliders } from './colliders.js'
import { FLAG_STIFFNESS } from './Links.js'

export const clothEdges = ['left', 'right', 'top', 'bottom'] as const
export type ClothEdge = (typeof clothEdges)[number]
/** An edge, or `[u, v]` points from `[0, 0]` at the bottom left to `[1, 1]` at the top right. */
export type ClothPin = ClothEdge | readonly (readonly number[])[]

export const MAX_CLOTH_SEGMENTS = 128
export const MAX_PINS = 256

const edge = oneOf(clothEdges)
const point = pairOf(fraction)

const pin: OptionType<ClothEdge | readonly Pair[], ClothPin> = {
  allowed: `${edge.allowed}, or a list of 1 to ${MAX_PINS} [u, v] points`,
  parse(value) {
    if (!Array.isArray(value)) return edge.parse(value)
    if (value.length === 0 || value.length > MAX_PINS) return undefined
    const points = Array.from(value, (each) => (each ? point.parse(each) : undefined))
    return points.includes(undefined) ? undefined : (points as Pair[])
  },
}

const waveOptionNames = ['mode', 'amplitude', 'waves', 'speed', 'phase'] as const

const ownOptions = {
  /**
   * The edge that is held, or a list of `[u, v]` points, as for a banner tied by its corners.
   * @default 'left'
   */
  pin: withDefault(pin, 'left'),
  /** The cells that are simulated: a number or `[x, y]`, from 2 to 128. By default about 384 at most. */
  segments: oneOrPairOf(wholeNumber(2, MAX_CLOTH_SEGMENTS)),
  /** From 0 to 1: steady wind, in place of any `<Wind>`. With neither, it is 0.8. */
  wind: fraction,
  /**
   * The pointer brushes the cloth, and can drag it.
   * @default false
   */
  interactive: withDefault(truthy, false),
  /** Seconds, or a function that returns them. The cloth advances by as much, and holds while they stand or run back. */
  time,
  /**
   * Cloth hangs against its `up` however it is turned, or with `'local'` along its own −y. A pole's comes first.
   * @default 'world'
   */
  gravity: withDefault(oneOf(gravities), 'world'),
  /**
   * A multiple of a flag's weight for its area, from 0.1 to 100. 20 is a cape.
   * @default 1
   */
  weight: withDefault(numberBetween(0.1, 100, 'a number from 0.1 to 100'), 1),
  /**
   * From 0 for silk to 1 for canvas.
   * @default 0.2
   */
  stiffness: withDefault(fraction, FLAG_STIFFNESS),
  /**
   * Meshes with a sphere or capsule geometry, or refs to them, and `Sphere`s, `Capsule`s and `Plane`s in world space. They
   * are read in each frame. The cloth stays in front of a plane.
   */
  colliders: withDefault(colliders, []),
}

const clothOptions: Extended<
  Omit<typeof flagOptions, (typeof waveOptionNames)[number]>,
  typeof ownOptions
> = {
  ...omit(flagOptions, ...waveOptionNames),
  ...ownOptions,
}

export interface ClothFlagOptions extends OptionsOf<typeof clothOptions> {}
export type ClothValues = FlagValues & ValuesOf<typeof clothOptions>

export const clothSchema = createSchema<ClothValues>('ClothFlag', clothOptions, {
  ...(flagSchema.defaults as ClothValues),
  speed: 0,
})

export interface ClothProperties
  extends Omit<ValuesOf<typeof clothOptions>, 'pin' | keyof ValuesInUse>, ValuesInUse {
  pin: ClothPin
}
