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
  for (let x = 0; x < WIDTH; x++) {
    const sea = 350 + 34 * Math.sin((TAU * 1.5 * x) / WIDTH)
    for (let y = 0; y < HEIGHT; y++) {
      // How many texels deep this one lies in each layer. The topmost layer it reaches blends with the one below.
      const depths = [
        2,
        128 - Math.sqrt((x - 255) ** 2 + (y - 200) ** 2),
        y - sea,
        y - sea - 30,
        y - sea - 90,
        y - sea - 120,
      ]
      let layer = 5
      while (depths[layer] <= 0) layer--
      const cover = Math.min(1, depths[layer] / 1.5)
      for (let channel = 0; channel < 3; channel++) {
        data[(y * WIDTH + x) * 4 + channel] =
          colors[layer][channel] * cover + colors[layer > 2 ? layer - 1 : 0][channel] * (1 - cover)
      }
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
