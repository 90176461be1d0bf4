import { timeRule, type TimeOptions } from '../shared/Playhead.js'
import { boolean, finite, fraction, type Rules } from '../shared/rules.js'

export interface WindOptions extends Pick<TimeOptions, 'time' | 'paused'> {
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
   * Radians about the world's +y. 0 blows toward +x. It turns flags that have a pole.
   * @default 0
   */
  direction?: number
}

export const windDefaults = { strength: 0.8, gusts: 0.3, direction: 0 }

export const windRules: Rules<WindOptions> = {
  strength: fraction,
  gusts: fraction,
  direction: finite,
  time: timeRule,
  paused: boolean,
}

/** The strength at a moment. The three periods share no multiple, so the gusts do not repeat. */
export function gustedStrength(strength: number, gusts: number, seconds: number): number {
  const gust =
    (Math.sin(seconds * 0.53) + Math.sin(seconds * 1.371) * 0.6 + Math.sin(seconds * 2.9173) * 0.2) / 1.8
  // A gust takes a share of the room that is left, so the strength stays within 0 to 1 and calm stays calm.
  return strength * (1 + gusts * gust * (gust > 0 ? 1 - strength : 1))
}

/** The nth flag's own phase. Steps of the golden ratio keep any few neighbours far apart. */
export const phaseOffset = (index: number): number => (index * 0.6180339887) % 1
