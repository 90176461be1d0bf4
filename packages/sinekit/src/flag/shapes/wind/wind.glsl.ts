import { Mode } from '../../FlagPose.js'
import { FOLDS } from './wind.js'

/** The twin of `wind.ts`, whose comments explain it. */
export const windGlsl = /* glsl */ `
vec3 flagClothPoint(FlagPose pose, float away, float along, vec2 size) {
  float amplitude = amplitudeOf(pose), angle = pose.startAngle;
  float forward = FLAG_TAU * pose.waveCount.x + 2.6;
  float slant = pose.mode == ${Mode.diagonal}. ? 2. + pose.waveCount.y : 2.;
  float across = pose.mode == ${Mode.xy}. ? pose.waveCount.y * 2. : 0.;
  float wanted = amplitude * 8. * (.004 + pose.windLevel * pose.windLevel);
  float limit = 1.1 * forward + 38. / forward + (pose.outward.x != 0. ? (1. - pose.windLevel) * (3500. + 1100. * slant) / (forward * forward) : 0.);
  float height = wanted / length(vec3(1, wanted * vec2(limit, (pose.outward.x != 0. ? 1. : 3.2) * (1.25 * slant + across)) / size));
  float phase = angle + forward * (1. - away) + slant * along + .35 * sin(angle + 3. * along - 4. * away);
  float crest = height * away * (1.7 - .7 * away);
  float slope = height * (forward + 1.5) / size.x;
  float x = size.x * (away - slope * slope * away * away * away * (1. - .5 * away) / 5.1) + crest * crest * forward * sin(2. * phase) / size.x / 8.;
  float y = size.y * along;
  float flutter = .13 * pose.windLevel * away * away * away * away * sin(3. * angle - 2.3 * forward * away + 4. * along);
  float z = crest * (sin(phase) + flutter + (pose.mode == ${Mode.xy}. ? .5 * sin(angle + across * along) : 0.));
  if (pose.outward.y != 0.) {
    float lift = pose.windLevel * (.5 + .07 * sin(angle));
    float turn = (pose.outward.y > 0. ? FLAG_TAU / 2. * (1. - pose.windLevel) : lift) + lift * away / 2.;
    return vec3(x * cos(turn) - z * sin(turn), y, x * sin(turn) + z * cos(turn));
  }
  float radius = length(vec2(x, y));
  float around = atan(x, y + 1e-9);
  float start = 1.1 + (.02 + .7 * pose.windLevel) * sin(angle - radius / length(size));
  float fold = start + ${FOLDS}. * around;
  float sag = 1. - .18 * pose.windLevel * (1.1 - pose.windLevel) * (x / length(size) - .65) + .48 * crest * cos(phase) / length(size);
  float depth = radius / length(vec2(radius, .07 * size.x));
  float spread = pose.foldTerms.x * around * sag + depth * depth * depth * depth * pose.foldTerms.z * (sin(2. * fold) - sin(2. * start));
  float side = depth * (pose.foldTerms.y * (cos(start) - cos(fold)) + pose.foldTerms.w * (cos(3. * start) - cos(3. * fold)));
  return vec3(radius * cos(side) * sin(spread), radius * cos(side) * cos(spread), radius * sin(side) + z);
}

vec3 flagWindPoint(FlagPose pose, vec2 uv) {
  vec2 pinned = vec2(awayFromPin(pose, uv), alongPin(pose, uv));
  vec2 size = pose.outward.x != 0. ? pose.size : pose.size.yx;
  vec3 moved = flagClothPoint(pose, pinned.x, pinned.y, size) - vec3(pinned * size, 0);
  return vec3((uv - pose.originUv) * pose.size + pose.outward * moved.x - vec2(0, moved.y), moved.z);
}
`
