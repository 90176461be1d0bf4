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
