import { AMPLITUDE_PER_WIDTH } from '../../flagOptions.js'
import { Mode } from '../../pose/FlagPose.js'
import { BANNER_STILLNESS, STEPS } from './wind.js'

/**
 * The twin of `wind.ts`, whose comments explain it. `place` is (x, y), and `size` is (reach, span). `flagSmallSine` is for
 * |x| < 1.7: a GPU's own sine may be off by 2^-11, which the long radius of a far apex would magnify.
 */
export const windGlsl = /* glsl */ `
float flagMotion(FlagPose pose) {
  float share = amplitudeOf(pose) / (${AMPLITUDE_PER_WIDTH} * pose.size.x);
  return 1.75 * share / (share + .75);
}

float flagSmallSine(float x) {
  float square = x * x;
  return x * (1. - square / 6. * (1. - square / 20. * (1. - square / 42. * (1. - square / 72.))));
}

float flagSmallCosine(float x) {
  float halfSine = flagSmallSine(x / 2.);
  return 1. - 2. * halfSine * halfSine;
}

float flagBannerShare(FlagPose pose) {
  return pose.outward.y < 0. ? cos(pose.sag) * cos(pose.sag) : 0.;
}

vec3 flagConePoint(FlagPose pose, vec2 place, vec2 size) {
  float time = pose.startAngle;
  float diagonal = length(size);
  float away = place.x / size.x;
  float lifted = max(0., 1. - abs(pose.sag) / (FLAG_TAU / 4.));
  float steepness = max(0., tan(min(1.55, lifted * FLAG_TAU / 4.)));
  float apex = diagonal * (.075 * steepness * sqrt(steepness) + .0001);
  float radius = length(place + vec2(0, apex));
  float around = atan(place.x, place.y + apex);
  float widest = atan(size.x, apex);

  float motion = flagMotion(pose) * (1. - ${BANNER_STILLNESS} * flagBannerShare(pose));
  float wind = mix(pose.windStrength, pose.windStrengthAtFly, away);
  float slow = motion * (.015 + wind * (1. - .6 * wind));
  float middle = motion * wind * (.58 + .16 * wind);
  float fast = motion * .42 * wind * wind * wind;
  float flutter = motion * .75 * wind * wind;
  float slack = 1. - length(vec2(.235 * (1. - lifted), lifted));
  float folds = sqrt(max(0., 4. * slack * (1. + .17 * slack) * (1. + .17 * slack) - .45 * (slow * slow + middle * middle)));
  float foldPhase = .3 + motion * (.03 + .7 * wind) * sin(time - 1.5 * (radius - apex) / diagonal);
  float wavenumber = 5. + 14. * pose.waveCount.x / (pose.waveCount.x + 4.5);
  float twist = place.y / size.x * (.9 + (pose.mode == ${Mode.diagonal}. ? .3 * min(pose.waveCount.y, 3.) : 0.));

  float spread = 0.;
  float side = 0.;
  for (int i = 0; i < ${STEPS}; i++) {
    float share = (float(i) + .5) / ${STEPS}.;
    float onCone = share * around / widest;
    float onRow = share * away;
    float travel = mix(onCone, onRow, .15);
    float growth = .3 + .7 * travel;
    float heading = folds * sin(foldPhase - 13. * onCone)
      + slow * growth * sin(time - .5 * wavenumber * travel + twist + 1.)
      + middle * growth * sin(2. * time - wavenumber * travel + twist)
      + fast * travel * sin(3. * time - 1.5 * wavenumber * travel - 2.2 * twist + 2.)
      + flutter * onRow * onRow * onRow * sin(5. * time - 1.7 * wavenumber * onRow + 4.5 * twist);
    float sideStep = sin(heading) * around / ${STEPS}.;
    float latitude = side + sideStep / 2.;
    spread += cos(heading) * around / ${STEPS}. * (1. + .5 * latitude * latitude);
    side += sideStep;
  }
  side *= radius / length(vec2(radius, .05 * size.x));
  vec2 inPlane = flagSmallCosine(side) * vec2(flagSmallSine(spread), flagSmallCosine(spread));
  return radius * vec3(inPlane, flagSmallSine(side)) - vec3(0, apex, 0);
}

vec3 flagPleats(FlagPose pose, vec2 place, vec2 size) {
  float away = place.x / size.x;
  float shorter = min(size.x, size.y);
  float horizontal = pow(max(0., 1. - abs(pose.sag) / (FLAG_TAU / 4.)), 8.);
  float banner = flagBannerShare(pose);
  float loose = horizontal * (1. - pose.windStrength) * (1. - pose.windStrength) * away * (2. - away);
  float slope = .55 * mix(loose, .9 * (1. - exp(-4. * away)), banner);
  float wavenumber = (14. + 9. * banner) / shorter;
  float fromMiddle = place.y - size.y / 2.;
  float across = wavenumber * fromMiddle;
  float stir = banner * flagMotion(pose) * sqrt(max(0., pose.windStrength));
  float sway = 1.5 * stir * away * sin(pose.startAngle + .31 * across - 2.6 * away);
  float fill = 1. + .3 * banner * sin(.43 * across + 2.) + .3 * stir * sin(2. * pose.startAngle - .57 * across - 3.4 * away);
  float phase = across + .9 * sin(.37 * wavenumber * place.y + 1.) + .6 * away + sway - .12 * banner * across * away;
  vec3 offset = vec3(0, -slope * slope / 4. * fromMiddle * shorter / size.y, slope / wavenumber * (1. + cos(phase)) * fill);

  if (pose.mode == ${Mode.xy}.) {
    float angle = FLAG_TAU * pose.waveCount.y + 2.;
    float height = .25 * flagMotion(pose) * pose.windStrength * away * shorter / angle;
    offset.z += height * sin(2. * pose.startAngle + angle * place.y / size.y);
  }
  return offset;
}

vec3 flagRestOnFloor(FlagPose pose, float span, vec3 point) {
  float softness = clamp(pose.floorDepth - span, .0001 * span, .1 * span);
  float depth = max(0., point.y - max(pose.floorDepth - softness, span));
  float laidOut = depth - softness * (1. - exp(-depth / softness));
  return point + vec3(laidOut, -laidOut, 0);
}

vec3 flagWindPoint(FlagPose pose, vec2 uv) {
  pose.size *= pose.stretch;
  pose.floorDepth *= pose.stretch.y;
  bool isSidePin = pose.outward.x != 0.;
  vec2 size = isSidePin ? pose.size : pose.size.yx;
  vec2 place = vec2(awayFromPin(pose, uv), alongPin(pose, uv)) * size;

  bool isReversed = pose.sag < 0.;
  vec3 point = flagConePoint(pose, vec2(place.x, isReversed ? size.y - place.y : place.y), size);
  if (isReversed) point.y = size.y - point.y;
  point = flagRestOnFloor(pose, size.y, point + flagPleats(pose, place, size));

  float sway = flagMotion(pose) * (.006 + pose.windStrength * (.55 - .36 * pose.windStrength)) * sin(pose.startAngle + 2.2);
  float turn = pose.turn + (isSidePin ? sway : sway / 2.);
  vec2 moved = vec2(point.x * cos(turn) - point.z * sin(turn), point.y) - place;
  vec2 offset = isSidePin ? vec2(pose.outward.x * moved.x, -moved.y) : vec2(moved.y, pose.outward.y * moved.x);
  return vec3(((uv - pose.originUv) * pose.size + offset) / pose.stretch, point.x * sin(turn) + point.z * cos(turn));
}
`
