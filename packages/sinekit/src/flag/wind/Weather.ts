import type { Configurable } from '../../options/Configurable.js'
import {
  defineOptionProperties,
  errorOptionTypes,
  OptionStore,
  type ErrorOptions,
  type OptionSchema,
} from '../../options/OptionStore.js'
import { anyNumber, fraction } from '../../options/optionTypes.js'
import { timeOptionTypes, type Time } from '../../time/timeOptions.js'
import { windDefaults } from './gusts.js'

export interface WindOptions extends ErrorOptions {
  /**
   * From 0 (flags hang) to 1 (they fly straight out).
   * @default 0.8
   */
  strength?: number
  /**
   * From 0 (steady) to 1: how far the strength rises and falls.
   * @default 0.3
   */
  gusts?: number
  /**
   * Radians about up. 0 blows toward +x. It turns flags that have a mast, and swings those that hang by their top.
   * @default 0
   */
  direction?: number
  /** Seconds, or a function that returns them. It drives the gusts, and every flag, trail and cloth with no `time` of its own. */
  time?: Time
  /**
   * Holds the gusts, and every flag with no `paused` of its own.
   * @default false
   */
  paused?: boolean
}

interface WindValues extends ErrorOptions {
  strength: number
  gusts: number
  direction: number
  time: Time | undefined
  paused: boolean
}

export const windSchema: OptionSchema<WindValues> = {
  owner: 'Wind',
  types: {
    ...errorOptionTypes,
    strength: fraction,
    gusts: fraction,
    direction: anyNumber,
    time: timeOptionTypes.time,
    paused: timeOptionTypes.paused,
  },
  defaults: { ...windDefaults, time: undefined, paused: false, onError: undefined },
}

// The class's option properties, which `defineOptionProperties` makes.
export interface Weather extends WindValues {}

/** A gusting wind for any number of flags, which take it as their `weather`. */
export class Weather implements Configurable<WindOptions> {
  onInvalidate?: () => void
  readonly isWeather = true
  readonly options = new OptionStore(windSchema, () => this.onInvalidate?.())

  constructor(options: WindOptions = {}) {
    this.set(options)
  }

  set(options: WindOptions): void {
    this.options.replace(options)
  }
}

defineOptionProperties(Weather.prototype, windSchema)
