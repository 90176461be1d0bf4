import { hideIf, type GlslShader } from '../../webgl/GlslShader.js'
import { addFoldShading, lookFragmentHeader, lookVertexHeader } from '../look/flagLook.glsl.js'
import { Shape } from '../pose/FlagPose.js'
import { flagVertexGlsl, replaceAttributesGlsl, shapeVertexGlsl } from '../pose/flagVertex.glsl.js'
import { gustsGlsl } from '../wind/gusts.glsl.js'
import { SECONDS_TO_FLY } from '../wind/gusts.js'
import { hangGlsl } from '../wind/hang.glsl.js'
import { hoistGlsl } from '../pole/hoist.glsl.js'
import { CROSSBAR_LENGTH } from '../pole/hoist.js'
import { NoCell } from './entries/FlagInstances.js'
import { Mounting } from './FlagsUniforms.js'

/** The twin of `InstancePoses.ts`. `FlagInstances.ts` says what the attributes hold. */
const instanceHeader = /* glsl */ `
${flagVertexGlsl}
${gustsGlsl}
${hangGlsl}
${hoistGlsl}
attribute vec4 flagPicture, flagSettings;
uniform float uWindStrength, uWindGusts, uGustDirection, uMounting, uSharedHoist, uPoleDirection;
uniform vec2 uFollowsAspect;
uniform vec3 uGustPhases, uWorldUp;

// -1 for a mirrored instance. That winds its triangles the other way, so the rasteriser takes its front for its back.
float instanceHandedness() {
  return determinant(mat3(instanceMatrix)) < 0. ? -1. : 1.;
}

struct FlagInstance {
  FlagPose pose;
  // From the flag's space to that of its placement: first the offset, and then the turn.
  vec3 offset;
  mat3 turn;
};

FlagInstance flagInstance() {
  FlagPose pose = flagPoseFromUniforms();
  pose.size = mix(pose.size, vec2(pose.size.y * flagPicture.x, pose.size.x / flagPicture.x), uFollowsAspect);
  pose.startAngle += FLAG_TAU * flagSettings.x;
  mat4 mastToWorld = modelMatrix * instanceMatrix;

  bool hasOwnWind = flagSettings.y >= 0.;
  float strength = hasOwnWind ? flagSettings.y : uWindStrength;
  float gusts = hasOwnWind ? 0. : uWindGusts;
  vec3 foot = mastToWorld[3].xyz;
  pose.windLevel = gustedStrength(strength, gusts, gustAt(foot, uGustDirection, uGustPhases, 0.));
  pose.windLevelAtFly = gustedStrength(strength, gusts, gustAt(foot, uGustDirection, uGustPhases, ${SECONDS_TO_FLY}));
  pose.shape = strength >= 0. && pose.outward != vec2(0) ? ${Shape.Wind}. : ${Shape.Wave}.;

  FlagHang hang = hangFromEdge(pose.outward, pose.windLevel);
  vec3 offset = vec3(0);
  if (uMounting != ${Mounting.NoPole}.) {
    bool onCrossbar = uMounting == ${Mounting.Crossbar}.;
    PoleForces forces = poleForces(mat3(mastToWorld), uWorldUp, flagSettings.w >= 0. ? flagSettings.w : uPoleDirection);
    if (onCrossbar) hang = hangFromCrossbar(forces, pose.windLevel);
    else hang = hangFromMast(forces, pose.windLevel);
    offset = hoistOffset(pose.size, flagSettings.z >= 0. ? flagSettings.z : uSharedHoist, onCrossbar);
    if (!onCrossbar) pose.floorDepth = offset.y;
  }
  pose.sag = hang.sag;
  pose.turn = hang.turn;
  return FlagInstance(pose, offset, yawMatrix(hang.yaw));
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
uniform float uLowestDrawnCell;
uniform vec3 uSharedColor;
flat varying float vFlagCell;
`,
  vertexMain: /* glsl */ `
${hideIf('flagPicture.y < uLowestDrawnCell')}
FlagInstance flagNow = flagInstance();
FlagPose flagPose = flagNow.pose;
${shapeVertexGlsl}
flagVertexNow.position = flagNow.turn * (flagVertexNow.position + flagNow.offset);
flagVertexNow.normal = flagNow.turn * flagVertexNow.normal;
flagVertexNow.tangent = flagNow.turn * flagVertexNow.tangent;

float flagHandedness = instanceHandedness();
flagVertexNow.normal *= flagHandedness;
setFlagVaryings(flagPose, flagVertexNow, flagPicture.x, flagPicture.z, flagHandedness);
vFlagCell = flagPicture.y;
${replaceAttributesGlsl}
#ifdef USE_INSTANCING_COLOR
  vec3 instanceColor = mix(instanceColor, uSharedColor, flagPicture.w);
#endif
`,
  fragmentHeader: lookFragmentHeader(frontColor),
  patchFragment: addFoldShading,
}

export const mastsGlsl: GlslShader = {
  name: 'Masts',
  vertexHeader: /* glsl */ `
${instanceHeader}
attribute float isCrossbar;
`,
  vertexMain: /* glsl */ `
${hideIf(`flagPicture.y == ${NoCell.Skipped}.`)}
FlagInstance flagNow = flagInstance();
float mastHeight = mastHeightFor(flagNow.pose.size);
vec3 barSize = vec3(flagNow.pose.size.x * ${CROSSBAR_LENGTH}, mastHeight, mastHeight);
// A mast is symmetric, so mirroring it once more changes only the winding.
vec3 unmirror = vec3(instanceHandedness(), 1, 1);
vec3 position = position * unmirror;
vec3 normal = normal * unmirror;
position = isCrossbar > 0. ? flagNow.turn * (position * barSize + flagNow.offset) : position * mastHeight;
normal = isCrossbar > 0. ? flagNow.turn * normal : normal;
`,
}
