import type { Texels } from './texels.js'

const UNREACHED = 0xffff

/**
 * A copy whose clear texels have the colour of a near visible one. Files store them as black, which filtering
 * would mix into a dark outline around every cut-out.
 *
 * @param minAlpha Texels below it count as clear, and keep only their alpha.
 */
export function bleed({ data: source, width, height }: Texels, minAlpha = 1): Texels {
  const data = new Uint8Array(source)
  // Steps to the nearest visible texel. One sweep down and one up find it.
  const steps = new Uint16Array(width * height)
  for (let i = 0; i < steps.length; i++) if (data[i * 4 + 3] < minAlpha) steps[i] = UNREACHED

  function takeIfNearer(to: number, from: number): void {
    if (steps[from] + 1 >= steps[to]) return
    steps[to] = steps[from] + 1
    data[to * 4] = data[from * 4]
    data[to * 4 + 1] = data[from * 4 + 1]
    data[to * 4 + 2] = data[from * 4 + 2]
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const i = y * width + x
      if (x > 0) takeIfNearer(i, i - 1)
      if (y > 0) takeIfNearer(i, i - width)
    }
  }
  for (let y = height - 1; y >= 0; y--) {
    for (let x = width - 1; x >= 0; x--) {
      const i = y * width + x
      if (x < width - 1) takeIfNearer(i, i + 1)
      if (y < height - 1) takeIfNearer(i, i + width)
    }
  }
  return { data, width, height }
}

/** Whether there are clear texels and all have one colour. That is filler, so `bleed` loses nothing. */
export function hasMatte({ data }: Texels): boolean {
  let first = -1
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] !== 0) continue
    if (first < 0) first = i
    if (data[i] !== data[first] || data[i + 1] !== data[first + 1] || data[i + 2] !== data[first + 2])
      return false
  }
  return first >= 0
}
