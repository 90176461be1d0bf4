/** The warp as a shader pass, over the same tables as the CPU's. Its TSL twin is in `pass.tsl.ts`. */
export const passGlsl = {
  vertexShader: 'void main() { gl_Position = vec4(position, 1); }',
  fragmentShader: /* glsl */ `
uniform sampler2D uSource;
uniform highp isampler2D uRowShifts, uColumnShifts;
uniform vec2 uSize, uGrid, uFlip;
uniform float uLod, uOrder, uEncoded, uEncode;
#define SHIFT(table, i) texelFetch(table, ivec2(i, 0), 0).r

void main() {
  ivec2 p = ivec2(gl_FragCoord), size = ivec2(uSize);
  if (uFlip.y > 0.) p.y = textureSize(uRowShifts, 0).x - 1 - p.y;
  ivec2 shift = ivec2(SHIFT(uRowShifts, p.y), SHIFT(uColumnShifts, p.x));
  ivec2 moved = (p + shift) % size;
  if (uOrder == 1.) shift.y = SHIFT(uColumnShifts, moved.x);
  if (uOrder == 2.) shift.x = SHIFT(uRowShifts, moved.y);
  vec2 at = (vec2((p + shift) % size * ivec2(uGrid) / size) + .5) / uGrid;
  if (uFlip.x > 0.) at.y = 1. - at.y;
  vec4 color = textureLod(uSource, at, uLod);
  gl_FragColor = uEncoded > uEncode ? sRGBTransferEOTF(color) : uEncoded < uEncode ? sRGBTransferOETF(color) : color;
}
`,
}
