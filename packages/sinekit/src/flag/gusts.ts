// `gusts.glsl.ts` and `gusts.tsl.ts` are its twins, for many flags.
import type { Vector3Like } from 'three'

export const windDefaults = { strength: 0.8, gusts: 0.3, direction: 0 }

/** Radians a second of the three sines in a gust. Their periods share no multiple, so gusts do not repeat. */
export const GUST_RATES = [0.53, 1.371, 2.9173] as const
/** They sum to 1. */
export const GUST_SHARES = [1 / 1.8, 0.6 / 1.8, 0.2 / 1.8] as const
/** World units a second at which a gust crosses a field of flags. */
export const GUST_SPEED = 8
/** The seconds that it takes from a flag's pinned edge to its fly. */
export const SECONDS_TO_FLY = 0.6

/** The strength at a moment. */
export function gustedStrength(strength: number, gusts: number, seconds: number): number {
  let gust = 0
  for (let i = 0; i < 3; i++) gust += GUST_SHARES[i] * Math.sin(seconds * GUST_RATES[i])
  // A gust takes a share of the room that is left, so the strength stays within 0 to 1 and calm stays calm.
  return strength * (1 + gusts * (gust || 0) * (gust > 0 ? 1 - strength : 1))
}

/** How many seconds after the world's origin a gust reaches `place`. */
export const gustDelayAt = (place: Vector3Like, direction: number): number =>
  (place.x * Math.cos(direction) - place.z * Math.sin(direction)) / GUST_SPEED
