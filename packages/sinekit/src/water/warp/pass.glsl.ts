import { glslPass } from '../../webgl/webglAdapter.js'
import { ShiftOrder, type PassUniforms } from './PassUniforms.js'

/** The warp as a fragment shader, over the same tables as the CPU's. Its twin is `pass.tsl.ts`. */
const fragmentShader = /* glsl */ `
uniform sampler2D uSource;
uniform highp isampler2D uRowShifts, uColumnShifts;
uniform vec2 uSourceSize, uTexelGrid;
uniform float uSourceLevel, uOrder, uClampsEdges, uFlipsSource, uFlipsOutput, uSourceIsEncoded, uOutputIsEncoded;

int rowShift(int y) { return texelFetch(uRowShifts, ivec2(y, 0), 0).x; }
int columnShift(int x) { return texelFetch(uColumnShifts, ivec2(x, 0), 0).x; }
ivec2 inside(ivec2 texel, ivec2 size) { return uClampsEdges > 0. ? clamp(texel, ivec2(0), size - 1) : texel % size; }

void main() {
  ivec2 size = ivec2(uSourceSize);
  ivec2 texel = ivec2(gl_FragCoord);
  if (uFlipsOutput > 0.) texel.y = textureSize(uRowShifts, 0).x - 1 - texel.y;

  ivec2 shift = ivec2(rowShift(texel.y), columnShift(texel.x));
  ivec2 shifted = inside(texel + shift, size);
  if (uOrder == ${ShiftOrder.RowsFirst}.) shift.y = columnShift(shifted.x);
  if (uOrder == ${ShiftOrder.ColumnsFirst}.) shift.x = rowShift(shifted.y);

  ivec2 sourceTexel = inside(texel + shift, size);
  vec2 uv = (vec2(sourceTexel * ivec2(uTexelGrid) / size) + .5) / uTexelGrid;
  if (uFlipsSource > 0.) uv.y = 1. - uv.y;

  vec4 color = textureLod(uSource, uv, uSourceLevel);
  if (uSourceIsEncoded > uOutputIsEncoded) color = sRGBTransferEOTF(color);
  if (uSourceIsEncoded < uOutputIsEncoded) color = sRGBTransferOETF(color);
  gl_FragColor = color;
}
`

export const warpPassGlsl = /* @__PURE__ */ glslPass<PassUniforms>(fragmentShader)
