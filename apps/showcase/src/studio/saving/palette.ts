export type Rgb = [number, number, number]

/** A larger picture is sampled. */
const SAMPLES = 60_000

interface Swatch {
  color: Rgb
  count: number
}

/** Colours that share one entry of the palette. */
interface Group {
  swatches: Swatch[]
  mean: Rgb
  /** The channel in which they differ most, and the sum of its squared errors. */
  channel: number
  error: number
}

function swatchesIn(rgba: Uint8ClampedArray): Swatch[] {
  const swatches = new Map<number, Swatch>()
  // An odd step does not stay in the same columns of an even width.
  const step = 4 * (Math.floor(rgba.length / 4 / SAMPLES) | 1)
  for (let at = 0; at < rgba.length; at += step) {
    if (rgba[at + 3] === 0) continue
    const key = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2]
    const swatch = swatches.get(key)
    if (swatch) swatch.count++
    else swatches.set(key, { color: [rgba[at], rgba[at + 1], rgba[at + 2]], count: 1 })
  }
  return [...swatches.values()]
}

function groupOf(swatches: Swatch[]): Group {
  const sum = (valueOf: (color: Rgb) => number): number =>
    swatches.reduce((total, { color, count }) => total + count * valueOf(color), 0)
  const pixels = sum(() => 1) || 1
  const mean = [0, 1, 2].map((channel) => sum((color) => color[channel]) / pixels) as Rgb
  const errors = mean.map((middle, channel) => sum((color) => (color[channel] - middle) ** 2))
  const error = Math.max(...errors)
  return { swatches, mean, channel: errors.indexOf(error), error }
}

/** At most `size` colours for a picture, found by splitting the group that its mean fits worst. */
export function paletteOf(rgba: Uint8ClampedArray, size: number): Rgb[] {
  const groups = [groupOf(swatchesIn(rgba))]
  while (groups.length < size && groups[0].error > 0) {
    const { swatches, mean, channel } = groups.shift()!
    groups.push(
      groupOf(swatches.filter(({ color }) => color[channel] <= mean[channel])),
      groupOf(swatches.filter(({ color }) => color[channel] > mean[channel])),
    )
    groups.sort((a, b) => b.error - a.error)
  }
  return groups.map(({ mean }) => mean.map(Math.round) as Rgb)
}
