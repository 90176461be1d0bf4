import { Shape } from './FlagPose.js'
import { pinnedCoordinatesGlsl } from '../shapes/pinnedCoordinates.glsl.js'
import { waveGlsl } from '../shapes/wave/wave.glsl.js'
import { windGlsl } from '../shapes/wind/wind.glsl.js'

/** The twin of `FlagPose.ts`. It is a struct so that each of many flags can change its own copy. */
const poseGlsl = /* glsl */ `
#define FLAG_TAU 6.283185307179586

uniform float uShapeIndex, uModeIndex, uStartAngle, uWidthSpan, uHeightSpan, uBaseAmplitude, uAmplitudePerWidth;
uniform float uWindLevel, uWindLevelAtFly, uSag, uTurn, uFloorDepth, uNormalStep, uPlaneOffset;
uniform vec2 uWaveCount, uOutward, uOriginUv, uRestSize;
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
  vec3 point, alongU = vec3(0), alongV = vec3(0);
  // Four neighbours and then the vertex itself, in a loop so that the shape's code is compiled once.
  for (int i = 0; i < 5; i++) {
    vec2 direction = vec2(int(i == 0) - int(i == 1), int(i == 2) - int(i == 3));
    point = flagPoint(pose, cloth.xy + direction * uNormalStep);
    alongU += point * direction.x;
    alongV += point * direction.y;
  }
  alongU /= 2. * uNormalStep * uRestSize.x;
  alongV /= 2. * uNormalStep * uRestSize.y;
  float thicknessScale = sqrt(pose.size.x * pose.size.y / (uRestSize.x * uRestSize.y));
  vec3 facing = normalize(cross(normalize(alongU), normalize(alongV))) * thicknessScale;

  mat3 toClothAxes = mat3(uRestSize.x, 0, 0, 0, uRestSize.y, 0, 0, 0, 1) * mat3(uGeometryToCloth);
  // A geometry with no normals gives zero.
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
