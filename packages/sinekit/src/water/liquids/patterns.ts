// What the built-in liquids are drawn from. Each part repeats with the tile, so no picture has a seam.
import { TAU } from '../../shared/math.js'

export const TILE = 64

/** A sine with one period to the tile. */
export const wave = (texels: number): number => Math.sin((TAU * texels) / TILE)

/** The shortest way across a tile whose edges join. */
const shortest = (offset: number): number => offset - TILE * Math.round(offset / TILE)

/** A repeatable random number from 0 to 1. */
export const hash = (n: number): number => Math.abs(Math.sin(n) * 4375) % 1

export interface Cell {
  /** How much further the next site is: 0 on a border. */
  gap: number
  /** The distance and the offset from the nearest site. */
  distance: number
  dx: number
  dy: number
  /** That site's own random number. */
  luck: number
}

/** Scatters `count` sites over the tile, and finds the nearest. */
export function cell(x: number, y: number, count: number): Cell {
  let nearest = { distance: TILE, dx: 0, dy: 0, luck: 0 }
  let nextDistance = TILE
  for (let site = 1; site <= count; site++) {
    // These strides spread any number of sites evenly.
    const dx = shortest(x - Math.round(site * 48.3 + 8 * hash(site)))
    const dy = shortest(y - Math.round(site * 36.5 + 8 * hash(site * 3)))
    const distance = Math.hypot(dx, dy)
    nextDistance = Math.min(nextDistance, Math.max(distance, nearest.distance))
    if (distance < nearest.distance) nearest = { distance, dx, dy, luck: hash(site * 7) }
  }
  return { ...nearest, gap: nextDistance - nearest.distance }
}
