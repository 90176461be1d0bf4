import type { Vector3Like } from 'three'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import {
  createSchema,
  errorOptions,
  withDefault,
  type OptionsOf,
  type ValuesOf,
} from '../../options/optionTable.js'
import { anyNumber, fraction, truthy } from '../../options/optionTypes.js'
import type { Configurable } from '../../time/Animated.js'
import { time } from '../../time/timeOptions.js'
import { DEFAULT_WIND } from './horizontalSpace.js'
import { gustAt, gustedStrength } from './gusts.js'

const ownOptions = {
  /**
   * From 0 (flags hang) to 1 (they fly straight out).
   * @default 0.8
   */
  strength: withDefault(fraction, DEFAULT_WIND),
  /**
   * From 0 (steady) to 1: how far the strength rises and falls.
   * @default 0.3
   */
  gusts: withDefault(fraction, 0.3),
  /**
   * Radians about up. 0 blows toward +x. It turns flags that have a mast, and swings those that hang by their top.
   * @default 0
   */
  direction: withDefault(anyNumber, 0),
  /** Seconds, or a function that returns them. It drives the gusts, and every flag, trail and cloth with no `time` of its own. */
  time,
  /**
   * Holds the gusts, and every flag with no `paused` of its own.
   * @default false
   */
  paused: withDefault(truthy, false),
}

const windOptions: typeof errorOptions & typeof ownOptions = {
  ...errorOptions,
  ...ownOptions,
}

export interface WindOptions extends OptionsOf<typeof windOptions> {}
type WindValues = ValuesOf<typeof windOptions>

export const windSchema = createSchema<WindValues>('Wind', windOptions)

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

  /** Whether its strength differs from place to place, and over time. */
  get isGusting(): boolean {
    const { strength, gusts } = this.options.values
    return strength > 0 && gusts > 0
  }

  /** At a place in horizontal space, when the gusts have played for `seconds`. */
  getStrengthAt(place: Vector3Like, seconds: number): number {
    const { strength, gusts, direction } = this.options.values
    return this.isGusting ? gustedStrength(strength, gusts, gustAt(place, direction, seconds)) : strength
  }
}

defineOptionProperties(Weather.prototype, windSchema)
