import type { Texels } from '../image/texels.js'

export const liquids = ['water', 'lava', 'slime', 'portal'] as const
export type Liquid = (typeof liquids)[number]

/** Paints a built-in liquid: 64 × 64, opaque, seamless and the same every time. */
export function createLiquid(name: Liquid): Texels {
  const data = new Uint8Array(64 * 64 * 4)
  const color = { water: [30, 90, 130], lava: [200, 60, 10], slime: [70, 130, 20], portal: [80, 30, 140] }[
    name
  ]
  for (let i = 0; i < 64 * 64; i++) {
    const light = ((i >> 3) ^ (i >> 9)) & 1 ? 1 : 0.6
    data.set([...color.map((channel) => channel * light), 255], i * 4)
  }
  return { data, width: 64, height: 64 }
}
