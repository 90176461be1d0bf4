/** The twin of `particles.ts`. */
export const particlesGlsl = /* glsl */ `
uniform highp sampler2D uParticleTexture;

vec4 splineWeights(float t) {
  float s = 1. - t;
  return vec4(s * s * s, 4. + t * t * (3. * t - 6.), 4. + s * s * (3. * s - 6.), t * t * t) / 6.;
}

vec3 flagPoint(FlagPose pose, vec2 uv) {
  vec2 cells = vec2(textureSize(uParticleTexture, 0) - 3);
  vec2 cell = clamp(floor(uv * cells), vec2(0), cells - 1.);
  vec2 t = uv * cells - cell;
  vec4 weightsU = splineWeights(t.x), weightsV = splineWeights(t.y);
  vec3 point = vec3(0);
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      point += weightsU[x] * weightsV[y] * texelFetch(uParticleTexture, ivec2(cell) + ivec2(x, y), 0).xyz;
    }
  }
  return point * max(pose.size.x, pose.size.y) - vec3(pose.originUv * pose.size, 0);
}
`
