/** The twin of `wall.ts`, whose comments explain it. */
export const wallGlsl = /* glsl */ `
vec3 flagAgainstWall(FlagPose pose, vec2 uv, vec3 point) {
  float cushion = amplitudeOf(pose) * (pose.outward == vec2(0) ? 1. : awayFromPin(pose, uv));
  return vec3(point.xy, (point.z + length(vec2(point.z, cushion))) / 2.);
}
`
