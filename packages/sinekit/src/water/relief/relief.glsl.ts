// Tilts a lit material's normals by the warp's sines. Its twin is `relief.tsl.ts`.

/**
 * It needs `liquidUv`.
 *
 * `liquidGradient` points uphill, in view space, and is as long as the slope is steep.
 * - `fade` removes waves that are only a few pixels long, which would sparkle.
 * - `alongX` and `alongY` are the directions in which the angles grow, found from their change across a pixel.
 * - On a back face the gradient is reversed, because from behind a crest is a trough.
 *
 * `liquidTilt` adds slopes, so a normal map keeps its detail on the side of a wave.
 */
export const reliefGlsl = /* glsl */ `
uniform mat3 uReliefAngles;
uniform vec2 uReliefSlopes, uReliefBends, uReliefCrossSlopes;

vec3 liquidDirection(vec3 vector) {
  return vector / max(length(vector), 1e-20);
}

vec3 liquidGradient(vec3 place, vec3 normal) {
  if (uReliefSlopes == vec2(0)) return vec3(0);
  vec2 angles = (uReliefAngles * vec3(liquidUv(), 1)).xy;
  vec2 anglesDx = dFdx(angles), anglesDy = dFdy(angles);

  vec2 fade = 1. - smoothstep(.5, 2., abs(anglesDx) + abs(anglesDy));
  vec2 rise = cos(angles + uReliefBends * sin(angles.yx)) * fade;
  vec2 slope = uReliefSlopes * rise + (uReliefCrossSlopes * rise).yx * cos(angles) * fade;

  vec3 acrossX = cross(dFdy(place), normal), acrossY = cross(normal, dFdx(place));
  vec3 alongX = liquidDirection(acrossX * anglesDx.x + acrossY * anglesDy.x);
  vec3 alongY = liquidDirection(acrossX * anglesDx.y + acrossY * anglesDy.y);
  vec3 gradient = (alongX * slope.x + alongY * slope.y) * sign(dot(dFdx(place), acrossX));

  #if defined(DOUBLE_SIDED)
    if (!gl_FrontFacing) gradient = -gradient;
  #elif defined(FLIP_SIDED)
    gradient = -gradient;
  #endif
  return gradient;
}

vec3 liquidTilt(vec3 normal, vec3 flatNormal, vec3 gradient) {
  return normalize(normal - gradient * dot(normal, flatNormal));
}
`

const NORMAL_CHUNK = '#include <normal_fragment_maps>'
const CLEARCOAT_CHUNK = '#include <clearcoat_normal_fragment_maps>'

const tiltNormal = /* glsl */ `
vec3 liquidFlatNormal = normal;
vec3 liquidUphill = liquidGradient(-vViewPosition, normal);
${NORMAL_CHUNK}
normal = liquidTilt(normal, liquidFlatNormal, liquidUphill);
`

const tiltClearcoat = /* glsl */ `
${CLEARCOAT_CHUNK}
#ifdef USE_CLEARCOAT
  clearcoatNormal = liquidTilt(clearcoatNormal, liquidFlatNormal, liquidUphill);
#endif
`

export function addReliefGlsl(fragmentShader: string): string {
  const isLit = fragmentShader.includes('#include <lights_fragment_begin>')
  if (!isLit || !fragmentShader.includes(NORMAL_CHUNK)) return fragmentShader
  return fragmentShader.replace(NORMAL_CHUNK, tiltNormal).replace(CLEARCOAT_CHUNK, tiltClearcoat)
}
