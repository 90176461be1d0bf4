import { Mode } from '../../pose/FlagPose.js'

/** The twin of `wave.ts`. */
export const waveGlsl = /* glsl */ `
float flagWaveHeight(FlagPose pose, vec2 uv) {
  float alpha = FLAG_TAU * pose.waveCount.x * uv.x;
  float beta = FLAG_TAU * pose.waveCount.y * uv.y;
  if (pose.mode == ${Mode.diagonal}.) return sin(pose.startAngle + alpha - beta);
  if (pose.mode == ${Mode.xy}.) return sin(pose.startAngle + alpha) + sin(pose.startAngle + FLAG_TAU / 6. + beta);
  return sin(pose.startAngle + alpha);
}

vec3 flagWavePoint(FlagPose pose, vec2 uv) {
  float away = awayFromPin(pose, uv);
  float height = pose.outward != vec2(0)
    ? away * flagWaveHeight(pose, vec2(1. - away, alongPin(pose, uv)))
    : flagWaveHeight(pose, uv);
  return vec3((uv - pose.originUv) * pose.size, amplitudeOf(pose) * height);
}
`

/** The same wave's slopes along u and v, which spare a flag in no wind its neighbouring points. */
export const waveSlopesGlsl = /* glsl */ `
vec2 flagHeightSlopes(FlagPose pose, vec2 uv) {
  vec2 rates = FLAG_TAU * pose.waveCount;
  vec2 angles = rates * uv;
  if (pose.mode == ${Mode.diagonal}.) return vec2(rates.x, -rates.y) * cos(pose.startAngle + angles.x - angles.y);
  return rates * cos(pose.startAngle + angles + vec2(0, FLAG_TAU / 6.)) * vec2(1, pose.mode == ${Mode.xy}.);
}

vec2 flagWaveSlopes(FlagPose pose, vec2 uv) {
  if (pose.outward == vec2(0)) return amplitudeOf(pose) * flagHeightSlopes(pose, uv);
  float away = awayFromPin(pose, uv);
  vec2 waveUv = vec2(1. - away, alongPin(pose, uv));
  vec2 slopes = away * flagHeightSlopes(pose, waveUv);
  vec2 along = pose.outward.x != 0. ? vec2(0, -1) : vec2(1, 0);
  return amplitudeOf(pose) * (pose.outward * (flagWaveHeight(pose, waveUv) - slopes.x) + along * slopes.y);
}
`
