import { errorOptionTypes, type ErrorOptions, type OptionSchema } from '../../shared/OptionStore.js'
import { anyNumber, fraction } from '../../shared/optionTypes.js'

export interface FlagpoleOptions extends ErrorOptions {
  /** From the foot to the finial, in world units. By default it suits the flag. */
  height?: number
  /**
   * How far the flag is raised, from 0 to 1. 0.5 is half-mast.
   * @default 1
   */
  hoist?: number
  /** The way the flag is turned, in radians about the world's +y. By default that of `<Wind>`, if there is one. */
  direction?: number
}

/** A pole's options as properties. One that was left out reads as the value in use. */
export interface FlagpoleProperties extends ErrorOptions {
  get height(): number
  set height(value: number | null | undefined)
  hoist: number
  get direction(): number
  set direction(value: number | null | undefined)
}

export interface PoleValues extends ErrorOptions {
  height: number | undefined
  hoist: number
  direction: number | undefined
}

export const poleSchema: OptionSchema<PoleValues> = {
  owner: 'Flagpole',
  types: { ...errorOptionTypes, height: anyNumber, hoist: fraction, direction: anyNumber },
  defaults: { onError: undefined, height: undefined, hoist: 1, direction: undefined },
}
