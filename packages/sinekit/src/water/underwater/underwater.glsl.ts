import { TABLE_WIDTH } from './UnderwaterTable.js'

/**
 * The warp and the tint as GLSL functions. Its twin is `underwater.tsl.ts`.
 *
 * `sourcePixel` takes and returns pixels that count from the bottom, as GL does. The table counts from the top.
 * `addTint` works on a premultiplied colour, so the tint also covers the page behind a clear canvas.
 */
export const underwaterGlsl = /* glsl */ `
uniform highp isampler2D uTable;
uniform vec2 uFrameSize;
uniform vec3 uEncodedTint;
uniform float uWobbles, uTintOpacity;

ivec4 tableEntry(int i) {
  return texelFetch(uTable, ivec2(i % ${TABLE_WIDTH}, i / ${TABLE_WIDTH}), 0);
}

ivec2 sourcePixel(ivec2 pixel) {
  if (uWobbles == 0.) return pixel;
  int topRow = int(uFrameSize.y) - 1;
  int x = pixel.x;
  int y = topRow - pixel.y;
  return ivec2(tableEntry(x + tableEntry(y).r).g, topRow - tableEntry(y + tableEntry(x).r).b);
}

vec4 addTint(vec4 encodedColor) {
  return mix(encodedColor, vec4(uEncodedTint, 1), uTintOpacity);
}
`
