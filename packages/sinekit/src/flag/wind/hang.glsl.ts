import { BANNER_LIFT, LEAST_CROSSWIND } from './hang.js'

/**
 * The twin of `hang.ts`, whose comments explain it. A negative level or direction stands for none, as does a zero up.
 * `flagAtan` is for drivers that answer a y of -0 with the opposite angle.
 */
export const hangGlsl = /* glsl */ `
struct FlagHang { float yaw, sag, turn; };
struct PoleForces { vec3 down, downwind; bool isDirected; };

float flagAtan(float y, float x) {
  return atan(y + 1e-20, x);
}

float flagLift(float windLevel) {
  return 1.41 * (1. - pow(max(0., 1. - windLevel), 1.6));
}

FlagHang hangFromEdge(vec2 outward, float windLevel) {
  if (outward.x != 0.) return FlagHang(0., FLAG_TAU / 4. - flagLift(windLevel), 0.);
  return FlagHang(0., 0., outward.y < 0. ? ${BANNER_LIFT} * flagLift(windLevel) : FLAG_TAU / 2. * (1. - windLevel));
}

vec3 toMastSpace(mat3 mastToWorld, vec3 direction) {
  mat3 m = mastToWorld;
  return normalize(direction * m / vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2])));
}

PoleForces poleForces(mat3 mastToWorld, vec3 up, float direction) {
  bool hasUp = up != vec3(0);
  vec3 down = hasUp ? toMastSpace(mastToWorld, -up) : vec3(0, -1, 0);
  if (direction < 0.) {
    float share = -down.x / max(1. - down.y, .0001);
    return PoleForces(down, vec3(1, 0, 0) + share * (down - vec3(0, 1, 0)), false);
  }
  vec3 downwind = toMastSpace(mastToWorld, vec3(cos(direction), 0, -sin(direction)));
  if (!hasUp) downwind = length(downwind.xz) < ${LEAST_CROSSWIND} ? vec3(1, 0, 0) : normalize(downwind * vec3(1, 0, 1));
  return PoleForces(down, downwind, true);
}

float flagAngleOf(vec2 across) {
  return flagAtan(-across.y, across.x + 1e-9);
}

FlagHang hangFromMast(PoleForces forces, float windLevel) {
  vec3 down = forces.down;
  vec3 downwind = forces.downwind;
  if (windLevel < 0.) return FlagHang(forces.isDirected ? flagAngleOf(downwind.xz) : 0., 0., 0.);

  float lift = flagLift(windLevel);
  vec3 pull = down * cos(lift) + downwind * sin(lift);
  vec2 across = pull.xz + .05 * down.y * down.y * downwind.xz;
  float intoWind = max(0., -dot(down.xz, downwind.xz) / (length(down.xz) + .000001));
  float detour = .8 * intoWind * min(1., 2. * sin(lift)) * max(0., 1. - length(across) / .4);
  return FlagHang(flagAngleOf(across + detour * vec2(-down.z, down.x)), flagAtan(-pull.y, length(pull.xz) + 1e-9), 0.);
}

mat3 yawMatrix(float yaw) {
  return mat3(cos(yaw), 0, -sin(yaw), 0, 1, 0, sin(yaw), 0, cos(yaw));
}

FlagHang hangFromCrossbar(PoleForces forces, float windLevel) {
  float yaw = forces.isDirected ? flagAngleOf(forces.downwind.xz) + FLAG_TAU / 4. : 0.;
  float lift = ${BANNER_LIFT} * flagLift(max(0., windLevel));
  vec3 pull = yawMatrix(-yaw) * forces.down * cos(lift) + vec3(0, 0, sin(lift));
  return FlagHang(yaw, flagAtan(pull.x, length(pull.yz) + 1e-9), flagAtan(max(0., pull.z), .02 - pull.y));
}
`
