import { Shape } from './FlagPose.js'
import { flagUniformPack } from './FlagUniforms.glsl.js'
import { pinnedCoordinatesGlsl } from './shapes/pinnedCoordinates.glsl.js'
import { waveGlsl } from './shapes/wave/wave.glsl.js'
import { windGlsl } from './shapes/wind/wind.glsl.js'

/** The twin of `FlagPose.ts`. It is a struct so that each of many flags can change its own copy. */
const poseGlsl = /* glsl */ `
#define FLAG_TAU 6.283185307179586

${flagUniformPack.glsl}
uniform float uStartAngle, uWidthSpan;
uniform mat3 uClothAxes;
uniform mat4 uGeometryToCloth;

struct FlagPose {
  float shape, mode, startAngle;
  float windLevel, windLevelAtFly, sag, turn, floorDepth;
  vec2 size, waveCount, outward, originUv;
};

FlagPose flagPoseFromUniforms() {
  return FlagPose(
    uShapeIndex, uModeIndex, uStartAngle,
    uWindLevel, uWindLevelAtFly, uSag, uTurn, uFloorDepth,
    vec2(uWidthSpan, uHeightSpan), uWaveCount, uOutward, uOriginUv);
}

float amplitudeOf(FlagPose pose) {
  return uBaseAmplitude + uAmplitudePerWidth * pose.size.x;
}
`

const formulaPointGlsl = /* glsl */ `
${pinnedCoordinatesGlsl}
${waveGlsl}
${windGlsl}

vec3 flagPoint(FlagPose pose, vec2 uv) {
  if (pose.shape == ${Shape.Wind}.) return flagWindPoint(pose, uv);
  return flagWavePoint(pose, uv);
}
`

/**
 * The twin of `flagVertex.ts`.
 *
 * @param pointGlsl Declares `vec3 flagPoint(FlagPose pose, vec2 uv)`.
 */
export const createFlagVertexGlsl = (pointGlsl: string): string => /* glsl */ `
${poseGlsl}
${pointGlsl}

struct FlagVertex {
  vec3 position, normal, tangent;
  // In cloth space, for shading the folds.
  vec3 clothNormal;
  vec2 clothUv;
};

FlagVertex flagVertex(FlagPose pose, vec3 position, vec3 normal, vec3 tangent) {
  vec3 cloth = (uGeometryToCloth * vec4(position, 1)).xyz;
  vec2 stepU = vec2(uNormalStep, 0), stepV = stepU.yx;
  vec3 alongU = (flagPoint(pose, cloth.xy + stepU) - flagPoint(pose, cloth.xy - stepU)) / (2. * uNormalStep * uRestSize.x);
  vec3 alongV = (flagPoint(pose, cloth.xy + stepV) - flagPoint(pose, cloth.xy - stepV)) / (2. * uNormalStep * uRestSize.y);
  float thicknessScale = sqrt(pose.size.x * pose.size.y / (uRestSize.x * uRestSize.y));
  vec3 facing = normalize(cross(normalize(alongU), normalize(alongV))) * thicknessScale;

  mat3 toClothAxes = mat3(uRestSize.x, 0, 0, 0, uRestSize.y, 0, 0, 0, 1) * mat3(uGeometryToCloth);
  // A geometry with no normals gives zero.
  vec3 restNormal = normal == vec3(0) ? vec3(0, 0, 1) : toClothAxes * normal;
  mat3 cofactors = mat3(cross(alongV, facing), cross(facing, alongU), cross(alongU, alongV));

  FlagVertex vertex;
  vertex.clothUv = cloth.xy;
  vertex.clothNormal = normalize(cofactors * restNormal);
  vertex.position = uClothAxes * (flagPoint(pose, cloth.xy) + facing * cloth.z + vec3(0, 0, uPlaneOffset * thicknessScale));
  vertex.normal = uClothAxes * vertex.clothNormal;
  vertex.tangent = uClothAxes * mat3(alongU, alongV, facing) * toClothAxes * tangent;
  return vertex;
}
`

export const flagVertexGlsl = /* @__PURE__ */ createFlagVertexGlsl(formulaPointGlsl)

/** Declares `flagVertexNow` from `flagPose`. */
export const shapeVertexGlsl = /* glsl */ `
#ifdef USE_TANGENT
  FlagVertex flagVertexNow = flagVertex(flagPose, position, normal, tangent.xyz);
#else
  FlagVertex flagVertexNow = flagVertex(flagPose, position, normal, vec3(1, 0, 0));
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
