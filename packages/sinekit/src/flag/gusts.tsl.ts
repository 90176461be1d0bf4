// The twin of `gusts.ts`.
import { cos, float, mix, sin, vec3 } from 'three/tsl'
import type { Float, Vec3 } from '../webgpu/nodes.js'
import { GUST_RATES, GUST_SHARES, GUST_SPEED } from './gusts.js'

/** `phases` are those of its three sines at the world's origin. */
export function gustedStrength(strength: Float, gusts: Float, phases: Vec3, delay: Float): Float {
  const gust = vec3(...GUST_SHARES).dot(sin(phases.sub(vec3(...GUST_RATES).mul(delay))))
  const room = mix(float(1), strength.oneMinus(), float(gust.greaterThan(0)))
  return strength.mul(gusts.mul(gust).mul(room).add(1))
}

export const gustDelayAt = (place: Vec3, direction: Float): Float =>
  place.x
    .mul(cos(direction))
    .sub(place.z.mul(sin(direction)))
    .div(GUST_SPEED)
