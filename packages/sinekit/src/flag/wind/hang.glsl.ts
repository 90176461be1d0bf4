import { LEAST_CROSSWIND } from '../pole/poleHang.js'
import { BACKWIND, BANNER_LIFT } from './hang.js'

/**
 * The twin of `hang.ts` and `poleHang.ts`, whose comments explain it. A negative strength or direction stands for none.
 * `flagAtan` is for drivers that answer a y of -0 with the opposite angle.
 */
export const hangGlsl = /* glsl */ `
struct FlagHang { float yaw, sag, turn; };
struct PoleForces { vec3 down, downwind; bool isDirected; };

float flagAtan(float y, float x) {
  return atan(y + 1e-20, x);
}

float flagLift(float windStrength) {
  return 1.41 * (1. - pow(max(0., 1. - windStrength), 1.6));
}

float windSideOf(vec3 front, float direction) {
  float backwind = -dot(vec3(cos(direction), 0, -sin(direction)), normalize(front));
  return direction < 0. ? 1. : 1. - 2. * smoothstep(${BACKWIND.from}, ${BACKWIND.to}, backwind);
}

FlagHang hangFromEdge(vec2 outward, float windStrength, vec3 down, float windSide) {
  bool isSidePin = outward.x != 0., isStanding = outward.y > 0.;
  vec3 pull = vec3(dot(down.xy, outward), isSidePin ? -down.y : down.x, down.z);
  vec3 breeze = vec3(isSidePin, 0, !isSidePin);
  breeze -= pull * dot(breeze, pull);
  float lift = isStanding ? (windSide < 0. ? -.01 : .01) : flagLift(windStrength) * (isSidePin ? 1. : ${BANNER_LIFT} * windSide);
  pull = pull * cos(lift) + breeze / max(length(breeze), 1e-9) * sin(lift);
  float share = isStanding ? 1. - windStrength : 1.;
  return FlagHang(0., share * flagAtan(pull.y, length(pull.xz) + 1e-9), share * flagAtan(pull.z, pull.x + .05 * pull.y * pull.y + 1e-9));
}

vec3 toMastSpace(mat3 mastToHorizontal, vec3 direction) {
  mat3 m = mastToHorizontal;
  return normalize(direction * m / vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2])));
}

PoleForces poleForces(mat3 mastToHorizontal, bool hasWorldGravity, float direction) {
  vec3 down = hasWorldGravity ? toMastSpace(mastToHorizontal, vec3(0, -1, 0)) : vec3(0, -1, 0);
  if (direction < 0.) {
    float share = -down.x / max(1. - down.y, .0001);
    return PoleForces(down, vec3(1, 0, 0) + share * (down - vec3(0, 1, 0)), false);
  }
  vec3 downwind = toMastSpace(mastToHorizontal, vec3(cos(direction), 0, -sin(direction)));
  if (!hasWorldGravity) downwind = length(downwind.xz) < ${LEAST_CROSSWIND} ? vec3(1, 0, 0) : normalize(downwind * vec3(1, 0, 1));
  return PoleForces(down, downwind, true);
}

float flagAngleOf(vec2 across) {
  return flagAtan(-across.y, across.x + 1e-9);
}

FlagHang hangFromMast(PoleForces forces, float windStrength) {
  vec3 down = forces.down;
  vec3 downwind = forces.downwind;
  if (windStrength < 0.) return FlagHang(forces.isDirected ? flagAngleOf(downwind.xz) : 0., 0., 0.);

  float lift = flagLift(windStrength);
  vec3 pull = down * cos(lift) + downwind * sin(lift);
  vec2 across = pull.xz + .05 * down.y * down.y * downwind.xz;
  float intoWind = max(0., -dot(down.xz, downwind.xz) / (length(down.xz) + .000001));
  float detour = .8 * intoWind * min(1., 2. * sin(lift)) * max(0., 1. - length(across) / .4);
  return FlagHang(flagAngleOf(across + detour * vec2(-down.z, down.x)), flagAtan(-pull.y, length(pull.xz) + 1e-9), 0.);
}

mat3 yawMatrix(float yaw) {
  return mat3(cos(yaw), 0, -sin(yaw), 0, 1, 0, sin(yaw), 0, cos(yaw));
}

FlagHang hangFromCrossbar(PoleForces forces, float windStrength, float windSide) {
  float yaw = forces.isDirected ? flagAngleOf(forces.downwind.xz) + FLAG_TAU / 4. : 0.;
  float lift = ${BANNER_LIFT} * flagLift(max(0., windStrength)) * (forces.isDirected ? 1. : max(0., windSide));
  vec3 pull = yawMatrix(-yaw) * forces.down * cos(lift) + vec3(0, 0, sin(lift));
  return FlagHang(yaw, flagAtan(pull.x, length(pull.yz) + 1e-9), flagAtan(max(0., pull.z), .02 - pull.y));
}
`
