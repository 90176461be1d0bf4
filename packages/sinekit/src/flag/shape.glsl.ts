/** The twin of `shape.ts`, whose comments explain it. */
export const shapeGlsl = /* glsl */ `
uniform float uStartAngle, uWidthSpan, uHeightSpan, uAmplitude, uAmplitudePerWidth, uMode;
uniform vec2 uWaves, uPin, uOrigin;

float wave(vec2 at, float angle) {
  vec2 phase = PI2 * uWaves * at;
  if (uMode == 1.) return sin(angle + phase.x - phase.y);
  return sin(angle + phase.x) + (uMode == 2. ? sin(angle + PI / 3. + phase.y) : 0.);
}

vec3 flagPoint(vec2 at, vec2 size, float angle) {
  vec2 rest = (at - uOrigin) * size;
  float amplitude = uAmplitude + uAmplitudePerWidth * size.x;
  if (uPin == vec2(0)) return vec3(rest, amplitude * wave(at, angle));
  float away = .5 + dot(uPin, at - .5);
  float along = uPin.x != 0. ? 1. - at.y : at.x;
  return vec3(rest, amplitude * away * wave(vec2(1. - away, along), angle));
}

vec3 flagNormal(vec2 at, vec2 size, float angle) {
  vec2 d = vec2(.01 / max(2., max(uWaves.x, uWaves.y)), 0);
  return normalize(cross(
    normalize(flagPoint(at + d, size, angle) - flagPoint(at - d, size, angle)),
    normalize(flagPoint(at + d.yx, size, angle) - flagPoint(at - d.yx, size, angle))));
}
`
