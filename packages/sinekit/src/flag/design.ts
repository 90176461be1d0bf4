import type { Texels } from '../image/texels.js'
import { TAU } from '../shared/Playhead.js'

const WIDTH = 800
const HEIGHT = 600

let design: Texels | undefined

/** The built-in flag: a sun over a sea of sines. */
export function flagDesign(): Texels {
  if (design) return design
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(255)
  const colors = [0xd92b3a, 0xffc83d, 0xf7f2e6, 0x1d8fc4, 0xf7f2e6, 0x12306e]
  for (let x = 0; x < WIDTH; x++) {
    const sea = 350 + 34 * Math.sin((TAU * 1.5 * x) / WIDTH)
    for (let y = 0; y < HEIGHT; y++) {
      // How many texels deep this one lies in each layer. The topmost layer it reaches blends with the one below.
      const depths = [
        1,
        128 - Math.sqrt((x - 255) ** 2 + (y - 200) ** 2),
        y - sea,
        y - sea - 30,
        y - sea - 90,
        y - sea - 120,
      ]
      let layer = 5
      while (depths[layer] <= 0) layer--
      const cover = Math.min(1, depths[layer] / 1.5)
      const under = colors[layer > 2 ? layer - 1 : 0]
      for (let channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
        data[(y * WIDTH + x) * 4 + channel] =
          ((colors[layer] >> shift) & 255) * cover + ((under >> shift) & 255) * (1 - cover)
      }
    }
  }
  return (design = { data, width: WIDTH, height: HEIGHT })
}

/** What plain cloth wears. */
export const plainCloth: Texels = {
  data: /* @__PURE__ */ new Uint8Array([255, 255, 255, 255]),
  width: 1,
  height: 1,
}
