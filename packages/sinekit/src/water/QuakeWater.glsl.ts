import type { GlslShader } from '../webgl/GlslShader.js'

const shared = /* glsl */ `
varying vec3 vLiquidPlace;
uniform float uAlignsToWorld;
`

/** The shader of a water surface. Its twin is `QuakeWater.tsl.ts`. */
export const quakeWaterGlsl: GlslShader = {
  name: 'QuakeWater',
  vertexHeader: /* glsl */ `
${shared}
uniform vec2 uPlaneSize;
`,
  vertexMain: /* glsl */ `
vec3 position = uPlaneSize.x > 0. ? vec3((uv - .5) * uPlaneSize, 0) : position;
vLiquidPlace = uAlignsToWorld > 0. ? (modelMatrix * vec4(position, 1)).xyz : vec3(uv, 0);
`,
  fragmentHeader: /* glsl */ `
${shared}
uniform sampler2D uLiquidMap;
uniform mat3 uLiquidTransform;

// Each triangle takes the two axes that it faces least. The 1.01 settles a 45° slope, where rounding would
// otherwise pick differently from pixel to pixel.
vec2 liquidWorldUv(vec3 place) {
  vec3 facing = abs(cross(dFdx(place), dFdy(place)));
  if (facing.y * 1.01 > max(facing.x, facing.z)) return vec2(place.x, -place.z);
  return facing.z * 1.01 > facing.x ? place.xy : vec2(-place.z, place.y);
}

bool showsPicture() {
  return true;
}

vec4 pictureColor() {
  vec2 uv = uAlignsToWorld > 0. ? liquidWorldUv(vLiquidPlace) : vLiquidPlace.xy;
  return texture(uLiquidMap, (uLiquidTransform * vec3(uv, 1)).xy);
}
`,
}
