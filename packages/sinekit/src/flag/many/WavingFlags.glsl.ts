import { hideIf, type GlslShader } from '../../webgl/GlslShader.js'
import { lookFragmentHeader, lookVertexHeader } from '../flagLook.glsl.js'
import { flagVertexGlsl, replaceAttributesGlsl, shapeVertexGlsl } from '../flagVertex.glsl.js'
import { hoistGlsl } from '../pole/hoist.glsl.js'
import { NoCell } from './FlagInstances.js'

/** The twin of `InstancePoses.ts`. `FlagInstances.ts` says what the attributes hold. */
const instanceHeader = /* glsl */ `
${flagVertexGlsl}
${hoistGlsl}
attribute vec3 flagPicture;
attribute vec2 flagSettings;
uniform vec2 uFollowsAspect;

FlagPose flagPoseOfInstance() {
  FlagPose pose = flagPoseFromUniforms();
  pose.size = mix(pose.size, vec2(pose.size.y * flagPicture.x, pose.size.x / flagPicture.x), uFollowsAspect);
  pose.startAngle += FLAG_TAU * flagSettings.x;
  return pose;
}
`

const frontColor = /* glsl */ `
uniform highp sampler2DArray uFrontTexture;
uniform float uCellColumns, uCellSide;
flat varying float vFlagCell;

vec4 flagFrontColor(vec2 uv) {
  if (vFlagCell < 0.) return vec4(1);
  // A cell has its top row first.
  uv.y = 1. - uv.y;
  if (uCellColumns == 1.) return texture(uFrontTexture, vec3(uv, vFlagCell));

  // Cells lie side by side, so keep half a texel of the coarser mipmap level away from their edges.
  float texelsPerPixel = uCellSide * max(length(dFdx(uv)), length(dFdy(uv)));
  float level = log2(clamp(texelsPerPixel, 1., uCellSide / 2.));
  float inset = exp2(ceil(level)) / uCellSide / 2.;
  float x = (mod(vFlagCell, uCellColumns) + clamp(uv.x, inset, 1. - inset)) / uCellColumns;
  return textureLod(uFrontTexture, vec3(x, uv.y, floor(vFlagCell / uCellColumns)), level);
}
`

/** The shader of many flags. Its twin is in `WavingFlags.tsl.ts`. */
export const wavingFlagsGlsl: GlslShader = {
  name: 'WavingFlags',
  vertexHeader: /* glsl */ `
${instanceHeader}
${lookVertexHeader}
uniform float uOnPole, uLowestDrawnCell;
uniform vec3 uSharedColor, uDownwind;
flat varying float vFlagCell;
`,
  vertexMain: /* glsl */ `
${hideIf('flagPicture.y < uLowestDrawnCell')}
FlagPose flagPose = flagPoseOfInstance();
${shapeVertexGlsl}
if (uOnPole > 0.) {
  mat3 yaw = yawFor(mat3(modelMatrix) * mat3(instanceMatrix), uDownwind);
  flagVertexNow.position = yaw * (flagVertexNow.position + hoistOffset(mastHeightFor(flagPose.size)));
  flagVertexNow.normal = yaw * flagVertexNow.normal;
  flagVertexNow.tangent = yaw * flagVertexNow.tangent;
}

// A mirrored instance winds its triangles the other way, so the rasteriser takes its front for its back.
float flagHandedness = determinant(mat3(instanceMatrix)) < 0. ? -1. : 1.;
flagVertexNow.normal *= flagHandedness;
setFlagVaryings(flagPose, flagVertexNow, flagPicture.x, flagPicture.z, flagHandedness);
vFlagCell = flagPicture.y;
${replaceAttributesGlsl}
#ifdef USE_INSTANCING_COLOR
  vec3 instanceColor = mix(instanceColor, uSharedColor, flagSettings.y);
#endif
`,
  fragmentHeader: lookFragmentHeader(frontColor),
}

export const mastsGlsl: GlslShader = {
  name: 'Masts',
  vertexHeader: instanceHeader,
  vertexMain: /* glsl */ `
${hideIf(`flagPicture.y == ${NoCell.Skipped}.`)}
vec3 position = position * mastHeightFor(flagPoseOfInstance().size);
`,
}
