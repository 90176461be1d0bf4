/** The twin of `pinnedCoordinates.ts`. */
export const pinnedCoordinatesGlsl = /* glsl */ `
float awayFromPin(FlagPose pose, vec2 uv) {
  return .5 + dot(pose.outward, uv - .5);
}

float alongPin(FlagPose pose, vec2 uv) {
  return pose.outward.x != 0. ? 1. - uv.y : uv.x;
}
`
