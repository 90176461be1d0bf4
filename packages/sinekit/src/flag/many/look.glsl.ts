import type { ShaderPatch } from '../../shared/PatchedMaterial.js'
import { flagPatch } from '../look.glsl.js'
import { FLAG_ATTRIBUTE, HIDDEN } from './instances.js'

/** What instances add to the flag's shader. Its TSL twin is in `look.tsl.ts`. */
export const manyFlagsPatch = (): ShaderPatch =>
  flagPatch({
    name: 'WavingFlags',
    vertex: `attribute vec3 ${FLAG_ATTRIBUTE}; flat varying float vCell;`,
    // A negative aspect marks a stand-in picture, which covers the cloth whatever the fit.
    vertexMain: /* glsl */ `
aspect = abs(flag.x);
size = vec2(uWidthSpan > 0. ? uWidthSpan : uHeightSpan * aspect, uHeightSpan > 0. ? uHeightSpan : uWidthSpan / aspect);
if (flag.x < 0.) aspect = size.x / size.y;
angle = uStartAngle + PI2 * flag.y;
vCell = flag.z;
`,
    vertexEnd: `if (flag.z == ${HIDDEN}.) position = vec3(0);`,
    fragment: /* glsl */ `
uniform highp sampler2DArray uFrontMap;
uniform float uCellColumns, uCellSide;
flat varying float vCell;

vec4 frontColor(vec2 at) {
  if (vCell < 0.) return vec4(1);
  at.y = 1. - at.y;
  if (uCellColumns == 1.) return texture(uFrontMap, vec3(at, vCell));
  // Cells lie side by side, so keep half a texel of the coarser mipmap level away from their edges.
  float lod = log2(clamp(uCellSide * max(length(dFdx(at)), length(dFdy(at))), 1., uCellSide / 2.));
  float inset = exp2(ceil(lod)) / uCellSide / 2.;
  float x = (mod(vCell, uCellColumns) + clamp(at.x, inset, 1. - inset)) / uCellColumns;
  return textureLod(uFrontMap, vec3(x, at.y, floor(vCell / uCellColumns)), lod);
}
`,
  })
