// The twin of `gusts.ts`. `phases` are those of its three sines at the world's origin, now.
import { cos, float, mix, sin, vec3 } from 'three/tsl'
import type { Float, Vec3 } from '../../webgpu/nodes.js'
import { GUST_RATES, GUST_SHARES, GUST_SPEED, HEADING_STEP } from './gusts.js'

function gustAlong(heading: Float, place: Vec3, phases: Vec3, secondsAgo: number): Float {
  const distance = place.x.mul(cos(heading)).sub(place.z.mul(sin(heading)))
  const delay = distance.div(GUST_SPEED).add(secondsAgo)
  return vec3(...GUST_SHARES).dot(sin(phases.sub(vec3(...GUST_RATES).mul(delay))))
}

export function gustAt(place: Vec3, direction: Float, phases: Vec3, secondsAgo: number): Float {
  const steps = direction.div(HEADING_STEP)
  const heading = steps.floor().mul(HEADING_STEP)
  return mix(
    gustAlong(heading, place, phases, secondsAgo),
    gustAlong(heading.add(HEADING_STEP), place, phases, secondsAgo),
    steps.fract(),
  )
}

export function gustedStrength(strength: Float, gusts: Float, gust: Float): Float {
  const room = mix(float(1), strength.oneMinus(), float(gust.greaterThan(0)))
  return strength.mul(gusts.mul(gust).mul(room).add(1))
}
