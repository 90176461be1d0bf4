import { withDefault, type OrDefault } from '../options/optionTable.js'
import { anyNumber, truthy, type OptionType } from '../options/optionTypes.js'

/** Seconds, or a function that returns them. While it returns nothing, the pose is held. */
export type Time = number | (() => number | null | undefined)

export const time: OptionType<Time> = {
  allowed: 'a finite number or a function',
  parse: (value) => (typeof value === 'function' ? (value as Time) : anyNumber.parse(value)),
}

/** Those of the liquids. */
export const timeOptions = {
  /**
   * Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump.
   * @default 20 / 128
   */
  speed: withDefault(anyNumber, 20 / 128),
  /**
   * Offset, in cycles.
   * @default 0
   */
  phase: withDefault(anyNumber, 0),
  /** Seconds, or a function that returns them each frame. The cycle position is then `time × speed + phase`. */
  time,
  /**
   * Holds the pose and asks for no more frames.
   * @default false
   */
  paused: withDefault(truthy, false),
}

export interface TimeProperty {
  /** With none given, it reads as the seconds that have played, so a tween starts from there. */
  get time(): Time
  set time(value: OrDefault<Time>)
}
