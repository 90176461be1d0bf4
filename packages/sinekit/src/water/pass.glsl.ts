/** The warp as a shader pass, over the same tables as the CPU's. Its TSL twin is in `pass.tsl.ts`. */
export const passVertex = /* glsl */ `void main() { gl_Position = vec4(position, 1); }`

export const passFragment = /* glsl */ `
uniform sampler2D uSource;
uniform highp isampler2D uRowTable, uColumnTable;
uniform vec2 uSize, uGrid, uFlip;
uniform float uLod, uOrder, uEncoded, uEncode;

ivec2 shiftOf(ivec2 texel) {
  return ivec2(texelFetch(uRowTable, ivec2(texel.y, 0), 0).x, texelFetch(uColumnTable, ivec2(texel.x, 0), 0).x);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord), size = ivec2(uSize);
  if (uFlip.y > 0.) texel.y = textureSize(uRowTable, 0).x - 1 - texel.y;
  ivec2 shift = shiftOf(texel), second = shiftOf((texel + shift) % size);
  if (uOrder == 1.) shift.y = second.y;
  if (uOrder == 2.) shift.x = second.x;
  vec2 at = (vec2((texel + shift) % size * ivec2(uGrid) / size) + .5) / uGrid;
  if (uFlip.x > 0.) at.y = 1. - at.y;
  vec4 color = textureLod(uSource, at, uLod);
  gl_FragColor = uEncoded > uEncode ? sRGBTransferEOTF(color) : uEncoded < uEncode ? sRGBTransferOETF(color) : color;
}
`
