import { errorOptionTypes, type ErrorOptions, type OptionSchema } from '../../options/OptionStore.js'
import { anyNumber, fraction, nonNegative, oneOf, type OptionTypes } from '../../options/optionTypes.js'

export const poleMounts = ['mast', 'crossbar', 'none'] as const
export const poleGravities = ['world', 'local'] as const
export type PoleMount = (typeof poleMounts)[number]
export type PoleGravity = (typeof poleGravities)[number]

/** What one pole and many have in common. */
export interface MountOptions {
  /**
   * How far the flag is raised, from 0 to 1. 0.5 is half-mast.
   * @default 1
   */
  hoist?: number
  /** The way the flag is turned, in radians about up. By default that of `<Wind>`, if there is one. */
  direction?: number
  /**
   * `'crossbar'` hangs a banner by its top. `'none'` draws no hardware, for a model of your own.
   * @default 'mast'
   */
  mount?: PoleMount
  /**
   * Cloth hangs against the object's `up`, taken as a world direction, or with `'local'` along the pole. Entries with no
   * pole default to `'local'`.
   * @default 'world'
   */
  gravity?: PoleGravity
  /** The pole's own speed, in world units a second, that counts as full wind. Left out or 0, its motion is ignored. */
  trail?: number | false
}

export interface FlagpoleOptions extends MountOptions, ErrorOptions {
  /** From the foot to the finial, in world units. By default it suits the flag. */
  height?: number
}

/** Those options as properties. One that was left out reads as the value in use. */
export interface MountProperties {
  hoist: number
  mount: PoleMount
  gravity: PoleGravity
  get direction(): number
  set direction(value: number | null | undefined)
  get trail(): number
  set trail(value: number | false | null | undefined)
}

export interface FlagpoleProperties extends MountProperties, ErrorOptions {
  get height(): number
  set height(value: number | null | undefined)
}

export interface MountValues {
  hoist: number
  direction: number | undefined
  mount: PoleMount
  gravity: PoleGravity
  trail: number
}

export interface PoleValues extends MountValues, ErrorOptions {
  height: number | undefined
}

export const mountOptionTypes: OptionTypes<MountValues> = {
  hoist: fraction,
  direction: anyNumber,
  mount: oneOf(poleMounts),
  gravity: oneOf(poleGravities),
  trail: { allowed: nonNegative.allowed, parse: (value) => (value === false ? 0 : nonNegative.parse(value)) },
}

export const mountDefaults: Readonly<MountValues> = {
  hoist: 1,
  direction: undefined,
  mount: 'mast',
  gravity: 'world',
  trail: 0,
}

export const poleSchema: OptionSchema<PoleValues> = {
  owner: 'Flagpole',
  types: { ...errorOptionTypes, ...mountOptionTypes, height: anyNumber },
  defaults: { ...mountDefaults, onError: undefined, height: undefined },
}

/** The way a pole's flag is turned, if anything turns it. A crossbar does not swivel with the weather. */
export function turnOf(
  { direction, mount }: Pick<MountValues, 'direction' | 'mount'>,
  weatherDirection: number | undefined,
): number | undefined {
  return direction ?? (mount === 'crossbar' ? undefined : weatherDirection)
}
