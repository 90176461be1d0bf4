import { SHARPNESS_BIAS } from '../../pictures/array/arrayLayout.js'
import { hideIf, type GlslShader } from '../../webgl/GlslShader.js'
import { addFoldShading, lookFragmentHeader, lookVertexHeader } from '../look/flagLook.glsl.js'
import { Shape } from '../pose/FlagPose.js'
import { flagVertexGlsl, replaceAttributesGlsl, shapeVertexGlsl } from '../pose/flagVertex.glsl.js'
import { gustsGlsl } from '../wind/gusts.glsl.js'
import { SECONDS_TO_FLY } from '../wind/hang.js'
import { hangGlsl } from '../wind/hang.glsl.js'
import { hoistGlsl } from '../pole/hoist.glsl.js'
import { CROSSBAR_LENGTH } from '../pole/hoist.js'
import { NoCell } from './entries/FlagInstances.js'
import { Mounting } from './FlagsUniforms.js'
import { FIRST_NEAR_RING, MAST_PATCH } from './mastPatches.js'

/** Hides attributes behind globals, so that all of the shader takes the entry's values, even the user's own functions. */
const hideAttributes = (vertexShader: string): string => /* glsl */ `
vec2 flagUv;
mat4 flagMatrix;
vec3 flagTint;
vec2 flagGeometryUv() { return uv; }
#define uv flagUv
#define instanceMatrix flagMatrix
#define instanceColor flagTint
${vertexShader}`

/** Finds this instance among the runs of `DrawList`. Returns its entry, its patch's column and row, and how many there are. */
const findPatchGlsl = /* glsl */ `
uniform highp sampler2D uRunTexture, uOrderTexture;
uniform float uRunColumns, uRunCount, uOrderColumns;

struct FlagPatch { int entry; vec2 place, counts; };

vec4 flagTableAt(highp sampler2D table, float columns, int i) {
  return texelFetch(table, ivec2(i % int(columns), i / int(columns)), 0);
}

FlagPatch findFlagPatch() {
  int low = 0, high = int(uRunCount);
  while (high - low > 1) {
    int middle = (low + high) / 2;
    if (int(flagTableAt(uRunTexture, uRunColumns, middle).x) <= gl_InstanceID) low = middle;
    else high = middle;
  }
  ivec4 run = ivec4(flagTableAt(uRunTexture, uRunColumns, low));
  int inRun = gl_InstanceID - run.x, patches = run.z * run.w;
  int entry = int(flagTableAt(uOrderTexture, uOrderColumns, run.y + inRun / patches).x);
  return FlagPatch(entry, vec2(inRun % run.z, inRun % patches / run.z), vec2(run.zw));
}
`

/** Declares what `FlagInstances` holds for this instance. */
const readEntry = /* glsl */ `
FlagPatch flagPatch = findFlagPatch();
ivec2 flagEntry = ivec2(flagPatch.entry % int(uEntryRows), flagPatch.entry / int(uEntryRows));
#define FLAG_TEXEL(i) texelFetch(uEntryTexture, ivec3(i, flagEntry), 0)
instanceMatrix = mat4(FLAG_TEXEL(0), FLAG_TEXEL(1), FLAG_TEXEL(2), FLAG_TEXEL(3));
vec4 flagColor = FLAG_TEXEL(4), flagPicture = FLAG_TEXEL(5), flagSettings = FLAG_TEXEL(6);
`

