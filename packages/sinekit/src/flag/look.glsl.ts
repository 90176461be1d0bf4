import type { ShaderPatch } from '../shared/PatchedMaterial.js'
import { shapeGlsl } from './shape.glsl.js'

const varyings = /* glsl */ `varying vec2 vFlagUv, vAspects; varying vec3 vFlagNormal;`

/**
 * Makes a whole flag shader from what differs between one flag and many. `vertexMain` must declare `size`, `angle`
 * and `aspect`, the front picture's, and `fragment` must declare `vec4 frontColor(vec2 at)`. The TSL twin is in
 * `look.tsl.ts`.
 */
export const flagPatch = (
  name: string,
  vertex: string,
  vertexMain: string,
  fragment: string,
): ShaderPatch => ({
  name,
  vertex: varyings + shapeGlsl + vertex,
  vertexMain: /* glsl */ `
${vertexMain}
vec3 position = flagPoint(uv, size, angle), normal = flagNormal(uv, size, angle);
vFlagUv = uv;
vFlagNormal = normal;
vAspects = vec2(size.x / size.y, aspect);
`,
  fragment: /* glsl */ `${varyings}
uniform sampler2D uBackTexture;
uniform mat3 uBackTransform;
uniform float uBackAspect, uBackEncoded, uBackIndex, uFitIndex, uShadesFolds;
uniform vec4 uClothColor;

vec4 mapColor(sampler2D map, mat3 transform, float encoded, vec2 at) {
  vec4 color = texture(map, (transform * vec3(at, 1)).xy);
  return encoded > 0. ? sRGBTransferEOTF(color) : color;
}
${fragment}
vec4 surfaceColor() {
  float back = gl_FrontFacing ? 0. : uBackIndex;
  float ratio = vAspects.x / (back == 2. ? uBackAspect : vAspects.y);
  vec2 scale = vec2(ratio, 1. / ratio);
  scale = uFitIndex == 0. ? vec2(1) : uFitIndex == 1. ? max(scale, 1.) : min(scale, 1.);
  vec2 at = (vFlagUv - .5) * scale;
  if (back > 0.) at.x = -at.x;
  vec4 color = back == 2. ? mapColor(uBackTexture, uBackTransform, uBackEncoded, at + .5) : frontColor(at + .5);
  if (any(greaterThan(min(abs(vFlagUv - .5), .4999) * scale, vec2(.5)))) color.a = 0.;
  if (uClothColor.a > 0.) color = vec4(mix(uClothColor.rgb, color.rgb, color.a), 1);

  vec2 tilt = normalize(vFlagNormal).xy * (gl_FrontFacing ? 1. : -1.);
  float light = dot(tilt, vec2(-.8, .45));
  color.rgb *= 1. + uShadesFolds * (light / (1. + abs(light)) - .45 * dot(tilt, tilt));
  return color;
}
`,
})

export const singleFlagPatch = /* @__PURE__ */ flagPatch(
  'WavingFlag',
  /* glsl */ `uniform float uFrontAspect;`,
  /* glsl */ `vec2 size = vec2(uWidthSpan, uHeightSpan); float angle = uStartAngle, aspect = uFrontAspect;`,
  /* glsl */ `
uniform sampler2D uFrontTexture;
uniform mat3 uFrontTransform;
uniform float uFrontEncoded;
vec4 frontColor(vec2 at) { return mapColor(uFrontTexture, uFrontTransform, uFrontEncoded, at); }
`,
)
