import { SHARPNESS_BIAS } from '../../pictures/array/arrayLayout.js'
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

/**
 * Declares what `DrawTable` and `FlagInstances` hold for this instance. The local `instanceMatrix` hides the attribute
 * from three's own chunks.
 */
const readEntry = /* glsl */ `
int flagDrawColumns = int(uDrawColumns), flagEntryRows = int(uEntryRows);
vec4 flagDrawn = texelFetch(uDrawTexture, ivec2(gl_InstanceID % flagDrawColumns, gl_InstanceID / flagDrawColumns), 0);
ivec2 flagEntry = ivec2(int(flagDrawn.x) % flagEntryRows, int(flagDrawn.x) / flagEntryRows);
#define FLAG_TEXEL(i) texelFetch(uEntryTexture, ivec3(i, flagEntry), 0)
mat4 instanceMatrix = mat4(FLAG_TEXEL(0), FLAG_TEXEL(1), FLAG_TEXEL(2), FLAG_TEXEL(3));
vec4 flagColor = FLAG_TEXEL(4), flagPicture = FLAG_TEXEL(5), flagSettings = FLAG_TEXEL(6);
`

/** Moves a vertex of the one patch to its place in the whole grid. */
const placePatch = /* glsl */ `
#ifdef SURFACE_PATCHES
  float flagPatchRow = floor((flagDrawn.y + .5) / flagDrawn.z);
  vec2 uv = (uv + vec2(flagDrawn.y - flagPatchRow * flagDrawn.z, flagPatchRow)) / flagDrawn.zw;
  #define FLAG_POSITION vec3(uv - .5, 0)
#endif
`

/**
 * The twin of `InstancePoses.ts`. `offset` and then `turn` lead from the flag's space to that of its placement. A
 * mirrored instance has a handedness of -1: its triangles wind the other way, so its front is taken for its back.
 */
const instanceHeader = /* glsl */ `
${flagVertexGlsl}
${gustsGlsl}
${hangGlsl}
${hoistGlsl}
uniform highp sampler2D uDrawTexture;
uniform highp sampler2DArray uEntryTexture;
uniform float uDrawColumns, uEntryRows;
uniform float uWindStrength, uWindGusts, uWeatherDirection, uHasWorldGravity, uMounting, uSharedHoist, uPoleDirection;
uniform vec2 uFollowsAspect;
uniform vec3 uGustPhases;
uniform mat4 uWorldToLevel;

float instanceHandedness(mat4 instanceMatrix) {
  return determinant(mat3(instanceMatrix)) < 0. ? -1. : 1.;
}

struct FlagInstance {
  FlagPose pose;
  vec3 offset;
  mat3 turn;
};

FlagInstance flagInstance(mat4 instanceMatrix, vec4 flagPicture, vec4 flagSettings) {
  FlagPose pose = flagPoseFromUniforms();
  pose.size = mix(pose.size, vec2(pose.size.y * flagPicture.x, pose.size.x / flagPicture.x), uFollowsAspect);
  pose.startAngle += FLAG_TAU * flagSettings.x;
  mat4 toLevel = uWorldToLevel * modelMatrix * instanceMatrix;

  pose.windLevel = -1.;
  #ifdef SURFACE_WIND
  bool hasOwnWind = flagSettings.y >= 0.;
  float strength = hasOwnWind ? flagSettings.y : uWindStrength;
  float gusts = hasOwnWind ? 0. : uWindGusts;
  vec3 foot = toLevel[3].xyz;
  pose.windLevel = gustedStrength(strength, gusts, gustAt(foot, max(0., uWeatherDirection), uGustPhases, 0.));
  pose.windLevelAtFly = gustedStrength(strength, gusts, gustAt(foot, max(0., uWeatherDirection), uGustPhases, ${SECONDS_TO_FLY}));
  pose.shape = strength >= 0. && pose.outward != vec2(0) ? ${Shape.Wind}. : ${Shape.Wave}.;
  #endif

  mat3 axes = mat3(toLevel) * uClothAxes;
  float windSide = windSideOf(axes[2], uWeatherDirection);
  FlagHang hang;
  vec3 offset = vec3(0);
  if (uMounting == ${Mounting.NoPole}.) {
    vec3 down = -vec3(normalize(axes[0]).y, normalize(axes[1]).y, normalize(axes[2]).y);
    hang = hangFromEdge(pose.outward, pose.windLevel, uHasWorldGravity > 0. ? down : vec3(0, -1, 0), windSide);
  } else {
    bool onCrossbar = uMounting == ${Mounting.Crossbar}.;
    PoleForces forces = poleForces(mat3(toLevel), uHasWorldGravity > 0., flagSettings.w >= 0. ? flagSettings.w : uPoleDirection);
    if (onCrossbar) hang = hangFromCrossbar(forces, pose.windLevel, windSide);
    else hang = hangFromMast(forces, pose.windLevel);
    offset = hoistOffset(pose.size, flagSettings.z >= 0. ? flagSettings.z : uSharedHoist, onCrossbar);
    if (!onCrossbar) pose.floorDepth = offset.y;
  }
  pose.sag = hang.sag;
  pose.turn = hang.turn;
  mat3 turn = yawMatrix(hang.yaw);
  axes *= turn;
  vec3 scale = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
  pose.stretch = scale.x * scale.y * scale.z > 0. ? scale.xy / scale.z : vec2(1);
  return FlagInstance(pose, offset, turn);
}
`