/** Moves a vertex of the one patch to its place in the whole grid. Any other geometry is one patch. */
const placePatch = /* glsl */ `
uv = (flagGeometryUv() + flagPatch.place) / flagPatch.counts;
#ifdef SURFACE_PATCHES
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
${findPatchGlsl}
uniform highp sampler2DArray uEntryTexture;
uniform float uEntryRows;
uniform float uSharedStrength, uWindGusts, uWeatherDirection, uHasWorldGravity, uMounting, uSharedHoist, uPoleDirection;
uniform vec2 uFollowsAspect;
#ifdef SURFACE_PADDING
  uniform highp float uPadding;
#endif
uniform vec3 uGustPhases;
uniform mat4 uWorldToHorizontal;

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
  float aspect = flagPicture.x;
  #ifdef SURFACE_PADDING
    aspect = pow(mix(max(aspect, 1. / aspect), 1., 2. * uPadding), aspect >= 1. ? 1. : -1.);
  #endif
  pose.size = mix(pose.size, vec2(pose.size.y * aspect, pose.size.x / aspect), uFollowsAspect);
  pose.startAngle += FLAG_TAU * flagSettings.x;
  mat4 toHorizontal = uWorldToHorizontal * modelMatrix * instanceMatrix;

  pose.windStrength = -1.;
  #ifdef SURFACE_WIND
  bool hasOwnWind = flagSettings.y >= 0.;
  float strength = hasOwnWind ? flagSettings.y : uSharedStrength;
  float gusts = hasOwnWind ? 0. : uWindGusts;
  vec3 foot = toHorizontal[3].xyz;
  pose.windStrength = gustedStrength(strength, gusts, gustAt(foot, max(0., uWeatherDirection), uGustPhases, 0.));
  pose.windStrengthAtFly = gustedStrength(strength, gusts, gustAt(foot, max(0., uWeatherDirection), uGustPhases, ${SECONDS_TO_FLY}));
  pose.shape = strength >= 0. && pose.outward != vec2(0) ? ${Shape.Wind}. : ${Shape.Wave}.;
  #endif

  mat3 axes = mat3(toHorizontal) * uClothAxes;
  float windSide = windSideOf(axes[2], uWeatherDirection);
  #ifdef SURFACE_WALL
    windSide = max(0., windSide);
  #endif
  FlagHang hang;
  vec3 offset = vec3(0);
  if (uMounting == ${Mounting.NoPole}.) {
    vec3 down = -vec3(normalize(axes[0]).y, normalize(axes[1]).y, normalize(axes[2]).y);
    hang = hangFromEdge(pose.outward, pose.windStrength, uHasWorldGravity > 0. ? down : vec3(0, -1, 0), windSide);
  } else {
    bool onCrossbar = uMounting == ${Mounting.Crossbar}.;
    PoleForces forces = poleForces(mat3(toHorizontal), uHasWorldGravity > 0., flagSettings.w >= 0. ? flagSettings.w : uPoleDirection);
    if (onCrossbar) hang = hangFromCrossbar(forces, pose.windStrength, windSide);
    else hang = hangFromMast(forces, pose.windStrength);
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
  patchVertex: hideAttributes,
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
instanceColor = mix(flagColor.rgb, uSharedColor, flagColor.w);
`,
  fragmentHeader: lookFragmentHeader(frontColor),
  patchFragment: addFoldShading,
}

/** A mast is symmetric, so mirroring it once more changes only the winding. */
export const mastsGlsl: GlslShader = {
  name: 'Masts',
  patchVertex: hideAttributes,
  vertexHeader: /* glsl */ `
${instanceHeader}
uniform highp sampler2D uRingTexture;
`,
  vertexMain: /* glsl */ `
${readEntry}
${hideIf(`flagPicture.y == ${NoCell.Skipped}.`)}
FlagInstance flagNow = flagInstance(instanceMatrix, flagPicture, flagSettings);
float mastHeight = mastHeightFor(flagNow.pose.size);
vec3 barSize = vec3(flagNow.pose.size.x * ${CROSSBAR_LENGTH}, mastHeight, mastHeight);
vec3 unmirror = vec3(instanceHandedness(instanceMatrix), 1, 1);
int ringIndex = int(position.y + flagPatch.place.y * ${MAST_PATCH.bands}.) + (flagPatch.counts.x > 1. ? ${FIRST_NEAR_RING} : 0);
vec4 ring = texelFetch(uRingTexture, ivec2(0, ringIndex), 0), paint = texelFetch(uRingTexture, ivec2(1, ringIndex), 0);
float around = FLAG_TAU * fract((position.x + flagPatch.place.x) / flagPatch.counts.x);
vec3 outward = vec3(sin(around), 0, cos(around));
vec3 position = outward * ring.x + vec3(0, ring.y, 0);
vec3 normal = outward * ring.z + vec3(0, ring.w, 0);
if (paint.w > 0.) {
  position = flagNow.turn * (position.yxz * vec3(1, -1, 1) * unmirror * barSize + flagNow.offset);
  normal = flagNow.turn * (normal.yxz * vec3(1, -1, 1) * unmirror);
} else {
  position *= unmirror * mastHeight;
  normal *= unmirror;
}
instanceColor = paint.rgb;
`,
}
