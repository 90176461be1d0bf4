import { GUST_RATES, GUST_SHARES, GUST_SPEED, HEADING_STEP } from './gusts.js'

/** The twin of `gusts.ts`. `phases` are those of its three sines at the world's origin, now. */
export const gustsGlsl = /* glsl */ `
float gustAlong(float heading, vec3 place, vec3 phases, float secondsAgo) {
  float delay = (place.x * cos(heading) - place.z * sin(heading)) / ${GUST_SPEED}. + secondsAgo;
  return dot(vec3(${GUST_SHARES.join(', ')}), sin(phases - vec3(${GUST_RATES.join(', ')}) * delay));
}

float gustAt(vec3 place, float direction, vec3 phases, float secondsAgo) {
  float steps = direction / ${HEADING_STEP};
  float heading = floor(steps) * ${HEADING_STEP};
  return mix(
    gustAlong(heading, place, phases, secondsAgo),
    gustAlong(heading + ${HEADING_STEP}, place, phases, secondsAgo),
    fract(steps)
  );
}

float gustedStrength(float strength, float gusts, float gust) {
  return strength * (1. + gusts * gust * (gust > 0. ? 1. - strength : 1.));
}
`
