import type { Rgb } from './palette.js'

type Image = Pick<ImageData, 'data' | 'width' | 'height'>

/** How many of a palette colour's neighbours are tried for a mix with it. */
const PARTNERS = 8
/** A farther partner makes coarser grain, so it must do this much better. */
const GRAIN_PENALTY = 1.25

/** Bayer's 8 × 8 pattern, from 0 to 1. Unlike diffused error, it holds still from frame to frame. */
const thresholds = Array.from({ length: 64 }, (_, at) => {
  const [x, y] = [at & 7, at >> 3]
  let rank = 0
  for (let bit = 0; bit < 3; bit++) rank = 4 * rank + 2 * (((x ^ y) >> bit) & 1) + ((y >> bit) & 1)
  return (rank + 0.5) / 64
})

const squaredGap = (a: Rgb, b: Rgb): number => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2

/** Finds the two colours of a palette that mix into a given one. */
class Mixer {
  nearest = 0
  partner = 0
  /** The partner's share of the mix. */
  share = 0
  /** For each colour, the others from near to far. */
  private readonly neighbours: { index: number; gap: number }[][]

  constructor(private readonly palette: Rgb[]) {
    this.neighbours = palette.map((color) =>
      palette
        .map((other, index) => ({ index, gap: squaredGap(color, other) }))
        .filter(({ gap }) => gap > 0)
        .sort((a, b) => a.gap - b.gap),
    )
  }

  mix(color: Rgb): void {
    const miss = this.findNearest(color)
    const neighbours = this.neighbours[this.nearest]
    let bestGain = (this.share = 0)
    for (let i = 0; i < PARTNERS && i < neighbours.length; i++) {
      const { index, gap } = neighbours[i]
      // How far the colour lies along the line from the nearest to this one.
      const share = (miss + gap - squaredGap(color, this.palette[index])) / (2 * gap)
      const gain = share * Math.abs(share) * gap
      if (gain <= bestGain * GRAIN_PENALTY) continue
      bestGain = gain
      this.partner = index
      this.share = share
    }
  }

  /** Starts from the last answer, since a pixel is much like the one before. Returns the squared gap. */
  private findNearest(color: Rgb): number {
    let miss = squaredGap(color, this.palette[this.nearest])
    // A neighbour that is twice as far from the start as the colour is cannot be nearer.
    const reach = 4 * miss
    for (const { index, gap } of this.neighbours[this.nearest]) {
      if (gap >= reach) break
      const other = squaredGap(color, this.palette[index])
      if (other >= miss) continue
      miss = other
      this.nearest = index
    }
    return miss
  }
}

/** A GIF's pixel is solid or clear. What lies between is stippled, except at the rim of a solid shape. */
function isShown({ data, width }: Image, at: number, threshold: number): boolean {
  const alpha = data[at + 3]
  if (alpha === 0 || alpha === 255) return alpha === 255
  const isRim = [-1, 1, -width, width].some((step) => data[at + 4 * step + 3] === 255)
  return alpha / 255 > (isRim ? 0.5 : threshold)
}

/** Each pixel's index in the palette, or the palette's length where it is clear. */
export function dither(image: Image, palette: Rgb[]): Uint8Array {
  const { data, width, height } = image
  const indices = new Uint8Array(width * height)
  const mixer = new Mixer(palette)
  const color: Rgb = [-1, -1, -1]
  for (let i = 0, at = 0; i < indices.length; i++, at += 4) {
    const threshold = thresholds[8 * (Math.floor(i / width) & 7) + ((i % width) & 7)]
    if (!isShown(image, at, threshold)) {
      indices[i] = palette.length
      continue
    }
    if (data[at] !== color[0] || data[at + 1] !== color[1] || data[at + 2] !== color[2]) {
      for (let channel = 0; channel < 3; channel++) color[channel] = data[at + channel]
      mixer.mix(color)
    }
    indices[i] = mixer.share > threshold ? mixer.partner : mixer.nearest
  }
  return indices
}
