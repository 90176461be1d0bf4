import { FOLDS } from './cloth.js'

/** The twin of `shape.ts` and `cloth.ts`, whose comments explain it. */
export const shapeGlsl = /* glsl */ `
uniform float uStartAngle, uWidthSpan, uHeightSpan, uAmplitude, uAmplitudePerWidth, uMode, uWind;
uniform vec2 uWaves, uPin, uOrigin;
uniform vec4 uGather;

float wave(vec2 at, float angle) {
  vec2 phase = PI2 * uWaves * at;
  if (uMode == 1.) return sin(angle + phase.x - phase.y);
  return sin(angle + phase.x) + (uMode == 2. ? sin(angle + PI / 3. + phase.y) : 0.);
}

vec3 clothPoint(float away, float along, vec2 size, float amplitude, float angle) {
  float forward = PI2 * uWaves.x + 2.6;
  float slant = uMode == 1. ? 2. + uWaves.y : 2.;
  float across = uMode == 2. ? uWaves.y * 2. : 0.;
  float wanted = amplitude * 8. * (.004 + uWind * uWind);
  float limit = 1.1 * forward + 38. / forward + (uPin.x != 0. ? (1. - uWind) * (3500. + 1100. * slant) / pow2(forward) : 0.);
  float height = wanted / length(vec3(1, wanted * vec2(limit, (uPin.x != 0. ? 1. : 3.2) * (1.25 * slant + across)) / size));
  float phase = angle + forward * (1. - away) + slant * along + .35 * sin(angle + 3. * along - 4. * away);
  float crest = height * away * (1.7 - .7 * away);
  float slope = height * (forward + 1.5) / size.x;
  float x = size.x * (away - slope * slope * pow3(away) * (1. - .5 * away) / 5.1) + crest * crest * forward * sin(2. * phase) / size.x / 8.;
  float y = size.y * along;
  float flutter = .13 * uWind * pow4(away) * sin(3. * angle - 2.3 * forward * away + 4. * along);
  float z = crest * (sin(phase) + flutter + (uMode == 2. ? .5 * sin(angle + across * along) : 0.));
  if (uPin.y != 0.) {
    float lift = uWind * (.5 + .07 * sin(angle));
    float turn = (uPin.y > 0. ? PI * (1. - uWind) : lift) + lift * away / 2.;
    return vec3(x * cos(turn) - z * sin(turn), y, x * sin(turn) + z * cos(turn));
  }
  float radius = length(vec2(x, y));
  float around = atan(x, y + 1e-9);
  float start = 1.1 + (.02 + .7 * uWind) * sin(angle - radius / length(size));
  float fold = start + ${FOLDS}. * around;
  float sag = 1. - .18 * uWind * (1.1 - uWind) * (x / length(size) - .65) + .48 * crest * cos(phase) / length(size);
  float depth = radius / length(vec2(radius, .07 * size.x));
  float spread = uGather.x * around * sag + pow4(depth) * uGather.z * (sin(2. * fold) - sin(2. * start));
  float side = depth * (uGather.y * (cos(start) - cos(fold)) + uGather.w * (cos(3. * start) - cos(3. * fold)));
  return vec3(radius * cos(side) * sin(spread), radius * cos(side) * cos(spread), radius * sin(side) + z);
}

vec3 flagPoint(vec2 at, vec2 size, float angle) {
  vec2 rest = (at - uOrigin) * size;
  float amplitude = uAmplitude + uAmplitudePerWidth * size.x;
  if (uPin == vec2(0)) return vec3(rest, amplitude * wave(at, angle));
  float away = .5 + dot(uPin, at - .5);
  float along = uPin.x != 0. ? 1. - at.y : at.x;
  if (uWind < 0.) return vec3(rest, amplitude * away * wave(vec2(1. - away, along), angle));
  if (uPin.y != 0.) size = size.yx;
  vec3 moved = clothPoint(away, along, size, amplitude, angle) - vec3(vec2(away, along) * size, 0);
  return vec3(rest + uPin * moved.x - vec2(0, moved.y), moved.z);
}

vec3 flagNormal(vec2 at, vec2 size, float angle) {
  vec2 d = vec2(.004 / max(2., max(uWaves.x, uWaves.y)), 0);
  return normalize(cross(
    normalize(flagPoint(at + d, size, angle) - flagPoint(at - d, size, angle)),
    normalize(flagPoint(at + d.yx, size, angle) - flagPoint(at - d.yx, size, angle))));
}
`
