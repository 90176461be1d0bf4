import { FOLDS } from './cloth.js'

/** The twin of `shape.ts` and `cloth.ts`, whose comments explain it. */
export const shapeGlsl = /* glsl */ `
uniform float uStartAngle, uWidthSpan, uHeightSpan, uBaseAmplitude, uAmplitudePerWidth, uModeIndex, uWindLevel;
uniform vec2 uWaveCount, uOutward, uOrigin;
uniform vec4 uGather;

vec3 clothPoint(float away, float along, vec2 size, float amplitude, float angle) {
  float forward = PI2 * uWaveCount.x + 2.6;
  float slant = uModeIndex == 1. ? 2. + uWaveCount.y : 2.;
  float across = uModeIndex == 2. ? uWaveCount.y * 2. : 0.;
  float wanted = amplitude * 8. * (.004 + uWindLevel * uWindLevel);
  float limit = 1.1 * forward + 38. / forward + (uOutward.x != 0. ? (1. - uWindLevel) * (3500. + 1100. * slant) / pow2(forward) : 0.);
  float height = wanted / length(vec3(1, wanted * vec2(limit, (uOutward.x != 0. ? 1. : 3.2) * (1.25 * slant + across)) / size));
  float phase = angle + forward * (1. - away) + slant * along + .35 * sin(angle + 3. * along - 4. * away);
  float crest = height * away * (1.7 - .7 * away);
  float slope = height * (forward + 1.5) / size.x;
  float x = size.x * (away - slope * slope * pow3(away) * (1. - .5 * away) / 5.1) + crest * crest * forward * sin(2. * phase) / size.x / 8.;
  float y = size.y * along;
  float flutter = .13 * uWindLevel * pow4(away) * sin(3. * angle - 2.3 * forward * away + 4. * along);
  float z = crest * (sin(phase) + flutter + (uModeIndex == 2. ? .5 * sin(angle + across * along) : 0.));
  if (uOutward.y != 0.) {
    float lift = uWindLevel * (.5 + .07 * sin(angle));
    float turn = (uOutward.y > 0. ? PI * (1. - uWindLevel) : lift) + lift * away / 2.;
    return vec3(x * cos(turn) - z * sin(turn), y, x * sin(turn) + z * cos(turn));
  }
  float radius = length(vec2(x, y));
  float around = atan(x, y + 1e-9);
  float start = 1.1 + (.02 + .7 * uWindLevel) * sin(angle - radius / length(size));
  float fold = start + ${FOLDS}. * around;
  float sag = 1. - .18 * uWindLevel * (1.1 - uWindLevel) * (x / length(size) - .65) + .48 * crest * cos(phase) / length(size);
  float depth = radius / length(vec2(radius, .07 * size.x));
  float spread = uGather.x * around * sag + pow4(depth) * uGather.z * (sin(2. * fold) - sin(2. * start));
  float side = depth * (uGather.y * (cos(start) - cos(fold)) + uGather.w * (cos(3. * start) - cos(3. * fold)));
  return vec3(radius * cos(side) * sin(spread), radius * cos(side) * cos(spread), radius * sin(side) + z);
}

vec3 flagPoint(vec2 at, vec2 size, float angle) {
  vec2 rest = (at - uOrigin) * size;
  float amplitude = uBaseAmplitude + uAmplitudePerWidth * size.x;
  float away = 1.;
  if (uOutward != vec2(0)) {
    away = .5 + dot(uOutward, at - .5);
    at = vec2(1. - away, uOutward.x != 0. ? 1. - at.y : at.x);
  }
  if (uWindLevel < 0.) {
    // The book's three waves.
    vec2 phase = PI2 * uWaveCount * at;
    float wave = sin(angle + phase.x - (uModeIndex == 1. ? phase.y : 0.)) + (uModeIndex == 2. ? sin(angle + PI / 3. + phase.y) : 0.);
    return vec3(rest, amplitude * away * wave);
  }
  if (uOutward.y != 0.) size = size.yx;
  vec3 moved = clothPoint(away, at.y, size, amplitude, angle) - vec3(vec2(away, at.y) * size, 0);
  return vec3(rest + uOutward * moved.x - vec2(0, moved.y), moved.z);
}

vec3 flagNormal(vec2 at, vec2 size, float angle) {
  vec2 d = vec2(.004 / max(2., max(uWaveCount.x, uWaveCount.y)), 0);
  return normalize(cross(
    normalize(flagPoint(at + d, size, angle) - flagPoint(at - d, size, angle)),
    normalize(flagPoint(at + d.yx, size, angle) - flagPoint(at - d.yx, size, angle))));
}
`