/**
 * A cell has its top row first. Where cells lie side by side, a sample is narrowed and moved to stay inside its own.
 * With its anisotropic taps and its coarser mipmap level, it reaches as far as its longer gradient.
 */
const frontColor = /* glsl */ `
uniform highp sampler2DArray uFrontTexture;
uniform float uCellColumns, uCellSide;
varying highp float vFlagCell;

vec4 flagFrontColor(vec2 uv) {
  highp float cell = round(vFlagCell);
  if (cell < 0.) return vec4(1);
  uv.y = 1. - uv.y;
  if (uCellColumns == 1.) return texture(uFrontTexture, vec3(uv, cell), ${SHARPNESS_BIAS});

  vec2 dx = dFdx(uv), dy = dFdy(uv);
  float reach = max(length(dx), length(dy));
  float narrowing = min(exp2(${SHARPNESS_BIAS}), .5 / reach);
  float inset = max(narrowing * reach, .5 / uCellSide);
  float x = (mod(cell, uCellColumns) + clamp(uv.x, inset, 1. - inset)) / uCellColumns;
  vec2 toLayer = narrowing * vec2(1. / uCellColumns, 1);
  return textureGrad(uFrontTexture, vec3(x, uv.y, floor(cell / uCellColumns)), dx * toLayer, dy * toLayer);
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
varying highp float vFlagCell;
`,
  vertexMain: /* glsl */ `
${readEntry}
${hideIf('flagPicture.y < uLowestDrawnCell')}
${placePatch}
FlagInstance flagNow = flagInstance(instanceMatrix, flagPicture, flagSettings);
FlagPose flagPose = flagNow.pose;
${shapeVertexGlsl}
flagVertexNow.position = flagNow.turn * (flagVertexNow.position + flagNow.offset);
flagVertexNow.normal = flagNow.turn * flagVertexNow.normal;
flagVertexNow.tangent = flagNow.turn * flagVertexNow.tangent;

float flagHandedness = instanceHandedness(instanceMatrix);
flagVertexNow.normal *= flagHandedness;
setFlagVaryings(flagPose, flagVertexNow, flagPicture.x, flagPicture.z, flagHandedness, uv);
vFlagCell = flagPicture.y;
${replaceAttributesGlsl}
#ifdef USE_INSTANCING_COLOR
  vec3 instanceColor = mix(flagColor.rgb, uSharedColor, flagColor.w);
#endif
`,
  fragmentHeader: lookFragmentHeader(frontColor),
  patchFragment: addFoldShading,
}

/** A mast is symmetric, so mirroring it once more changes only the winding. */
export const mastsGlsl: GlslShader = {
  name: 'Masts',
  vertexHeader: /* glsl */ `
${instanceHeader}
attribute float isCrossbar;
`,
  vertexMain: /* glsl */ `
${readEntry}
${hideIf(`flagPicture.y == ${NoCell.Skipped}.`)}
FlagInstance flagNow = flagInstance(instanceMatrix, flagPicture, flagSettings);
float mastHeight = mastHeightFor(flagNow.pose.size);
vec3 barSize = vec3(flagNow.pose.size.x * ${CROSSBAR_LENGTH}, mastHeight, mastHeight);
vec3 unmirror = vec3(instanceHandedness(instanceMatrix), 1, 1);
vec3 position = position * unmirror;
vec3 normal = normal * unmirror;
position = isCrossbar > 0. ? flagNow.turn * (position * barSize + flagNow.offset) : position * mastHeight;
normal = isCrossbar > 0. ? flagNow.turn * normal : normal;
`,
}
