import { furlGlsl } from '../shapes/furl/furl.glsl.js'
import { MAX_FLAT_DEPTH, Shape } from './FlagPose.js'
import { pinnedCoordinatesGlsl } from '../shapes/pinnedCoordinates.glsl.js'
import { wallGlsl } from '../shapes/wall/wall.glsl.js'
import { waveGlsl, waveSlopesGlsl } from '../shapes/wave/wave.glsl.js'
import { windGlsl } from '../shapes/wind/wind.glsl.js'

/** The twin of `FlagPose.ts`. It is a struct so that each of many flags can change its own copy. */
const poseGlsl = /* glsl */ `
#define FLAG_TAU 6.283185307179586

uniform float uStartAngle, uWidthSpan, uHeightSpan, uModeIndex, uBaseAmplitude, uAmplitudePerWidth, uNormalStep;
uniform vec2 uWaveCount;

// Where a feature is not in use, its uniforms are constants, and the compiler drops the code that they feed.
#ifdef SURFACE_PIN
  uniform vec2 uOutward;
#else
  const vec2 uOutward = vec2(0);
#endif
#if defined(SURFACE_PIN) || defined(SURFACE_GEOMETRY)
  uniform vec2 uOriginUv;
#else
  const vec2 uOriginUv = vec2(.5);
#endif
#ifdef SURFACE_WIND
  const float uShapeIndex = ${Shape.Wind}.;
  uniform float uWindStrength, uWindStrengthAtFly, uSag, uTurn, uFloorDepth;
#else
  const float uShapeIndex = ${Shape.Wave}., uWindStrength = 0., uWindStrengthAtFly = 0., uSag = 0., uTurn = 0., uFloorDepth = 0.;
#endif
#if defined(SURFACE_WIND) || defined(SURFACE_FURL)
  uniform vec2 uStretch;
#else
  const vec2 uStretch = vec2(1);
#endif
#ifdef SURFACE_GEOMETRY
  uniform mat4 uGeometryToCloth;
  uniform mat3 uClothAxes;
  uniform vec2 uRestSize;
  uniform float uPlaneOffset;
#else
  const mat4 uGeometryToCloth = mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, .5, .5, 0, 1);
  const mat3 uClothAxes = mat3(1);
  const vec2 uRestSize = vec2(1);
  const float uPlaneOffset = 0.;
#endif

struct FlagPose {
  float shape, mode, startAngle;
  float windStrength, windStrengthAtFly, sag, turn, floorDepth;
  vec2 size, waveCount, outward, originUv, stretch;
};

FlagPose flagPoseFromUniforms() {
  return FlagPose(
    uShapeIndex, uModeIndex, uStartAngle,
    uWindStrength, uWindStrengthAtFly, uSag, uTurn, uFloorDepth,
    vec2(uWidthSpan, uHeightSpan), uWaveCount, uOutward, uOriginUv, uStretch);
}

float amplitudeOf(FlagPose pose) {
  return uBaseAmplitude + uAmplitudePerWidth * pose.size.x;
}
`

const formulaPointGlsl = /* glsl */ `
${pinnedCoordinatesGlsl}
${waveGlsl}
#ifdef SURFACE_WIND
${windGlsl}
#elif !defined(SURFACE_FURL) && !defined(SURFACE_WALL)
#define FLAG_EXACT_SLOPES
${waveSlopesGlsl}
#endif

vec3 flagFreePoint(FlagPose pose, vec2 uv) {
  #ifdef SURFACE_WIND
    if (pose.shape == ${Shape.Wind}.) return flagWindPoint(pose, uv);
  #endif
  return flagWavePoint(pose, uv);
}

#ifdef SURFACE_WALL
${wallGlsl}
#define flagPoint(pose, uv) flagAgainstWall(pose, uv, flagFreePoint(pose, uv))
#else
#define flagPoint flagFreePoint
#endif
`

