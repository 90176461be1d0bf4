import type { Texels } from './texels.js'

/**
 * A copy whose clear texels have the colour of a near visible one. Files store them as black, which filtering
 * would mix into a dark outline around every cut-out.
 */
export function bleed({ data: source, width, height }: Texels): Texels {
  const data = new Uint8Array(source)
  const texels = new Uint32Array(data.buffer)
  // Steps to the nearest visible texel. One sweep down and one up find it.
  const steps = new Uint16Array(texels.length)
  for (let i = 0; i < steps.length; i++) if (!data[i * 4 + 3]) steps[i] = 0xffff
  const take = (to: number, from: number): void => {
    if (steps[from] + 1 < steps[to]) {
      steps[to] = steps[from] + 1
      texels[to] = texels[from] & 0xffffff
    }
  }
  for (const way of [1, -1]) {
    for (let y = 0, i = way > 0 ? 0 : steps.length - 1; y < height; y++) {
      for (let x = 0; x < width; x++, i += way) {
        if (x) take(i, i - way)
        if (y) take(i, i - way * width)
      }
    }
  }
  return { data, width, height }
}
