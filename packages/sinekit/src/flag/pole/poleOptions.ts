import type { Color } from 'three'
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
  color,
  fraction,
  nonNegative,
  oneOf,
  truthy,
  type ColorLike,
  type OptionType,
} from '../../options/optionTypes.js'
import { gravities } from '../flagOptions.js'

export const poleMounts = ['mast', 'crossbar', 'none'] as const
export const POLE_COLOR = '#e4e7ea'
export const FINIAL_COLOR = '#ffc340'

export type PoleMount = (typeof poleMounts)[number]

const trail: OptionType<number, number | false> = {
  allowed: nonNegative.allowed,
  parse: (value) => (value === false ? 0 : nonNegative.parse(value)),
}

const finial: OptionType<Color | false, ColorLike | false> = {
  allowed: `${color.allowed}, or false`,
  parse: (value) => (value === false ? value : color.parse(value)),
}

/** What one pole and many have in common. */
export const mountOptions = {
  /**
   * How far the flag is raised, from 0 to 1. 0.5 is half-mast.
   * @default 1
   */
  hoist: withDefault(fraction, 1),
  /** The way the flag is turned, in radians about up. By default that of `<Wind>`, if there is one. */
  direction: anyNumber,
  /**
   * `'crossbar'` hangs a banner by its top. `'none'` draws no hardware, for a model of your own.
   * @default 'mast'
   */
  mount: withDefault(oneOf(poleMounts), 'mast'),
  /**
   * Cloth hangs against the object's `up`, taken as a world direction, or with `'local'` along the pole.
   * @default 'world'
   */
  gravity: withDefault(oneOf(gravities), 'world'),
  /** The pole's own speed, in world units a second, that counts as full wind. Left out or 0, its motion is ignored. */
  trail: withDefault(trail, 0),
  /**
   * The colour of the mast and the crossbar.
   * @default '#e4e7ea'
   */
  poleColor: color,
  /**
   * The colour of the ball on top and of a crossbar's caps, or `false` for none.
   * @default '#ffc340'
   */
  finial,
  /**
   * `false` leaves out the stand, for a pole that is carried or set into something.
   * @default true
   */
  foot: withDefault(truthy, true),
}

const ownOptions = {
  /** From the foot to the finial, in world units. By default it suits the flag. */
  height: anyNumber,
}

const poleOptions: typeof errorOptions & typeof mountOptions & typeof ownOptions = {
  ...errorOptions,
  ...mountOptions,
  ...ownOptions,
}

export interface FlagpoleOptions extends OptionsOf<typeof poleOptions> {}
export type MountValues = ValuesOf<typeof mountOptions>
export type PoleValues = ValuesOf<typeof poleOptions>

export const poleSchema = createSchema<PoleValues>('Flagpole', poleOptions)

/** These read as the value in use when left out. */
export interface MountValuesInUse {
  get direction(): number
  set direction(value: OrDefault<number>)
  get trail(): number
  set trail(value: OrDefault<number | false>)
  /** A live `Color`, once one is given. */
  get poleColor(): Color | undefined
  set poleColor(value: OrDefault<ColorLike>)
  get finial(): Color | false | undefined
  set finial(value: OrDefault<ColorLike | false>)
}

export interface FlagpoleProperties extends Omit<PoleValues, keyof MountValuesInUse>, MountValuesInUse {
  get height(): number
  set height(value: OrDefault<number>)
}

/** The way a pole's flag is turned, if anything turns it. A crossbar does not swivel with the weather. */
export function turnOf(
  { direction, mount }: Pick<MountValues, 'direction' | 'mount'>,
  weatherDirection: number | undefined,
): number | undefined {
  return direction ?? (mount === 'crossbar' ? undefined : weatherDirection)
}
