import { CORE_RADIUS, LAYER, STEADYING } from './furl.js'

/** The twin of `furl.ts`, whose comments explain it. It needs `flagPoint`. */
export const furlGlsl = /* glsl */ `
#ifdef SURFACE_FURL
uniform float uFurl;

float flagRollRadius(float share) {
  return sqrt(${CORE_RADIUS ** 2} + ${LAYER / Math.PI} * max(0., share));
}

vec3 flagFurledPoint(FlagPose pose, vec2 uv) {
  vec2 away = pose.outward == vec2(0) ? vec2(0, -1) : pose.outward;
  float rolled = uFurl > 0. ? max(0., dot(away, uv - .5) - .5 + uFurl) : 0.;
  vec3 point = flagPoint(pose, uv - away * rolled);
  if (rolled == 0.) return point;

  float span = dot(abs(away), pose.size * pose.stretch);
  vec2 fromPin = (point.xy - (.5 - away / 2. - pose.originUv) * pose.size) * pose.stretch;
  float tilt = atan(point.z + 1e-20, dot(fromPin, away) + ${STEADYING} * span);
  float outer = flagRollRadius(uFurl);
  float radius = flagRollRadius(uFurl - rolled);
  float angle = tilt + FLAG_TAU * (outer - radius) / ${LAYER};
  vec2 offset = span * vec2(radius * sin(angle) - outer * sin(tilt), outer * cos(tilt) - radius * cos(angle));
  return point + vec3(away * offset.x / pose.stretch, offset.y);
}
#else
  #define flagFurledPoint flagPoint
#endif
`
