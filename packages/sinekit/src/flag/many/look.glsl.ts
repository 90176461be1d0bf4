import type { ShaderPatch } from '../../shared/PatchedMaterial.js'
import { flagPatch } from '../look.glsl.js'
import { HIDDEN } from './instances.js'

/** What instances add to the flag's shader. Its TSL twin is in `look.tsl.ts`. */
export function manyFlagsPatch(): ShaderPatch {
  const patch = flagPatch(
    'WavingFlags',
    /* glsl */ `attribute vec3 flag; flat varying float vCell;`,
    /* glsl */ `
float aspect = abs(flag.x), angle = uStartAngle + PI2 * flag.y;
vec2 size = vec2(uWidthSpan > 0. ? uWidthSpan : uHeightSpan * aspect, uHeightSpan > 0. ? uHeightSpan : uWidthSpan / aspect);
// A negative aspect marks a stand-in picture, which covers the cloth whatever the fit.
if (flag.x < 0.) aspect = size.x / size.y;
vCell = flag.z;
`,
    /* glsl */ `
uniform highp sampler2DArray uFrontTexture;
uniform float uCellColumns, uCellSide;
flat varying float vCell;

vec4 frontColor(vec2 at) {
  if (vCell < 0.) return vec4(1);
  at.y = 1. - at.y;
  if (uCellColumns == 1.) return texture(uFrontTexture, vec3(at, vCell));
  // Cells lie side by side, so keep half a texel of the coarser mipmap level away from their edges.
  float lod = log2(clamp(uCellSide * max(length(dFdx(at)), length(dFdy(at))), 1., uCellSide / 2.));
  float inset = exp2(ceil(lod)) / uCellSide / 2.;
  float x = (mod(vCell, uCellColumns) + clamp(at.x, inset, 1. - inset)) / uCellColumns;
  return textureLod(uFrontTexture, vec3(x, at.y, floor(vCell / uCellColumns)), lod);
}
`,
  )
  patch.vertexMain += /* glsl */ `if (flag.z == ${HIDDEN}.) position = vec3(0);`
  return patch
}
