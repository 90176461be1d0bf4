import { CROSSBAR_OFFSET, HIGHEST_HOIST, LOWEST_HEM, MAST_RADIUS } from './hoist.js'

/** The twin of `hoist.ts`. `hoistOffset` is the flag's origin, before the yaw. */
export const hoistGlsl = /* glsl */ `
float mastHeightFor(vec2 flagSize) {
  return max(2.4 * flagSize.y, 1.35 * length(flagSize));
}

vec3 hoistOffset(vec2 flagSize, float hoist, bool onCrossbar) {
  float mastHeight = mastHeightFor(flagSize);
  float highest = mastHeight * ${HIGHEST_HOIST};
  float height = mix(min(highest, mastHeight * ${LOWEST_HEM} + flagSize.y), highest, hoist);
  return onCrossbar ? vec3(0, height, mastHeight * ${CROSSBAR_OFFSET}) : vec3(mastHeight * ${MAST_RADIUS}, height, 0);
}
`
