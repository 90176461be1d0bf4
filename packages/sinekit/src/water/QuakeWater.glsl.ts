// The shaders of a water surface. Their twins are in `QuakeWater.tsl.ts`.
import type { SurfaceShader } from '../materials/RendererAdapter.js'
import { glslSurface } from '../webgl/webglAdapter.js'
import { worldMapsGlsl } from './materials/worldMaps.glsl.js'
import { addReliefGlsl, reliefGlsl } from './relief/relief.glsl.js'
import { warpPassGlsl } from './warp/pass.glsl.js'
import type { WaterShaders } from './materials/WaterShaders.js'

const shared = /* glsl */ `
varying highp vec3 vLiquidPlace;
uniform highp float uAlignsToWorld;
`

const vertexHeader = /* glsl */ `
${shared}

vec3 liquidWorldPlace(vec3 position) {
  vec4 place = vec4(position, 1);
  #ifdef USE_INSTANCING
    place = instanceMatrix * place;
  #endif
  #ifdef USE_BATCHING
    place = getBatchingMatrix(getIndirectIndex(gl_DrawID)) * place;
  #endif
  return (modelMatrix * place).xyz;
}
`

const vertexMain = /* glsl */ `
vLiquidPlace = uAlignsToWorld > 0. ? liquidWorldPlace(position) : vec3(uv, 0);
`

const PROJECT_CHUNK = '#include <project_vertex>'
const OUTPUT_CHUNK = '#include <opaque_fragment>'

/** In three's own shaders, the place is taken again once bones and morph targets have moved the vertex. */
const followMovedVertex = (vertexShader: string): string =>
  vertexShader.replace(
    PROJECT_CHUNK,
    `${PROJECT_CHUNK}\nif (uAlignsToWorld > 0.) vLiquidPlace = liquidWorldPlace(transformed);`,
  )

const addGlow = (fragmentShader: string): string =>
  fragmentShader.replace(OUTPUT_CHUNK, `outgoingLight += diffuseColor.rgb * uGlow;\n${OUTPUT_CHUNK}`)

// Each triangle takes the two axes that it faces least. The 1.01 settles a 45° slope, where rounding would
// otherwise pick differently from pixel to pixel.
const worldUv = /* glsl */ `
${shared}

vec2 liquidWorldUv() {
  vec3 place = vLiquidPlace;
  vec3 facing = abs(cross(dFdx(place), dFdy(place)));
  if (facing.y * 1.01 > max(facing.x, facing.z)) return vec2(place.x, -place.z);
  return facing.z * 1.01 > facing.x ? place.xy : vec2(-place.z, place.y);
}

vec2 liquidUv() {
  return uAlignsToWorld > 0. ? liquidWorldUv() : vLiquidPlace.xy;
}
`

/** @param picture Declares `showsPicture` and `pictureColor`. */
const createShader = (name: string, picture: string): SurfaceShader =>
  glslSurface({
    name,
    vertexHeader,
    vertexMain,
    fragmentHeader: ['uniform float uGlow;', worldUv, worldMapsGlsl, reliefGlsl, picture].join('\n'),
    patchVertex: followMovedVertex,
    patchFragment: (fragmentShader) => addGlow(addReliefGlsl(fragmentShader)),
  })

const liquidPicture = /* glsl */ `
uniform sampler2D uLiquidMap;
uniform mat3 uLiquidTransform;
uniform float uShowsLiquidMap;

bool showsPicture() {
  return uShowsLiquidMap > 0.;
}

vec4 pictureColor() {
  return texture(uLiquidMap, (uLiquidTransform * vec3(liquidUv(), 1)).xy);
}
`

const noPicture = /* glsl */ `
bool showsPicture() {
  return false;
}

vec4 pictureColor() {
  return vec4(1);
}
`

/** It also draws a given material's shadows. Then `uShowsLiquidMap` is 0, and that material's maps cut them. */
const surface = /* @__PURE__ */ createShader('QuakeWater', liquidPicture)
const givenMaterial = /* @__PURE__ */ createShader('QuakeWaterMaps', noPicture)

export const glslWaterShaders: WaterShaders = {
  warpPass: warpPassGlsl,
  surface,
  givenMaterial,
}
