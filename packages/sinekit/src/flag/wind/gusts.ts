// `gusts.glsl.ts` and `gusts.tsl.ts` are its twins, for many flags.
import { MathUtils, type Vector3Like } from 'three'

/** Radians a second of the three sines in a gust. Their periods share no multiple, so gusts do not repeat. */
export const GUST_RATES = [0.53, 1.371, 2.9173] as const
/** They sum to 1. */
export const GUST_SHARES = [1 / 1.8, 0.6 / 1.8, 0.2 / 1.8] as const
/** World units a second at which a gust crosses a field of flags. */
export const GUST_SPEED = 8
/** The radians between the fixed headings along which gusts travel. */
export const HEADING_STEP = Math.PI / 4

function gustAlong(heading: number, place: Vector3Like, seconds: number): number {
  const delay = (place.x * Math.cos(heading) - place.z * Math.sin(heading)) / GUST_SPEED
  let gust = 0
  for (let i = 0; i < 3; i++) gust += GUST_SHARES[i] * Math.sin((seconds - delay) * GUST_RATES[i])
  return gust
}

/**
 * The gust at a place in horizontal space, from −1 to 1. It blends the gusts of the two headings beside `direction`. One
 * pattern that turned with the wind would sweep over distant flags so fast that they flickered.
 */
export function gustAt(place: Vector3Like, direction: number, seconds: number): number {
  const steps = direction / HEADING_STEP
  const heading = Math.floor(steps) * HEADING_STEP
  return MathUtils.lerp(
    gustAlong(heading, place, seconds),
    gustAlong(heading + HEADING_STEP, place, seconds),
    steps - Math.floor(steps),
  )
}

/** A gust takes a share of the room that is left, so the strength stays within 0 to 1 and calm stays calm. */
export const gustedStrength = (strength: number, gusts: number, gust: number): number =>
  strength * (1 + gusts * (gust || 0) * (gust > 0 ? 1 - strength : 1))
