import { GUST_RATES, GUST_SHARES, GUST_SPEED } from './gusts.js'

/** The twin of `gusts.ts`. `phases` are those of its three sines at the world's origin. */
export const gustsGlsl = /* glsl */ `
float gustedStrength(float strength, float gusts, vec3 phases, float delay) {
  float gust = dot(vec3(${GUST_SHARES.join(', ')}), sin(phases - vec3(${GUST_RATES.join(', ')}) * delay));
  return strength * (1. + gusts * gust * (gust > 0. ? 1. - strength : 1.));
}

float gustDelayAt(vec3 place, float direction) {
  return (place.x * cos(direction) - place.z * sin(direction)) / ${GUST_SPEED}.;
}
`
