import type { ErrorOptions, OptionStore } from '../options/OptionStore.js'
import { anyNumber, isFiniteNumber, truthy, type OptionTypes } from '../options/optionTypes.js'

/** Seconds, or a function that returns them. While it returns nothing, the pose is held. */
export type Time = number | (() => number | null | undefined)

export interface TimeOptions {
  /** Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump. */
  speed?: number
  /**
   * Offset, in cycles.
   * @default 0
   */
  phase?: number
  /** Seconds, or a function that returns them each frame. The cycle position is then `time × speed + phase`. */
  time?: Time
  /**
   * Holds the pose and asks for no more frames.
   * @default false
   */
  paused?: boolean
}

/** The time options as properties. */
export interface TimeProperties {
  speed: number
  phase: number
  /** With none given, it reads as the seconds that have played, so a tween starts from there. */
  get time(): Time
  set time(value: Time | null | undefined)
  paused: boolean
}

export const timeOptionTypes: OptionTypes<Required<TimeOptions>> = {
  speed: anyNumber,
  phase: anyNumber,
  time: {
    allowed: 'a finite number or a function',
    parse: (value) => (typeof value === 'function' ? (value as Time) : anyNumber.parse(value)),
  },
  paused: truthy,
}

/** Calls a `time` function. Gives `undefined` if it has no usable answer, and reports one that is wrong. */
export function callTime(
  time: () => unknown,
  options: Pick<OptionStore<ErrorOptions>, 'refuse' | 'complain'>,
): number | undefined {
  try {
    const seconds = time()
    if (isFiniteNumber(seconds)) return seconds
    if (seconds !== undefined && seconds !== null) options.refuse('time()', seconds, anyNumber.allowed)
  } catch (cause) {
    const reason = cause instanceof Error ? ` ${cause.message}` : ''
    options.complain('time()', new Error(`sinekit: the time function threw.${reason}`, { cause }))
  }
  return undefined
}
