import type { Texels } from '../../pictures/texels.js'
import { TAU } from '../../math.js'

const WIDTH = 800
const HEIGHT = 600
/** Texels over which an edge is blended. */
const EDGE_WIDTH = 1.5

type Rgb = readonly [number, number, number]

const SKY: Rgb = [217, 43, 58]
const SUN = { color: [255, 200, 61] as Rgb, x: 255, y: 200, radius: 128 }
/** Each band starts `depth` texels below the sea's surface. */
const SEA_BANDS: { color: Rgb; depth: number }[] = [
  { color: [247, 242, 230], depth: 0 },
  { color: [29, 143, 196], depth: 30 },
  { color: [247, 242, 230], depth: 90 },
  { color: [18, 48, 110], depth: 120 },
]

function paintDesign(): Texels {
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(255)

  /** Lays `color` over `under`, at a texel that lies `depth` texels inside its shape. */
  function paint(x: number, y: number, color: Rgb, under: Rgb, depth: number): void {
    const cover = Math.max(0, Math.min(1, depth / EDGE_WIDTH))
    for (let channel = 0; channel < 3; channel++) {
      data[(y * WIDTH + x) * 4 + channel] = color[channel] * cover + under[channel] * (1 - cover)
    }
  }

  for (let x = 0; x < WIDTH; x++) {
    const surface = 350 + 34 * Math.sin((TAU * 1.5 * x) / WIDTH)
    let band = -1
    for (let y = 0; y < HEIGHT; y++) {
      if (band + 1 < SEA_BANDS.length && y > surface + SEA_BANDS[band + 1].depth) band++
      if (band < 0) {
        paint(x, y, SUN.color, SKY, SUN.radius - Math.sqrt((x - SUN.x) ** 2 + (y - SUN.y) ** 2))
      } else {
        const { color, depth } = SEA_BANDS[band]
        paint(x, y, color, band === 0 ? SKY : SEA_BANDS[band - 1].color, y - surface - depth)
      }
    }
  }
  return { data, width: WIDTH, height: HEIGHT }
}

let design: Texels | undefined

/** The built-in flag: a sun over a sea of sines. */
export const flagDesign = (): Texels => (design ??= paintDesign())

/** The picture of cloth that has none. */
export const plainCloth: Texels = { data: new Uint8ClampedArray([255, 255, 255, 255]), width: 1, height: 1 }
