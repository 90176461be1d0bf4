import { HIGHEST_HOIST, MAST_RADIUS } from './hoist.js'

/** The twin of `hoist.ts`. */
export const hoistGlsl = /* glsl */ `
float mastHeightFor(vec2 flagSize) {
  return max(2.4 * flagSize.y, 1.35 * length(flagSize));
}

mat3 yawFor(mat3 mastToWorld, vec3 downwind) {
  vec2 along = vec2(
    dot(downwind, mastToWorld[0]) / dot(mastToWorld[0], mastToWorld[0]),
    dot(downwind, mastToWorld[2]) / dot(mastToWorld[2], mastToWorld[2]));
  vec2 heading = along == vec2(0) ? vec2(1, 0) : normalize(along);
  return mat3(heading.x, 0, heading.y, 0, 1, 0, -heading.y, 0, heading.x);
}

// The flag's top hoist corner, before the yaw.
vec3 hoistOffset(float mastHeight) {
  return mastHeight * vec3(${MAST_RADIUS}, ${HIGHEST_HOIST}, 0);
}
`
