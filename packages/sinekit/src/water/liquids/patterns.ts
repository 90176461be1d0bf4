// What the built-in liquids are drawn from. Each part repeats with the tile, so no picture has a seam.
import { MathUtils } from 'three'
import { TAU } from '../../math.js'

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

/** Smooth noise from −1 to 1, with a whole number of blobs `across` and `down` the tile. */
export function noise(x: number, y: number, across: number, down: number, seed: number): number {
  const u = (x * across) / TILE
  const v = (y * down) / TILE
  const left = Math.floor(u)
  const top = Math.floor(v)
  // Each corner of the lattice has a slope in a random direction.
  function fromCorner(column: number, row: number): number {
    const corner = MathUtils.euclideanModulo(column, across) + across * MathUtils.euclideanModulo(row, down)
    const angle = TAU * hash(1 + corner + 101 * seed)
    return (u - column) * Math.cos(angle) + (v - row) * Math.sin(angle)
  }
  const alongRow = (row: number): number =>
    MathUtils.lerp(
      fromCorner(left, row),
      fromCorner(left + 1, row),
      MathUtils.smootherstep(u, left, left + 1),
    )
  return (
    Math.SQRT2 * MathUtils.lerp(alongRow(top), alongRow(top + 1), MathUtils.smootherstep(v, top, top + 1))
  )
}
