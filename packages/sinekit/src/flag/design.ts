import type { Texels } from '../image/texels.js'
import { TAU } from '../shared/Playhead.js'

const WIDTH = 800
const HEIGHT = 600

let design: Texels | undefined

/** The built-in flag: a sun over a sea of sines. */
export function flagDesign(): Texels {
  if (design) return design
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(255)
  const colors = [
    [217, 43, 58],
    [255, 200, 61],
    [247, 242, 230],
    [29, 143, 196],
    [247, 242, 230],
    [18, 48, 110],
  ]
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const x = i % WIDTH
    const y = (i / WIDTH) | 0
    const sea = y - 350 - 34 * Math.sin((TAU * 1.5 * x) / WIDTH)
    // How many texels deep this one lies in each layer. One that it only just reaches blends with those below.
    const depths = [2, 128 - Math.hypot(x - 255, y - 200), sea, sea - 30, sea - 90, sea - 120]
    for (let layer = 0; layer < 6; layer++) {
      for (let at = i * 4, channel = 0; depths[layer] > 0 && channel < 3; at++, channel++)
        data[at] += (colors[layer][channel] - data[at]) * Math.min(1, depths[layer] / 1.5)
    }
  }
  return (design = { data, width: WIDTH, height: HEIGHT })
}

/** What plain cloth wears. */
export const plainCloth: Texels = {
  data: /* @__PURE__ */ new Uint8ClampedArray(4).fill(255),
  width: 1,
  height: 1,
}