/**
 * The twin of `flagVertex.ts`. The shape is worked out at the vertex and at two neighbours, in a loop so that its code
 * is compiled once. A depth pass skips the neighbours, unless the geometry is thick. `clothNormal` shades the folds,
 * and a geometry with no normals gives a `normal` of zero.
 *
 * @param pointGlsl Declares `vec3 flagPoint(FlagPose pose, vec2 uv)`.
 */
export const createFlagVertexGlsl = (pointGlsl: string): string => /* glsl */ `
${poseGlsl}
${pointGlsl}
${furlGlsl}

struct FlagVertex {
  vec3 position, normal, tangent;
  vec3 clothNormal;
  vec2 clothUv;
};

FlagVertex flagVertex(FlagPose pose, vec3 position, vec3 normal, vec3 tangent) {
  vec3 cloth = (uGeometryToCloth * vec4(position, 1)).xyz;
  vec3 point, alongU = vec3(1, 0, 0), alongV = vec3(0, 1, 0);
  #ifndef FLAG_EXACT_SLOPES
    #if defined(SURFACE_DEPTH_ONLY) && !defined(USE_DISPLACEMENTMAP)
      int pointCount = abs(cloth.z) > ${MAX_FLAT_DEPTH} ? 3 : 1;
    #else
      const int pointCount = 3;
    #endif
    for (int i = 0; i < pointCount; i++) {
      vec3 next = flagFurledPoint(pose, cloth.xy + vec2(i == 1, i == 2) * uNormalStep);
      if (i == 0) point = next;
      if (i == 1) alongU = (next - point) / (uNormalStep * uRestSize.x);
      if (i == 2) alongV = (next - point) / (uNormalStep * uRestSize.y);
    }
  #else
    point = flagPoint(pose, cloth.xy);
    vec2 slopes = flagWaveSlopes(pose, cloth.xy);
    alongU = vec3(pose.size.x, 0, slopes.x) / uRestSize.x;
    alongV = vec3(0, pose.size.y, slopes.y) / uRestSize.y;
  #endif
  float thicknessScale = sqrt(pose.size.x * pose.size.y / (uRestSize.x * uRestSize.y));
  vec3 facing = normalize(cross(normalize(alongU), normalize(alongV))) * thicknessScale;

  mat3 toClothAxes = mat3(uRestSize.x, 0, 0, 0, uRestSize.y, 0, 0, 0, 1) * mat3(uGeometryToCloth);
  vec3 restNormal = normal == vec3(0) ? vec3(0, 0, 1) : toClothAxes * normal;
  mat3 cofactors = mat3(cross(alongV, facing), cross(facing, alongU), cross(alongU, alongV));

  FlagVertex vertex;
  vertex.clothUv = cloth.xy;
  vertex.clothNormal = normalize(cofactors * restNormal);
  vertex.position = uClothAxes * (point + facing * cloth.z + vec3(0, 0, uPlaneOffset * thicknessScale));
  vertex.normal = uClothAxes * vertex.clothNormal;
  vertex.tangent = uClothAxes * mat3(alongU, alongV, facing) * toClothAxes * tangent;
  return vertex;
}
`

export const flagVertexGlsl = /* @__PURE__ */ createFlagVertexGlsl(formulaPointGlsl)

/** Declares `flagVertexNow` from `flagPose`, at the geometry's position unless `FLAG_POSITION` is another. */
export const shapeVertexGlsl = /* glsl */ `
#ifndef FLAG_POSITION
  #define FLAG_POSITION position
#endif
#ifdef USE_TANGENT
  FlagVertex flagVertexNow = flagVertex(flagPose, FLAG_POSITION, normal, tangent.xyz);
#else
  FlagVertex flagVertexNow = flagVertex(flagPose, FLAG_POSITION, normal, vec3(1, 0, 0));
#endif
`

/** Hides the attributes behind the values of `flagVertexNow`, so that the rest of the shader takes those. */
export const replaceAttributesGlsl = /* glsl */ `
vec3 position = flagVertexNow.position;
vec3 normal = flagVertexNow.normal;
#ifdef USE_TANGENT
  vec4 tangent = vec4(normalize(flagVertexNow.tangent), tangent.w);
#endif
`
