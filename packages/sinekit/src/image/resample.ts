import type { Texels } from './texels.js'

/** Averages texels when shrinking, and repeats them when growing. */
export function resample(source: Texels, width: number, height: number): Texels {
  if (width === source.width && height === source.height) return source
  const from = source.data
  const data = new Uint8Array(width * height * 4)
  for (let y = 0, out = 0; y < height; y++) {
    const top = ((y * source.height) / height) | 0
    const bottom = (((y + 1) * source.height) / height) | 0
    for (let x = 0; x < width; x++) {
      const left = ((x * source.width) / width) | 0
      const right = (((x + 1) * source.width) / width) | 0
      let red = 0,
        green = 0,
        blue = 0,
        total = 0,
        count = 0
      for (let row = top; row === top || row < bottom; row++) {
        for (let column = left; column === left || column < right; column++, count++) {
          const i = (row * source.width + column) * 4
          // Colour counts by its alpha, so that clear texels do not darken an edge.
          const weight = from[i + 3] + 0.001
          red += from[i] * weight
          green += from[i + 1] * weight
          blue += from[i + 2] * weight
          total += weight
        }
      }
      data[out++] = red / total + 0.5
      data[out++] = green / total + 0.5
      data[out++] = blue / total + 0.5
      data[out++] = total / count + 0.5
    }
  }
  return { data, width, height }
}
