import { chance } from '../keep/site.js'
import { repeat } from '../keep/solids.js'

const SIDE = 192
const points = repeat(22, (i) => [chance(i + 1), chance(i + 71)])

/** The shorter way round a tile. */
const gap = (a: number, b: number): number => Math.min(Math.abs(a - b), 1 - Math.abs(a - b))

/** A tile that is bright where two of some scattered points are equally near, as light is under ripples. */
export function paintCaustics(): ImageData {
  const tile = new ImageData(SIDE, SIDE)
  for (let i = 0; i < SIDE * SIDE; i++) {
    const [u, v] = [(i % SIDE) / SIDE, Math.floor(i / SIDE) / SIDE]
    const [nearest, next] = points.map(([x, y]) => Math.hypot(gap(u, x), gap(v, y))).sort((a, b) => a - b)
    const level = Math.exp(-20 * (next - nearest)) * Math.min(1, 0.15 + 6 * nearest)
    tile.data.set([110 * level, 235 * level, 255 * level, 255], 4 * i)
  }
  return tile
}
