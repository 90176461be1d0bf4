import type { Texels } from './texels.js'

function repeatTexels(source: Texels, width: number, height: number): Texels {
  // A copy, as the user's bytes may start at an odd offset.
  const from = new Int32Array(new Uint8Array(source.data).buffer)
  const to = new Int32Array(width * height)
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * source.height) / height) * source.width
    for (let x = 0; x < width; x++) to[y * width + x] = from[row + Math.floor((x * source.width) / width)]
  }
  return { data: new Uint8Array(to.buffer), width, height }
}

/** Averages texels when shrinking, and repeats them when growing. */
export function resample(source: Texels, width: number, height: number): Texels {
  if (width === source.width && height === source.height) return source
  if (width >= source.width && height >= source.height) return repeatTexels(source, width, height)
  const from = source.data
  const data = new Uint8Array(width * height * 4)
  let out = 0
  for (let y = 0; y < height; y++) {
    const top = Math.floor((y * source.height) / height)
    const bottom = Math.max(top + 1, Math.floor(((y + 1) * source.height) / height))
    for (let x = 0; x < width; x++) {
      const left = Math.floor((x * source.width) / width)
      const right = Math.max(left + 1, Math.floor(((x + 1) * source.width) / width))
      let red = 0
      let green = 0
      let blue = 0
      let total = 0
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const i = (row * source.width + column) * 4
          // Colour counts by its alpha, so that clear texels do not darken an edge.
          const weight = from[i + 3] + 0.001
          red += from[i] * weight
          green += from[i + 1] * weight
          blue += from[i + 2] * weight
          total += weight
        }
      }
      // The array truncates, so adding a half rounds.
      data[out++] = red / total + 0.5
      data[out++] = green / total + 0.5
      data[out++] = blue / total + 0.5
      data[out++] = total / ((bottom - top) * (right - left)) + 0.5
    }
  }
  return { data, width, height }
}
